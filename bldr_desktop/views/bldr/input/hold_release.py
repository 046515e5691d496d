"""Ends a hold at any key or click."""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.views.platform.leftover_input import drop_repeated_clicks, filter_window_input

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class HoldRelease(QObject):
    """Watches the whole window during a hold. A key or click on the table does nothing but end it."""

    def __init__(self, model: TableModel, table: QWidget) -> None:
        super().__init__(table)
        self._model, self._table = model, table
        self._window: QWindow | None = None
        self._since_held = QElapsedTimer()
        model.changed.connect(self._follow)
        model.frame_taken.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._model.source.paused:
            return False
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            return self._take_key(event)
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            # The second half of a double click on Hold must not end it.
            if self._since_held.elapsed() >= QApplication.doubleClickInterval():
                self._model.stop_holding()
            if self._table.rect().contains(self._table.mapFromGlobal(event.globalPosition().toPoint())):
                drop_repeated_clicks(watched)
                return True
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            self._model.stop_holding()
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._model.stop_holding()
        event.accept()  # an accepted ShortcutOverride comes again as a KeyPress, and starts no action
        return True

    def _follow(self) -> None:
        if self._model.autopilot.is_holding and self._window is None:
            self._window = self._table.window().windowHandle()
            filter_window_input(self._window, self)
            self._since_held.start()
        elif not self._model.autopilot.is_holding and self._window is not None:
            self._window.removeEventFilter(self)
            self._window = None
