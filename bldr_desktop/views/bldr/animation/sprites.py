"""Pictures that move across the table while a move is acted out."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

from attrs import Factory, define, evolve, frozen
from PySide6.QtCore import QEasingCurve, QRect, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.platform.sounds import Sound

T = TypeVar("T")
SMOOTH = QEasingCurve.Type.InOutCubic


@frozen
class Sprite:
    picture: str
    """A name in `Art`; empty for a plate that shows `caption`."""
    keys: tuple[tuple[int, Placement], ...]
    """Milliseconds and poses. It is seen from the first to the last."""
    back: str = ""
    caption: str = ""
    easing: QEasingCurve.Type = SMOOTH
    mirrored: bool = False
    hangs: bool = False
    """It swings from the middle of its top edge, which is then where its pose is."""

    def pose_at(self, time: int) -> Placement | None:
        for (start, one), (end, other) in pairwise(self.keys):
            if start <= time < end:
                return one.towards(
                    other, QEasingCurve(self.easing).valueForProgress((time - start) / (end - start))
                )
        return None

    def own_rect(self, pose: Placement) -> QRectF:
        return pose.own_rect.translated(0, pose.height / 2 if self.hangs else 0)


@define
class Script:
    sprites: list[Sprite] = Factory(list)
    sounds: list[tuple[int, Sound]] = Factory(list)
    cues: list[tuple[int, Callable[[], None]]] = Factory(list)
    arrivals: list[tuple[Card, Placement, int]] = Factory(list)
    """The near seat's new cards: where each lies at `reveal`, and how long it waits there."""
    arrival_ms: int = 0
    length: int = 0
    reveal: int = 0
    """When the rest of the table may show the outcome."""
    wait: int = 0
    """When the game may go on. What is left plays alongside the next move."""

    def joined(self, earlier: "Script", played: int) -> "Script":
        """With the rest of an `earlier` script, of which so many milliseconds have been `played`."""
        unfinished = [
            evolve(sprite, keys=tuple((time - played, pose) for time, pose in sprite.keys))
            for sprite in earlier.sprites
            if sprite.keys[-1][0] > played
        ]
        return Script(
            [*unfinished, *self.sprites],
            [*((time - played, sound) for time, sound in earlier.sounds), *self.sounds],
            [*((time - played, cue) for time, cue in earlier.cues), *self.cues],
            self.arrivals,
            self.arrival_ms,
            max(self.length, earlier.length - played),
            self.reveal,
            self.wait,
        )


class SpriteLayer(QWidget):
    revealed = Signal()
    released = Signal()
    """The game may go on."""
    finished = Signal()

    def __init__(self, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(parent)
        self._paint = paint
        self._script: Script | None = None
        self.is_awaited = False
        self._shown: list[tuple[Sprite, Placement]] = []
        self._clock = QVariantAnimation(self, startValue=0)
        self._clock.valueChanged.connect(self._show)
        self._clock.finished.connect(self.finish)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def is_playing(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        if self._script is not None:
            script = script.joined(self._script, self._clock.currentTime())
        self._script = None
        self._clock.stop()
        self._clock.setEndValue(script.length)
        self._clock.setDuration(script.length)
        self._script, self.is_awaited = script, True
        self.show()
        self._show(0)
        self._clock.start()

    def drop(self) -> None:
        """Stop without emitting `finished`, since a newer frame has come."""
        self._script, self._shown, self.is_awaited = None, [], False
        self._clock.stop()
        self.hide()

    def finish(self) -> None:
        if self.is_playing:
            self._release()
            self.drop()
            self.finished.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint = self._paint
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for sprite, pose in self._shown:
                painter.setTransform(pose.transform)
                painter.scale(-1 if sprite.mirrored else 1, 1)
                painter.setOpacity(pose.opacity)
                rect = sprite.own_rect(pose)
                if sprite.picture:
                    name = sprite.picture if pose.face > 0 else sprite.back
                    largest = max((key.size for _, key in sprite.keys), key=QSizeF.width)
                    picture = paint.art.pixmap(name, largest, self.devicePixelRatio())
                    painter.drawPixmap(rect, picture, QRectF(picture.rect()))
                else:
                    paint.plate(painter, rect, paint.theme.panel, paint.theme.accent, 3)
                    strip = QRectF(
                        rect.left() + paint.px(10),
                        rect.top() + paint.px(6),
                        rect.width() - paint.px(20),
                        paint.px(34),
                    )
                    paint.text(painter, strip, sprite.caption, paint.theme.text, 1.15, bold=True)

    def _show(self, time: int) -> None:
        script = self._script
        if script is None:
            return
        for _, cue in _take_due(script.cues, time):
            cue()
        for _, sound in _take_due(script.sounds, time):
            self._paint.presentation.sounds.play(sound)
        shown = [(sprite, pose) for sprite in script.sprites if (pose := sprite.pose_at(time))]
        dirty = QRegion()
        for sprite, pose in (*shown, *self._shown):
            if (sprite, pose) not in shown or (sprite, pose) not in self._shown:
                bounds: QRect = pose.transform.mapRect(sprite.own_rect(pose)).toAlignedRect()
                dirty += bounds.adjusted(-2, -2, 2, 2)
        self._shown = shown
        self.update(dirty)
        if time >= script.reveal and self.is_awaited:
            self.revealed.emit()
        if time >= script.wait:
            self._release()

    def _release(self) -> None:
        if self.is_awaited:
            self.is_awaited = False
            self.revealed.emit()
            self.released.emit()


def _take_due(timed: list[tuple[int, T]], time: int) -> list[tuple[int, T]]:
    due = [entry for entry in timed if entry[0] <= time]
    timed[:] = [entry for entry in timed if entry[0] > time]
    return due
