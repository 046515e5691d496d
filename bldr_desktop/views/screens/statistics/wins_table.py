"""Wins by table size and rival, with a bar for each share."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Slot
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from bldr_desktop.model.career.wins import SHARE_COLUMN, SHARE_ROLE, STARTS_LEVELS_ROLE, WinsModel
from bldr_desktop.model.words.formats import percent
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP


class WinsTable(QTableView):
    def __init__(self, model: WinsModel, presentation: Presentation) -> None:
        super().__init__()
        self.setModel(model)
        self.setItemDelegate(_Cell(presentation, self))
        self.setAccessibleName(self.tr("Wins by table and rival"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.viewport().setAutoFillBackground(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        model.modelReset.connect(self._space_rows)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(SHARE_COLUMN, QHeaderView.ResizeMode.Stretch)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._space_rows()

    @Slot()
    def _space_rows(self) -> None:
        text, share = self.fontMetrics().height(), self.height() // max(1, self.model().rowCount())
        self.verticalHeader().setDefaultSectionSize(max(text + 4, min(share, 3 * text)))


class _Cell(QStyledItemDelegate):
    def __init__(self, presentation: Presentation, table: WinsTable) -> None:
        super().__init__(table)
        self._presentation = presentation

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return super().sizeHint(option, index) + QSize(GAP, 0)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        theme, cell = self._presentation.theme, QRectF(option.rect)
        inner, side = cell.adjusted(4, 0, -4, 0), Qt.AlignmentFlag.AlignLeft
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(theme.focus), 2))
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 4, 4)
        if index.data(STARTS_LEVELS_ROLE):
            painter.setPen(QColor(theme.line))
            painter.drawLine(cell.topLeft() + QPointF(0, 0.5), cell.topRight() + QPointF(0, 0.5))
        if index.column() == SHARE_COLUMN:
            side, metrics = Qt.AlignmentFlag.AlignRight, option.fontMetrics
            bar = inner.adjusted(0, 0, -metrics.horizontalAdvance(percent(1)) - GAP, 0)
            bar.setHeight(metrics.height() * 0.7)
            bar.moveTop(cell.center().y() - bar.height() / 2)
            self._paint_bar(painter, bar, index.data(SHARE_ROLE))
        painter.setPen(QColor(theme.text))
        painter.drawText(inner, side | Qt.AlignmentFlag.AlignVCenter, index.data())
        painter.restore()

    def _paint_bar(self, painter: QPainter, bar: QRectF, share: float) -> None:
        theme, radius = self._presentation.theme, bar.height() / 2
        painter.setPen(QColor(theme.line))
        painter.setBrush(QColor(theme.window))
        painter.drawRoundedRect(bar, radius, radius)
        if share:
            bar.setWidth(max(bar.width() * share, bar.height()))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawRoundedRect(bar, radius, radius)
