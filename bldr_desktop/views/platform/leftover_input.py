"""Drops clicks and keys that were meant for what the window showed a moment ago.

It filters each window's events before any widget sees them, so a screen, panel or dialog needs no code of
its own for this.
"""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from bldr_desktop.views.platform.keys import ENTER

_Key, _Type = Qt.Key, QEvent.Type
_MOVING_KEYS = {
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_Tab, _Key.Key_Backtab, _Key.Key_PageUp, _Key.Key_PageDown),
}
_CLOSING_KEYS = {*ENTER, _Key.Key_Escape}


class LeftoverInputFilter(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.clicks, self._keys = _RepeatedClicks(self), _HeldKey()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self.watch)

    def watch(self, window: QWindow | None) -> None:
        """Filter this window's input. Every window that gets the focus is watched unasked."""
        if window is not None:
            window.installEventFilter(self)
            self.end_key_repeat()

    def end_key_repeat(self) -> None:
        """A key that is held now does nothing more until it is pressed again."""
        self._keys.forget()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and self._keys.is_leftover(event, watched):
            event.accept()  # an accepted ShortcutOverride starts no shortcut
            return True
        if isinstance(event, QMouseEvent) and event.type() != _Type.MouseMove:
            assert isinstance(watched, QWindow)
            window = QWidget.find(watched.winId())
            return window is not None and self.clicks.is_leftover(event, window)
        if event.type() == _Type.WindowBlocked:
            self.watch(QApplication.modalWindow())  # a dialog takes clicks before it has the focus
        return False


def filter_window_input(window: QWindow, event_filter: QObject) -> None:
    """Installs a filter that may keep input from the widgets. Leftovers are still dropped before it."""
    window.installEventFilter(event_filter)
    if leftovers := _filter_of(window):
        window.installEventFilter(leftovers)  # Qt asks the latest filter first


def drop_repeated_clicks(window: QObject) -> None:
    """For such a filter, when it keeps a press: quick clicks after it reach no widget either."""
    if isinstance(window, QWindow) and (leftovers := _filter_of(window)):
        leftovers.clicks.keep_from_widgets()


def _filter_of(window: QWindow) -> LeftoverInputFilter | None:
    widget = QWidget.find(window.winId())
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    return widget.findChild(LeftoverInputFilter, options=direct) if widget else None


class _Aim:
    """What lay under the pointer at a click."""

    def __init__(self, event: QMouseEvent, window: QWidget) -> None:
        point = event.position().toPoint()
        self.place, self.button = event.globalPosition().toPoint(), event.button()
        self.widget = window.childAt(point) or window
        self.label = _label(self.widget)
        self.pile = [window, *_children_at(window, point)]
        self.was_kept_from_widgets = False

    def is_near(self, event: QMouseEvent) -> bool:
        distance = (event.globalPosition().toPoint() - self.place).manhattanLength()
        return event.button() == self.button and distance <= QApplication.startDragDistance()

    def is_unchanged(self, now: "_Aim") -> bool:
        """A card that lifts at a click uncovers its neighbour, so anything that was in the pile will do."""
        is_there = isValid(self.widget) and self.widget.isVisible() and _label(self.widget) == self.label
        return is_there and now.widget in self.pile and not self.was_kept_from_widgets


class _RepeatedClicks:
    """Quick clicks in one place all aim at what the first one hit."""

    def __init__(self, parent: QObject) -> None:
        self._first: _Aim | None = None
        self._is_repeat = self._is_dropped = False
        self._last_time = self._busy_ms = 0
        self._since_last = QElapsedTimer()
        self._until_idle = QTimer(parent, singleShot=True, interval=0)
        self._until_idle.timeout.connect(self._measure_busy_time)

    def is_leftover(self, event: QMouseEvent, window: QWidget) -> bool:
        if event.type() == _Type.MouseButtonDblClick:
            # Qt sends this after the second press. If that was the first we saw, a popup had the other.
            return self._is_dropped or not self._is_repeat
        if event.type() == _Type.MouseButtonPress:
            self._press(event, window)
        else:
            self._release(event, window)
        self._last_time = event.timestamp()
        self._since_last.start()
        self._until_idle.start()
        # Qt itself drops the moves and the release that follow a dropped press.
        return self._is_dropped and event.type() == _Type.MouseButtonPress

    def keep_from_widgets(self) -> None:
        if self._first is not None:
            self._first.was_kept_from_widgets = True

    def _press(self, event: QMouseEvent, window: QWidget) -> None:
        if self._until_idle.isActive():
            self._measure_busy_time()
        # However late it came, a click made while the next screen was loading was not aimed at that screen.
        is_soon = (
            0 <= event.timestamp() - self._last_time < max(QApplication.doubleClickInterval(), self._busy_ms)
        )
        first, now = self._first, _Aim(event, window)
        self._is_repeat = first is not None and is_soon and first.is_near(event)
        self._is_dropped = first is not None and self._is_repeat and not first.is_unchanged(now)
        if not self._is_repeat:
            self._first = now

    def _release(self, event: QMouseEvent, window: QWidget) -> None:
        if self._first is not None and not self._first.is_near(event):
            self._first = None  # it was a drag
        # Qt would click a button that was hidden while the mouse held it down.
        for button in window.findChildren(QAbstractButton):
            if button.isDown() and not button.isVisible():
                button.setDown(False)

    def _measure_busy_time(self) -> None:
        self._busy_ms = self._since_last.elapsed()


class _HeldKey:
    """A held key repeats only to move, to type or as a shortcut with Ctrl, and only where it was pressed."""

    def __init__(self) -> None:
        self._key: int | None = None
        self._pressed_in: QWidget | None = None
        self._last_release = (0, 0)

    def forget(self) -> None:
        self._key = self._pressed_in = None

    def is_leftover(self, event: QKeyEvent, window: QObject) -> bool:
        stroke, focus = (event.nativeScanCode(), event.timestamp()), QApplication.focusWidget()
        if event.type() == _Type.KeyRelease:
            self._last_release = stroke
            return False
        # X11 repeats a key as a release and a press with one time. Qt takes the press for a new one
        # if it has not arrived when the release is read, which is common on a busy machine.
        is_unmarked = (
            stroke == self._last_release and event.nativeScanCode() != 0 and not event.isAutoRepeat()
        )
        if not (event.isAutoRepeat() or is_unmarked):
            self._key, self._pressed_in = event.key(), focus
            return False
        if event.key() != self._key or event.key() in _CLOSING_KEYS:
            return True
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or event.key() in _MOVING_KEYS:
            if is_unmarked and event.type() == _Type.KeyPress:
                QApplication.postEvent(window, _marked_as_repeat(event))
            return is_unmarked
        return focus is not self._pressed_in or not _takes_text(focus)


def _marked_as_repeat(event: QKeyEvent) -> QKeyEvent:
    native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    return QKeyEvent(event.type(), event.key(), event.modifiers(), *native, event.text(), True)


def _children_at(parent: QWidget, point: QPoint) -> list[QWidget]:
    children = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    hit = [child for child in children if child.isVisible() and child.geometry().contains(point)]
    return [*hit, *(inner for child in hit for inner in _children_at(child, point - child.pos()))]


def _label(widget: QWidget) -> str:
    return widget.text() if isinstance(widget, QAbstractButton) else ""


def _takes_text(widget: QWidget | None) -> bool:
    return widget is not None and widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
