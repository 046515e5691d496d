"""Dragging a perk's badge about a scene. The scene says what can be lifted and what a drop does."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from bldr_desktop.views.bldr.season.canvas import Canvas
from bldr_desktop.views.bldr.season.scene import Drawing, Scene
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.theme import Timing

_ROOM, _BADGE, _LANDED = 120, 88, 0.62
_MOST_TILT = 18.0


class PerkDrag(QObject):
    moved = Signal(QPoint)
    dropped = Signal(QWidget, QPoint)
    """With the widget that it was lifted from. `ended` follows."""
    ended = Signal()

    def __init__(self, scene: Scene, perk_of: Callable[[QWidget], str | None]) -> None:
        super().__init__(scene)
        self._scene, self._perk_of = scene, perk_of
        self.source: QWidget | None = None
        self._pressed_at: QPoint | None = None
        self._perk, self._tilt, self._scale = "", 0.0, 1.0
        self._flights = 0
        self._badge = Drawing(scene, self._paint, "")
        self._badge.hide()

    @property
    def is_flying(self) -> bool:
        return self.source is None and not self._badge.isHidden()

    def watch(self, widget: QWidget) -> None:
        widget.installEventFilter(self)

    def cancel(self) -> None:
        self._pressed_at = None
        if self.source is not None:
            self.source = None
            self._badge.hide()
            self.ended.emit()

    def fly(self, perk: str, start: QPoint, end: QPoint, landed: Callable[[], object]) -> None:
        """A later flight or drag takes the badge over, but `landed` is called all the same."""
        self._show(perk, start)
        flight = self._flights

        def step(share: float) -> None:
            if flight == self._flights:
                self._scale, self._tilt = 1 - (1 - _LANDED) * share, self._tilt * (1 - share)
                self._move_to(start + (end - start) * share)
                self._badge.setVisible(share < 1)
            if share == 1:
                landed()

        self._scene.animate(Timing.SLIDE, step)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWidget):
            return False
        point = watched.mapTo(self._scene, event.position().toPoint())
        is_left = event.button() == Qt.MouseButton.LeftButton
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self.cancel()
            self._pressed_at = point if is_left else None
        elif event.type() == QEvent.Type.MouseMove and self._pressed_at is not None:
            return self._drag(watched, point, (point - self._pressed_at).manhattanLength())
        elif event.type() == QEvent.Type.MouseButtonRelease and is_left:
            source, self.source, self._pressed_at = self.source, None, None
            if source is not None:
                self._badge.hide()
                self.dropped.emit(source, point)
                self.ended.emit()
        return False

    def _drag(self, widget: QWidget, point: QPoint, distance: int) -> bool:
        if self.source is None:
            if distance < QApplication.startDragDistance() or (perk := self._perk_of(widget)) is None:
                return False
            self.source = widget
            if isinstance(widget, QAbstractButton):
                widget.setDown(False)  # so that letting go is no click
            self._scene.presentation.sounds.play(Sound.LIFT)
            self._show(perk, point)
        if self._scene.presentation.duration(Timing.NUDGE):
            sway = (point.x() - self._badge.geometry().center().x()) / self._scene.unit
            self._tilt = max(-_MOST_TILT, min(_MOST_TILT, 0.7 * self._tilt + 0.5 * sway))
        self._move_to(point)
        self.moved.emit(point)
        return True

    def _show(self, perk: str, point: QPoint) -> None:
        self._perk, self._scale, self._flights = perk, 1.0, self._flights + 1
        self._badge.resize(round(_ROOM * self._scene.unit), round(_ROOM * self._scene.unit))
        self._move_to(point)
        self._badge.raise_()
        self._badge.show()

    def _move_to(self, point: QPoint) -> None:
        self._badge.move(point - self._badge.rect().center())
        self._badge.update()

    def _paint(self, canvas: Canvas) -> None:
        canvas.painter.translate(self._badge.rect().center())
        canvas.painter.rotate(self._tilt)
        canvas.painter.scale(self._scale, self._scale)
        canvas.art(
            f"perks/{self._perk}", (4 - _BADGE / 2, 8 - _BADGE / 2, _BADGE, _BADGE), canvas.theme.shadow, 0.3
        )
        canvas.perk(self._perk, (-_BADGE / 2, -_BADGE / 2, _BADGE, _BADGE))
