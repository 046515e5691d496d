"""The log of what just happened."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bldr_desktop.model.bldr.narration.log import LogModel
from bldr_desktop.model.bldr.narration.wording import NewsLine
from bldr_desktop.views.bldr.panels.news_rows import paint_row, row_height
from bldr_desktop.views.bldr.table.painter import TablePainter, faint

_TEXT_SIZE = 1.05


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, log: LogModel, colours: Sequence[int], paint: TablePainter, view: QListView) -> None:
        super().__init__(view)
        self._log, self._colours, self._paint, self._view = log, colours, paint, view
        self.heights: dict[NewsLine, int] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        line, px = self._log.lines[index.row()], self._paint.px
        if line not in self.heights:
            needed = row_height(self._paint, line, self._view.viewport().width(), _TEXT_SIZE)
            self.heights[line] = needed + px(6 if line.is_heading else 3)
        return QSize(1, self.heights[line])

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        line, theme = self._log.lines[index.row()], self._paint.theme
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(option.rect, faint(theme.focus, 0.2))
        colour = theme.muted if line.seat is None else theme.profiles[self._colours[line.seat]]
        paint_row(painter, self._paint, QRectF(option.rect), line, colour, theme.text, _TEXT_SIZE)


class TableListView(QListView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters are the table's shortcuts, and search for nothing."""
        if event.text().isalnum():
            event.ignore()
        else:
            super().keyPressEvent(event)


class LogView(TableListView):
    def __init__(self, log: LogModel, colours: Sequence[int], paint: TablePainter) -> None:
        super().__init__()
        self._paint = paint
        self._delegate = _LineDelegate(log, colours, paint, self)
        self.setModel(log)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(self.tr("What happened"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(self._show_latest)
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)
        log.rowsInserted.connect(self._show_latest)
        self._follows = True
        self.restyle()
        self._show_latest()

    def restyle(self) -> None:
        theme, px = self._paint.theme, self._paint.px
        self.setStyleSheet(
            f"QListView {{ background: {theme.panel}; border: {px(1.5)}px solid {theme.line};"
            f" border-radius: {px(10)}px; padding: {px(4)}px; }}"
            "QScrollBar::handle:disabled { background: transparent; }"
            f"QListView:focus {{ border-color: {theme.focus}; }}"
        )
        self._measure_again()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._measure_again()
        super().resizeEvent(event)

    def _measure_again(self) -> None:
        self._delegate.heights.clear()
        self.scheduleDelayedItemsLayout()

    def _show_latest(self) -> None:
        bar = self.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)
        if self._follows:
            bar.setValue(bar.maximum())

    def _note_scrolling(self) -> None:
        """A reader who has scrolled back is left there."""
        bar = self.verticalScrollBar()
        self._follows = bar.sliderPosition() >= bar.maximum()
