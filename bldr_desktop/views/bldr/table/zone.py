"""An exchange zone, with its live verdict."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.judgement import Judgement, Tone
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToZone
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_row
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter, faint
from bldr_desktop.views.style.theme import RADIUS

_EXAMPLES = (("7", "7"), ("4", "5", "6"), ("K", "K", "W"))


class Zone(DropArea):
    def __init__(self, index: int, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.index = index
        self.card_list = model.arrangement.zones[index]
        self.confirm = TableButton(self, primary=True)
        self.confirm.clicked.connect(self._exchange)

    @property
    def judgement(self) -> Judgement:
        return self.preview.judgement if self.preview else self.model.zone_judgement(self.index)

    def target(self) -> Target:
        return ToZone(self.index)

    def enter(self) -> None:
        if self.model.arrangement.selection:
            self.click()
        else:
            self._exchange()

    def slots(self, count: int) -> list[QRectF]:
        """Where its cards lie, in its own coordinates."""
        px = self.paint.px
        area = QRectF(self.rect()).adjusted(px(8), self._verdict_height(), -px(8), -px(44))
        return card_row(area, count, min(area.height() / CARD_SHAPE, px(76)))

    def state(self) -> object:
        return self.judgement, self.model.can_arrange

    def refresh(self) -> None:
        judgement, px = self.model.zone_judgement(self.index), self.paint.px
        name = self.tr("Exchange zone {number}").format(number=self.index + 1)
        held = [words.card_names(self.card_list.cards)] if self.card_list.held else []
        self.describe(words.in_a_row([name, *held, str(judgement)]))
        self.confirm.setText(
            self.tr("Exchange anyway") if judgement.tone is Tone.WARNING else self.tr("Exchange")
        )
        self.confirm.setAccessibleDescription(judgement.text)
        self.confirm.setVisible(judgement.is_complete)
        self.paint.place_button(
            self.confirm, QRect(px(10), self.height() - px(38), self.width() - px(20), px(32))
        )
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
        paint, px = self.paint, self.paint.px
        painter.setBrush(faint(paint.theme.shadow, 0.14))
        painter.setPen(QPen(faint(paint.theme.on_table, 0.55), px(1.6), Qt.PenStyle.DashLine))
        painter.drawRoundedRect(rect.adjusted(px(1), px(1), -px(1), -px(1)), px(RADIUS), px(RADIUS))
        if not self.model.can_arrange:
            return
        area = QRectF(px(10), px(5), rect.width() - px(20), self._verdict_height() - px(8))
        paint.text(painter, area, invitation, paint.theme.on_table)
        # Outlines of a sample exchange show what is meant without a word.
        example = _EXAMPLES[self.index % len(_EXAMPLES)]
        middle = self.slots(1)[0].center().y()
        for slot, label in zip(
            card_row(QRectF(0, middle, rect.width(), 0), len(example), px(38), 1.12), example, strict=True
        ):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(faint(paint.theme.on_table, 0.45), px(1.4)))
            painter.drawRoundedRect(slot, px(4), px(4))
            shade = QColor(faint(paint.theme.on_table, 0.85)).name(QColor.NameFormat.HexArgb)
            paint.text(painter, slot, "★" if label == "W" else label, shade, 1.5, bold=True)

    def _verdict_height(self) -> int:
        return max(self.paint.px(56), round(self.height() * 0.28))

    def _exchange(self) -> None:
        self.model.exchange(self.index)
