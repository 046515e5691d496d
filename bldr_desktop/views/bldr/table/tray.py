"""Where one of the near seat's two hands lies."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToHand
from bldr_desktop.rules.bldr.cards import Deck, total
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_row
from bldr_desktop.views.bldr.table.painter import LEFT, RIGHT, TablePainter, faint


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
        area = QRectF(self.rect()).adjusted(px(14), px(8), -px(14), -px(25))
        return card_row(area, count, min(area.height() / CARD_SHAPE, px(88)), 0.94)

    def target(self) -> Target:
        return ToHand()

    def idle_text(self) -> str:
        return self._title()

    def state(self) -> tuple[int, bool, int]:
        hidden = not self.model.arrangement.everything
        return self.count, hidden, 0 if hidden else total(self.model.view.seats[self.model.home].action)

    def refresh(self) -> None:
        self.describe(words.in_a_row([self._title(), *map(words.card_name, self.card_list.cards)]))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, theme = self.paint, self.paint.px, self.paint.theme
        count, hidden, money = self.state()
        paint.plate(
            painter,
            rect,
            faint(theme.shadow, 0.22),
            faint(theme.on_table, 0.6 if theme.name == "contrast" else 0.12),
            1,
        )
        strip = QRectF(px(10), rect.bottom() - px(19), rect.width() - px(20), px(17))
        over = count > self.model.view.setup.hand_limit
        if over:
            paint.art.draw(
                painter, "icons/warning", QRectF(strip.left(), strip.top(), px(16), px(16)), theme.highlight
            )
            strip.setLeft(strip.left() + px(20))
        title = strip.adjusted(0, 0, -strip.width() * 0.4, 0)
        paint.text(
            painter, title, self._title(), theme.highlight if over else theme.on_table, 0.95, over, LEFT
        )
        if money and self.deck is Deck.ACTION:
            paint.text(painter, strip, words.money_text(money), theme.on_table, 0.95, True, RIGHT)
        if hidden:
            for slot in self.slots(count):
                paint.art.draw(painter, f"cards/back-{self.deck}", QRectF(slot.toRect()))
        if not count and self.deck is Deck.ACTION:
            hint = self.tr("Exchange playing cards to win money and more.")
            paint.text(painter, rect.adjusted(px(40), px(10), -px(40), -px(24)), hint, theme.on_table)

    def _title(self) -> str:
        playing = self.deck is Deck.PLAYING
        title = (
            self.tr("Playing cards {count} / {limit}")
            if playing
            else self.tr("Action cards {count} / {limit}")
        )
        return title.format(count=self.count, limit=self.model.view.setup.hand_limit)
