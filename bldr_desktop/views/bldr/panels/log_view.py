"""The log of what just happened."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from bldr_desktop.model.bldr.narration.log import LogLine, LogModel
from bldr_desktop.views.bldr.table.painter import TablePainter, faint

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, log: LogModel, paint: TablePainter, view: QListView) -> None:
        super().__init__(view)
        self._log, self._paint, self._view = log, paint, view
        self.heights: dict[LogLine, int] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        line = self._log.lines[index.row()]
        if line not in self.heights:
            if len(self.heights) > 2 * len(self._log.lines):
                self.heights.clear()
            room = QRect(0, 0, self._view.viewport().width() - self._paint.px(12), 0)
            needed = QFontMetrics(self._font(line)).boundingRect(room, _WRAPPED, line.text).height()
            self.heights[line] = needed + self._paint.px(6 if line.is_heading else 2)
        return QSize(1, self.heights[line])

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        line, theme, px = self._log.lines[index.row()], self._paint.theme, self._paint.px
        rect = option.rect
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(rect, faint(theme.focus, 0.2))
        colour = theme.muted if line.seat is None else theme.seats[line.seat]
        painter.fillRect(QRect(rect.left() + px(2), rect.top(), px(3), rect.height()), QColor(colour))
        painter.setFont(self._font(line))
        painter.setPen(QColor(colour if line.is_heading else theme.text))
        painter.drawText(rect.adjusted(px(10), 0, -px(2), 0), _WRAPPED, line.text)

    def _font(self, line: LogLine) -> QFont:
        return self._paint.font(0.95, line.is_heading)


class TableListView(QListView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters are the table's shortcuts, and search for nothing."""
        if event.text().isalnum():
            event.ignore()
        else:
            super().keyPressEvent(event)


class LogView(TableListView):
    def __init__(self, log: LogModel, paint: TablePainter, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._paint = paint
        self._delegate = _LineDelegate(log, paint, self)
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
