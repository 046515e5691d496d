"""An exchange zone, with its live verdict. While it is empty it shows an exchange that the hand offers."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import card_handling, words
from bldr_desktop.model.bldr.arrangement import in_reading_order
from bldr_desktop.model.bldr.judgement import Judgement, Tone, judge_zone
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToZone
from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.rules.bldr.exchange import reading_of
from bldr_desktop.rules.bldr.moves import Exchange
from bldr_desktop.views.bldr.actions import EXCHANGE_KEYS
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_row
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter, faint
from bldr_desktop.views.style.theme import RADIUS

_EXAMPLES = ("77", "456")


class Zone(DropArea):
    def __init__(self, index: int, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.index = index
        self.card_list = model.arrangement.zones[index]
        self.confirm = TableButton(self, primary=True)
        self.confirm.clicked.connect(partial(card_handling.exchange, model, index))

    @property
    def judgement(self) -> Judgement:
        return self.preview.judgement if self.preview else self.model.zone_judgement(self.index)

    @property
    def offer(self) -> Cards:
        """It makes way for cards that are picked up."""
        return () if self.invites or self.preview else self.model.offers.get(self.index, ())

    def target(self) -> Target:
        return ToZone(self.index)

    def enter(self) -> None:
        if self.card_list.held and not self.model.arrangement.selection:
            card_handling.exchange(self.model, self.index)
        else:
            self.click()

    def idle_text(self) -> str:
        return str(self.model.zone_judgement(self.index)) if self.model.can_arrange else self.model.prompt

    def slots(self, count: int, widest: int = 76) -> list[QRectF]:
        """Where its cards lie, in its own coordinates."""
        px = self.paint.px
        area = QRectF(self.rect()).adjusted(px(8), self._verdict_height(), -px(8), -px(44))
        return card_row(area, count, min(area.height() / CARD_SHAPE, px(widest)))

    def state(self) -> object:
        return self.judgement, self.offer, self._is_first_free(), self.model.can_arrange

    def refresh(self) -> None:
        model, offer, px = self.model, self.offer, self.paint.px
        cards = offer or self.card_list.cards
        judgement = judge_zone(cards, model.view)
        name = self.tr("Exchange zone {number}").format(number=self.index + 1)
        held = [words.card_names(self.card_list.cards)] if self.card_list.held else []
        told = self.tr("Offer: {exchange}").format(exchange=judgement) if offer else str(judgement)
        self.describe(words.in_a_row([name, *held, told]))
        label = self.tr("Exchange anyway") if judgement.tone is Tone.WARNING else self.tr("Exchange")
        keys = dict(zip(card_handling.ready_zones(model), EXCHANGE_KEYS, strict=False))
        self.confirm.setText(f"{label} ({keys[self.index]})" if self.index in keys else label)
        self.confirm.setAccessibleName(words.move_text(Exchange(offer), ()) if offer else label)
        self.confirm.setAccessibleDescription(judgement.text)
        self.confirm.cards = offer
        self.confirm.set_primary(not offer and not model.win)
        self.confirm.setVisible(model.may_play if offer else judgement.is_complete and model.can_arrange)
        place = QRect(px(10), self.height() - px(38), self.width() - px(20), px(32))
        self.paint.place_button(self.confirm, place)
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, judgement, px = self.paint, self.judgement, self.paint.px
        if judgement.tone is Tone.PLAIN:
            self._paint_empty(painter, rect, judgement.text)
            return
        colour = paint.tone_colour(judgement.tone)
        paint.plate(painter, rect, paint.theme.panel, colour, 3)
        height = self._verdict_height() - px(8)
        paint.tone_icon(painter, QRectF(px(8), px(5) + (height - px(18)) / 2, px(18), px(18)), judgement.tone)
        area = QRectF(px(30), px(5), rect.width() - px(36), height)
        # What it is goes on one line, and what it pays on the next.
        text = str(judgement).replace(": ", ":\n", 1) if judgement.is_complete else str(judgement)
        paint.text(painter, area, text, colour, bold=True, align=LEFT)

    def _paint_empty(self, painter: QPainter, rect: QRectF, invitation: str) -> None:
        paint, px, offer = self.paint, self.paint.px, self.offer
        painter.setBrush(faint(paint.theme.shadow, 0.28 if offer else 0.14))
        painter.setPen(QPen(faint(paint.theme.on_table, 0.55), px(1.6), Qt.PenStyle.DashLine))
        painter.drawRoundedRect(rect.adjusted(px(1), px(1), -px(1), -px(1)), px(RADIUS), px(RADIUS))
        words_area = QRectF(px(8), px(5), rect.width() - px(16), self._verdict_height() - px(8))
        if offer:
            self._paint_offer(painter, words_area, offer)
        elif self._is_first_free():
            paint.text(painter, words_area, invitation, paint.theme.on_table)
            self._paint_examples(painter, rect.adjusted(0, words_area.bottom(), 0, -px(16)))

    def _paint_offer(self, painter: QPainter, area: QRectF, offer: Cards) -> None:
        paint, reading = self.paint, reading_of(offer)
        upper = area.adjusted(0, 0, 0, -area.height() * 0.5)
        reward = words.reward_text(reading.reward)
        paint.text(painter, upper, reward, paint.theme.on_table, 1.25, bold=True)
        paint.text(
            painter, upper.translated(0, upper.height()), words.reading_name(reading), paint.theme.on_table
        )
        for slot, card in zip(self.slots(len(offer), 46), in_reading_order(offer), strict=True):
            paint.art.draw(painter, f"cards/{card}", QRectF(slot.toRect()))

    def _paint_examples(self, painter: QPainter, area: QRectF) -> None:
        """A set and a run in outline, both in one zone, since any zone takes either."""
        paint, px = self.paint, self.paint.px
        shade = faint(paint.theme.on_table, 0.85).name(QColor.NameFormat.HexArgb)
        for example, side in zip(_EXAMPLES, (-1, 1), strict=True):
            row = area.translated(0, side * px(23))
            for slot, label in zip(card_row(row, len(example), px(28), 1.15), example, strict=True):
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(faint(paint.theme.on_table, 0.45), px(1.4)))
                painter.drawRoundedRect(slot, px(4), px(4))
                paint.text(painter, slot, label, shade, 1.3, bold=True)

    def _is_first_free(self) -> bool:
        model = self.model
        offered = () if self.invites else model.offers
        zones = enumerate(model.arrangement.zones)
        free = (index for index, zone in zones if not zone.held and index not in offered)
        return model.can_arrange and next(free, None) == self.index

    def _verdict_height(self) -> int:
        return max(self.paint.px(56), round(self.height() * 0.28))
