"""The main window: a stack of screens, of which the top one shows."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QKeyCombination, QMimeData, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFileOpenEvent,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QMainWindow,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop import APP_TITLE
from bldr_desktop.views.dialogs.progress import postponed_by_work
from bldr_desktop.views.dialogs.save_failure import SaveBanner, may_quit
from bldr_desktop.views.dialogs.unsaved_work import may_leave
from bldr_desktop.views.platform.keys import plain_key
from bldr_desktop.views.platform.leftover_input import LeftoverInputFilter
from bldr_desktop.views.style.theme import SMALLEST_WINDOW
from bldr_desktop.views.widgets.screen import Screen, Services, delete_later

_FIRST_SIZE = QSize(1280, 760)
_TITLE_BAR = QSize(0, 40)


class MainWindow(QMainWindow):
    screen_changed = Signal()
    """Another screen is on top, or the top one has news for the menus."""
    screen_dropped = Signal(object)
    file_offered = Signal(object)
    activated = Signal()
    _first_painted = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._autosave = services.autosave
        self._presentation = services.presentation
        self._preferences = services.presentation.preferences
        self.screens: list[Screen] = []
        self._blocked = self._painted = self._shut = False
        self._banner: QWidget | None = None
        self._leftovers = LeftoverInputFilter(self)
        centre = QWidget()
        self._column = QVBoxLayout(centre)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._stack = QStackedLayout()
        self._column.addLayout(self._stack, 1)
        self.setCentralWidget(centre)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.installEventFilter(self)
        self._place()
        self._autosave.failing.connect(self._show_banner)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._keep_focus_in_sight)

    @property
    def top(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    def push(self, screen: Screen) -> None:
        screen.rebuild()
        if (top := self.top) is not None:
            top.set_paused(True)
            top.cover()
            if not top.waits_behind_others:
                self._drop(top)
        self._insert(len(self.screens), screen)

    def replace(self, old: Screen, new: Screen) -> None:
        new.rebuild()
        index = self.screens.index(old)
        self._drop(old)
        self._insert(index, new)

    def remove(self, screen: Screen) -> None:
        self._drop(screen)
        self._show_top()

    def may_clear(self) -> bool:
        """Asks first if a screen holds work that is not saved."""
        return all(map(may_leave, self.screens[::-1]))

    def clear(self) -> None:
        for screen in self.screens[::-1]:
            self._drop(screen)

    def rebuild(self) -> None:
        for screen in self.screens:
            screen.rebuild()
        if self._banner is not None:
            delete_later(self._banner)
            self._banner = None
            self._show_banner()
        self._show_top()

    def pause_hidden_screens(self) -> None:
        for screen in list(self.screens):
            screen.set_paused(screen is not self.top or self._blocked or self.isMinimized())

    def once_painted(self, act: Callable[[], None]) -> None:
        """For what the first screen need not wait for."""
        if self._painted:
            act()
        else:
            self._first_painted.connect(act, Qt.ConnectionType.QueuedConnection)

    def set_full_screen(self, full: bool) -> None:
        state, flag = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | flag if full else state & ~flag)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def offer_file(self, path: Path) -> None:
        """A save from outside opens from the event loop, once its sender and any dialog are done."""
        if postponed_by_work(lambda: self.offer_file(path)):
            return
        self.dismiss_dialogs()
        self.come_forward()
        QTimer.singleShot(0, self, lambda: self.file_offered.emit(path))

    def receive_file_events(self) -> None:
        """macOS sends saves to the application. A filter there sees every event, so others go without."""
        application = QApplication.instance()
        assert application is not None
        application.installEventFilter(self)

    def dismiss_dialogs(self) -> None:
        for dialog in self.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()

    def shut(self) -> None:
        """Close without a question."""
        if not self._shut:
            self._shut = True
            self.dismiss_dialogs()
            self._preferences.change(window_geometry=bytes(self.saveGeometry().toBase64().data()).decode())
            self.clear()
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Not `event()`: beneath a Python override of that, an exception in any handler crashes PySide."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self.offer_file(Path(event.file()))
            return True
        if watched is not self:
            return False
        match event.type():
            case QEvent.Type.WindowBlocked | QEvent.Type.WindowUnblocked as kind:
                self._blocked = kind == QEvent.Type.WindowBlocked
                self.pause_hidden_screens()
            case QEvent.Type.WindowStateChange:
                self.pause_hidden_screens()
                self.screen_changed.emit()
            case QEvent.Type.WindowActivate:
                self.activated.emit()
            case QEvent.Type.WindowDeactivate if self.top is not None:
                self.top.cancel_drag()
            case QEvent.Type.Paint if not self._painted:
                self._painted = True
                self._leftovers.watch(self.windowHandle())
                self._first_painted.emit()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt finds no shortcut while only a layout without Latin letters is active."""
        pressed = QKeySequence(QKeyCombination(event.modifiers(), plain_key(event)))
        if plain_key(event) != event.key() and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            for action in self.menuBar().findChildren(QAction):
                if pressed in action.shortcuts() and action.isEnabled():
                    action.trigger()
                    return
        super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._shut and not self.may_clear():
            event.ignore()
            return
        if not self._shut and not self._autosave.flush() and not may_quit(self, self._autosave):
            event.ignore()
            return
        self.shut()
        event.accept()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()) is not None:
            self._accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if (path := _dropped_file(event.mimeData())) is not None:
            self._accept_as_copy(event)
            self.offer_file(path)

    def _accept_as_copy(self, event: QDropEvent) -> None:
        # Accepting a move would have the file manager delete the save.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _place(self) -> None:
        """Qt brings a remembered window back onto a screen if its own is gone."""
        room = self.screen().availableSize() - _TITLE_BAR
        self.setMinimumSize(QSize(*SMALLEST_WINDOW).boundedTo(room.expandedTo(QSize(*SMALLEST_WINDOW) * 0.9)))
        remembered = self._preferences.current.window_geometry.encode("ascii", "ignore")
        if not (remembered and self.restoreGeometry(QByteArray.fromBase64(remembered))):
            self.resize(_FIRST_SIZE.boundedTo(room))

    def _insert(self, index: int, screen: Screen) -> None:
        self.screens.insert(index, screen)
        self._stack.addWidget(screen)
        screen.status_changed.connect(self._tell_of_top)
        self._show_top()

    def _drop(self, screen: Screen) -> None:
        self.screens.remove(screen)
        screen.leave()
        self._stack.removeWidget(screen)
        delete_later(screen)
        self.screen_dropped.emit(screen)

    def _show_top(self) -> None:
        if (top := self.top) is not None:
            self._stack.setCurrentWidget(top)
            self._leftovers.end_key_repeat()
            self.pause_hidden_screens()
            top.take_focus()
            self._tell_of_top()

    def _keep_focus_in_sight(self, old: QWidget | None, new: QWidget | None) -> None:
        """Qt lets a hidden widget take the focus, and keys would then play at a table that nobody sees."""
        if new is not None and any(screen.isAncestorOf(new) for screen in self.screens[:-1]):
            self.screens[-1].take_focus()

    def _tell_of_top(self) -> None:
        # Qt takes a single [*] for its own mark of unsaved changes.
        caption = self.top.caption().replace("[*]", "[*][*]") if self.top else ""
        self.setWindowTitle(caption or APP_TITLE)
        self.screen_changed.emit()

    def _show_banner(self) -> None:
        if self._banner is None:
            self._banner = SaveBanner(self._autosave, self._presentation)
            self._column.insertWidget(0, self._banner)
            self._banner.setVisible(self._autosave.fault is not None)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
