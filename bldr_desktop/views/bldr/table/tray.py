"""Where one of the near seat's two hands lies, with a coloured holder behind each group of cards."""

from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.groups import Group, Growth
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToHand
from bldr_desktop.rules.bldr.cards import Deck, total
from bldr_desktop.rules.bldr.exchange import Kind
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, grouped_row
from bldr_desktop.views.bldr.table.painter import LEFT, RIGHT, TablePainter, faint

_GROUP_COLOURS = {Kind.RUN: 1, Kind.FACES: 3, Kind.NUMBERS: 5}
"""Among a theme's `profiles`. Gold is kept for a group that has just grown."""


class Tray(DropArea):
    def __init__(self, deck: Deck, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.deck = deck
        self.card_list = model.arrangement.hands[deck]

    @property
    def count(self) -> int:
        near = self.model.view.seats[self.model.home]
        return near.playing_count if self.deck is Deck.PLAYING else near.action_count

    def slots(self, count: int) -> list[QRectF]:
        px = self.paint.px
        area = QRectF(self.rect()).adjusted(px(12), px(26), -px(12), -px(21))
        breaks = [rows[0] for _, rows in self._stretches()[1:]] if count == len(self.card_list.held) else []
        return grouped_row(area, count, min(area.height() / CARD_SHAPE, px(88)), breaks, px(13))

    def target(self) -> Target:
        return ToHand()

    def idle_text(self) -> str:
        return self._title()

    def state(self) -> object:
        return self.count, self._title(), self._money(), self._is_hidden(), self._stretches()

    def refresh(self) -> None:
        groups = [words.reading_text(group.reading) for group in self._groups()]
        self.describe(words.in_a_row([self._title(), *map(words.card_name, self.card_list.cards), *groups]))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, theme = self.paint, self.paint.px, self.paint.theme
        strip = QRectF(px(12), rect.bottom() - px(17), rect.width() - px(24), px(16))
        over = self.count > self.model.rules.hand_limit
        if over:
            paint.art.draw(
                painter, "icons/warning", QRectF(strip.left(), strip.top(), px(15), px(15)), theme.highlight
            )
            strip.setLeft(strip.left() + px(19))
        title = strip.adjusted(0, 0, -strip.width() * 0.4, 0)
        ink = theme.highlight if over else paint.on_glass.muted
        paint.text(painter, title, self._title(), ink, 0.9, over, LEFT)
        if money := self._money():
            paint.text(
                painter,
                strip.adjusted(0, -px(2), 0, px(2)),
                words.money_text(money),
                theme.highlight,
                1.1,
                True,
                RIGHT,
            )
        if self._is_hidden():
            for slot in self.slots(self.count):
                paint.art.draw(painter, f"cards/back-{self.deck}", QRectF(slot.toRect()))
        if not self.count and self.deck is Deck.ACTION:
            hint = self.tr("Exchange playing cards to win money and more.")
            paint.text(painter, rect.adjusted(px(50), px(20), -px(50), -px(24)), hint, paint.on_glass.muted)
        self._paint_holders(painter)

    def _paint_holders(self, painter: QPainter) -> None:
        paint, px, theme = self.paint, self.paint.px, self.paint.on_glass
        slots = self.slots(len(self.card_list.held))
        for group, rows in self._stretches():
            if group is None:
                continue
            colour = theme.profiles[_GROUP_COLOURS[group.reading.kind]]
            holder = slots[rows[0]].united(slots[rows[-1]]).adjusted(-px(4), -px(22), px(4), px(4))
            fill = colour if group.growth is Growth.NONE else theme.highlight
            paint.plate(painter, holder, faint(theme.shadow, 0.25), fill, 2.5)
            painter.save()
            painter.setClipRect(QRectF(holder.left(), holder.top(), holder.width(), px(22)))
            paint.plate(painter, holder, fill, None)
            painter.restore()
            label = QRectF(holder.left() + px(7), holder.top() + px(2), holder.width() - px(10), px(18))
            pay = label.adjusted(label.width() - px(32), 0, 0, 0)
            paint.reward(painter, pay, group.reading.reward, theme.on_highlight, 1.1)
            name = words.group_name(group.reading)
            paint.text(
                painter, label.adjusted(0, 0, -pay.width(), 0), name, theme.on_highlight, 0.95, True, LEFT
            )

    def _groups(self) -> list[Group]:
        return self.model.groups if self.deck is Deck.PLAYING else []

    def _stretches(self) -> list[tuple[Group | None, list[int]]]:
        """The rows of neighbours that share a group, or have none. A hand out of order can split a group."""
        group_of = {held: group for group in self._groups() for held in group.held}
        row = self.card_list.held
        return [
            (group, list(rows)) for group, rows in groupby(range(len(row)), lambda at: group_of.get(row[at]))
        ]

    def _is_hidden(self) -> bool:
        return self.model.arrangement.owner is None

    def _money(self) -> int:
        is_shown = self.deck is Deck.ACTION and not self._is_hidden()
        return total(self.model.seats[self.model.home].holds.action) if is_shown else 0

    def _title(self) -> str:
        playing = self.deck is Deck.PLAYING
        title = (
            self.tr("Playing cards {count} / {limit}")
            if playing
            else self.tr("Action cards {count} / {limit}")
        )
        return title.format(count=self.count, limit=self.model.rules.hand_limit)
