"""A part of the table that can be focused, clicked and dropped on."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton, QWidget

from bldr_desktop.model.bldr import card_handling
from bldr_desktop.model.bldr.drops import Drop
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target
from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.platform.keys import ENTER
from bldr_desktop.views.widgets.text import tooltip

ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
SHY_MS = 300


def _handle_key(event: QKeyEvent, enter: Callable[[], None]) -> bool:
    """The arrows are passed up to the table, and Enter acts once however long it is held."""
    if event.key() in ARROWS:
        event.ignore()
    elif event.key() in ENTER and not event.isAutoRepeat():
        enter()
    return event.key() in ARROWS + ENTER


def picture_of(widget: QWidget, paint_face: Callable[[QPainter, QRectF], None]) -> QPixmap:
    """A face of the widget's size, to be kept and copied."""
    ratio = widget.devicePixelRatio()
    picture = QPixmap(widget.size() * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_face(painter, QRectF(widget.rect()))
    return picture


class TableButton(QPushButton):
    """Clicking it leaves the keyboard's place on the table alone.

    A quick second click is ignored, since the first may have given the button a new meaning.
    """

    pointed = Signal(object)
    """Carries `cards` when the pointer enters it, and no cards when it leaves."""

    cards: Cards = ()
    """Those that it would play from the hand."""
    is_shy = False
    """It ignores the pointer for a moment after it appears."""

    def __init__(self, parent: QWidget, text: str = "", primary: bool = False) -> None:
        super().__init__(text, parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("snug", True)
        self.setProperty("role", "primary" if primary else "")
        self._pressed_at: int | None = None
        self._since_shown = QElapsedTimer()

    def set_primary(self, primary: bool) -> None:
        if (role := "primary" if primary else "") != self.property("role"):
            self.setProperty("role", role)
            # A new sheet has the role looked up again. So would `style()`, but QStyle is slow to load.
            self.setStyleSheet(f"/* {role} */")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _handle_key(event, self.click):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        last, self._pressed_at = self._pressed_at, event.timestamp()
        is_repeat = last is not None and 0 <= event.timestamp() - last < QApplication.doubleClickInterval()
        if not is_repeat and not (self.is_shy and self._since_shown.elapsed() < SHY_MS):
            super().mousePressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._since_shown.start()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.cards)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())


class Focusable(QAbstractButton):
    """A real button, so that screen readers find it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def describe(self, name: str, explanation: str = "") -> None:
        if name != self.accessibleName():
            self.setAccessibleName(name)
        if explanation != self.accessibleDescription():
            self.setAccessibleDescription(explanation)
            self.setToolTip(tooltip(explanation))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _handle_key(event, self.enter):
            super().keyPressEvent(event)

    def enter(self) -> None:
        self.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.update()


class DropArea(Focusable):
    """Its face is painted again only when `state` changes, so a card dragged across it costs one copy."""

    shows_marks = False
    """Whether the face, and not only the ring, depends on `invites` and `preview`."""

    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(parent)
        self.model = model
        self.paint = paint
        self.invites = False
        """It would take the held cards, or is what to click next."""
        self.preview: Drop | None = None
        """What the cards that hover over it would do."""
        self._face: QPixmap | None = None
        self._painted: object = None
        self.clicked.connect(self.choose)

    @property
    def table(self) -> QWidget:
        parent = self.parentWidget()
        assert parent is not None
        return parent.table if isinstance(parent, DropArea) else parent

    def target(self) -> Target | None:
        """What a drop or a click here aims at."""
        return None

    def choose(self) -> None:
        if (target := self.target()) is None or not card_handling.pick(self.model, target):
            self.model.explain(self.idle_text())

    def idle_text(self) -> str:
        """The answer to a click that has nothing to do."""
        return self.accessibleName()

    def state(self) -> object:
        """All that the face depends on, but for size and theme."""
        raise NotImplementedError

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Bring it up to date with the model."""
        self.update_if_changed()

    def mark(self, invites: bool, preview: Drop | None) -> None:
        if (invites, preview) != (self.invites, self.preview):
            self.invites, self.preview = invites, preview
            if self.shows_marks:
                self.update_if_changed()
            self.update()

    def update_if_changed(self) -> None:
        if self.appearance() != self._painted:
            self._face = None
            self.update()

    def ring_rect(self) -> QRectF:
        return QRectF(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatio()
        if self._face is None or self._face.devicePixelRatio() != ratio:
            self._painted = self.appearance()
            self._face = picture_of(self, self.paint_face)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._face)
            self.paint_ring(painter)

    def paint_ring(self, painter: QPainter) -> None:
        if self.hasFocus():
            self.paint.ring(painter, self.ring_rect(), self.paint.theme.focus_on_table, dashed=True)
        elif self.invites or (self.preview is not None and self.preview.accepted):
            self.paint.ring(painter, self.ring_rect(), self.paint.theme.highlight)

    def appearance(self) -> object:
        return (self.state(), self.size(), self.paint.theme, self.paint.geometry)
