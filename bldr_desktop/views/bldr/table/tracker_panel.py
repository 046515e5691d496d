"""The card tracker: what the viewer has not seen, and the odds on the next card."""

from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.bots.bldr.tracker import Tracker, tracker
from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.painter import TablePainter

_ACROSS = 8


class TrackerPanel(DropArea):
    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self._view = model.view
        self._tracker = tracker(model.view)

    def state(self) -> Tracker:
        return self._tracker

    def refresh(self) -> None:
        if self.model.view is not self._view:
            self._view, self._tracker = self.model.view, tracker(self.model.view)
        unseen = [f"{words.card_name(card)} × {n}" for card, n in self._tracker.unseen.items() if n]
        self.describe(self._odds(), self.tr("Not yet seen: {cards}").format(cards=words.in_a_row(unseen)))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, counts = self.paint, self.paint.px, self.state()
        paint.plate(painter, rect, paint.theme.panel, paint.theme.line, 1.5)
        inner = rect.adjusted(px(6), px(3), -px(6), -px(4))
        paint.text(
            painter,
            QRectF(inner.left(), inner.top(), inner.width(), px(17)),
            self._odds(),
            paint.theme.text,
            0.95,
            True,
        )
        inner.setTop(inner.top() + px(19))
        cell = QSizeF(inner.width() / _ACROSS, inner.height() / ceil(len(counts.unseen) / _ACROSS))
        for index, (card, count) in enumerate(counts.unseen.items()):
            row, column = divmod(index, _ACROSS)
            place = QRectF(
                inner.left() + column * cell.width(),
                inner.top() + row * cell.height(),
                cell.width(),
                cell.height(),
            )
            self._paint_count(painter, place, card, count, card in counts.helpful)

    def _paint_count(self, painter: QPainter, cell: QRectF, card: Card, count: int, helps: bool) -> None:
        paint, theme = self.paint, self.paint.theme
        if helps:
            painter.setBrush(QColor(theme.highlight))
            painter.setPen(QColor(theme.outline))
            painter.drawRoundedRect(cell.adjusted(1, 0.5, -1, -0.5), paint.px(3), paint.px(3))
        height = cell.height() * 0.56
        painter.setOpacity(1 if count else 0.3)
        paint.card_index(
            painter,
            QRectF(cell.center().x() - height / 2.8, cell.top() + paint.px(2), height / 1.4, height),
            card,
        )
        painter.setOpacity(1)
        ink = theme.on_highlight if helps else theme.text
        paint.text(painter, cell.adjusted(0, height + paint.px(1), 0, 0), str(count), ink, 0.9, bold=True)

    def _odds(self) -> str:
        return self.tr("Next card helps: {percent}%").format(percent=round(self._tracker.odds * 100))
