"""The card tracker: the cards still to come, and the odds on the next draw."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.bots.bldr.tracker import Tracker, tracker
from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter

_ACROSS = 8


class TrackerPanel(DropArea):
    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self._view: View | None = None
        self._tracker = Tracker({}, {}, (), 0, 0, 0)

    def state(self) -> Tracker:
        return self._tracker

    def idle_text(self) -> str:
        return self.tr(
            "The numbers count the cards that you have not seen. A lit card would improve your hand."
        )

    def refresh(self) -> None:
        self.setVisible(self.model.shows_tracker)
        if not self.model.shows_tracker:
            self.describe("")  # hidden widgets stay in the accessibility tree
            return
        if self.model.view is not self._view:
            self._view, self._tracker = self.model.view, tracker(self.model.view)
        counts = [f"{words.card_name(card)} × {n}" for card, n in self._tracker.to_come.items() if n]
        self.describe(
            self._odds() or self._title(),
            self.tr("Not yet seen: {cards}").format(cards=words.in_a_row(counts)),
        )
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, theme, counts = self.paint, self.paint.px, self.paint.on_glass, self.state()
        paint.glass(painter, rect)
        inner = rect.adjusted(px(6), px(3), -px(6), -px(4))
        title = QRectF(inner.left(), inner.top(), inner.width(), px(20))
        paint.text(painter, title, self._title(), theme.text, bold=True)
        swatch = QRectF(inner.left() + px(2), inner.bottom() - px(15), px(12), px(12))
        if self._odds():
            self._paint_light(painter, swatch)
        legend = QRectF(inner.left() + px(19), inner.bottom() - px(18), inner.width() - px(19), px(18))
        paint.text(painter, legend, self._odds(), theme.text, align=LEFT)
        grid = inner.adjusted(0, px(21), 0, -px(19))
        width, height = grid.width() / _ACROSS, grid.height() / ceil(len(counts.to_come) / _ACROSS)
        for index, (card, count) in enumerate(counts.to_come.items()):
            row, column = divmod(index, _ACROSS)
            cell = QRectF(grid.left() + column * width, grid.top() + row * height, width, height)
            self._paint_count(painter, cell, card, count, card in counts.helpful and bool(self._odds()))

    def _paint_light(self, painter: QPainter, rect: QRectF) -> None:
        painter.setBrush(QColor(self.paint.theme.highlight))
        painter.setPen(QColor(self.paint.theme.outline))
        painter.drawRoundedRect(rect, self.paint.px(3), self.paint.px(3))

    def _paint_count(self, painter: QPainter, cell: QRectF, card: Card, count: int, helps: bool) -> None:
        paint, theme = self.paint, self.paint.on_glass
        if helps:
            self._paint_light(painter, cell.adjusted(0.5, 0.5, -0.5, -0.5))
        width = min(cell.width() - paint.px(5), cell.height() * 0.6 / CARD_SHAPE)
        tile = QRectF(cell.center().x() - width / 2, cell.top() + paint.px(2), width, width * CARD_SHAPE)
        painter.setOpacity(1 if count else 0.25)
        paint.card_index(painter, tile, card)
        painter.setOpacity(1)
        ink = theme.on_highlight if helps else theme.text if count else theme.muted
        below = QRectF(
            cell.left(),
            tile.bottom() - paint.px(2),
            cell.width(),
            cell.bottom() - tile.bottom() + paint.px(4),
        )
        paint.text(painter, below, str(count), ink, bold=bool(count))

    def _title(self) -> str:
        return self.tr("Cards not yet seen")

    def _odds(self) -> str:
        """Nothing in a puzzle, which is over before the next draw."""
        if (self.model.source.record.challenge or {}).get("kind") == "puzzle":
            return ""
        return self.tr("Next draw helps: {percent}%").format(percent=round(self._tracker.odds * 100))
