"""The layer over the table on which scripts are played."""

from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from bldr_desktop.views.bldr.animation.looks import DrawnOnce
from bldr_desktop.views.bldr.animation.script import Script, Sprite
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.placement import Placement

_PREPARING_SECONDS = 0.001


class _Placed(NamedTuple):
    pose: Placement
    transform: QTransform
    bounds: QRect


class _Playback(QVariantAnimation):
    def __init__(self, script: Script, stretch: float, parent: QWidget) -> None:
        super().__init__(parent)
        self.script = script
        self.unheard = sorted(script.sounds, key=lambda cue: cue[0])
        self.sizes = {sprite: sprite.largest for sprite in script.sprites}
        self.shown: dict[Sprite, _Placed] = {}
        self.cover = QRect()
        self.unprepared = sorted(script.sprites, key=lambda sprite: -sprite.keys[0].time)
        """The soonest is last."""
        self.setStartValue(0.0)
        self.setEndValue(float(script.length))
        self.setDuration(max(1, round(script.length * stretch)))


class _Cover(QWidget):
    """Paints the sprites over a backdrop. As it is opaque, Qt skips the parts of the table under it."""

    def __init__(self, layer: "SpriteLayer") -> None:
        super().__init__(layer)
        self._layer = layer
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._layer.paint_sprites(self, event.region())


class SpriteLayer(QWidget):
    revealed = Signal()
    """The outcome may be shown."""
    released = Signal()
    """The game may go on."""
    finished = Signal()

    def __init__(self, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(parent)
        self._paint = paint
        self._playing: list[_Playback] = []
        """The last is the present move's. Any before it are the tails of earlier moves."""
        self.is_awaited = self._is_withheld = False
        self._cover = _Cover(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def is_playing(self) -> bool:
        return bool(self._playing)

    def hides(self, point: QPoint) -> bool:
        """Whether a backdrop is what the player sees at this point of the table."""
        table = self.parent()
        assert table is not None
        stacked = table.children()
        above = (each for each in stacked[stacked.index(self) + 1 :] if isinstance(each, QWidget))
        return (
            self._cover.isVisible()
            and self._cover.geometry().contains(point)
            and not any(each.isVisible() and each.geometry().contains(point) for each in above)
        )

    def play(self, script: Script, stretch: float) -> None:
        """A `stretch` of 2 takes twice as long."""
        playback = _Playback(script, stretch, self)
        playback.valueChanged.connect(self._advance)
        playback.finished.connect(self._retire)
        self._playing.append(playback)
        self.is_awaited = self._is_withheld = True
        self.show()
        playback.start()
        self._show(playback, 0)

    def finish(self) -> None:
        if self._playing:
            is_awaited = self.is_awaited
            self.drop()
            if is_awaited:
                self.revealed.emit()
                self.released.emit()

    def drop(self) -> None:
        """Stop without releasing the game, since a newer frame has come."""
        for playback in self._playing:
            playback.stop()
            playback.deleteLater()
        self._playing, self.is_awaited = [], False
        self._cover.hide()
        self.hide()
        self.finished.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.paint_sprites(self, event.region())

    def paint_sprites(self, widget: QWidget, region: QRegion) -> None:
        shift = QTransform.fromTranslate(-widget.x(), -widget.y())
        region = region.translated(widget.pos())
        with QPainter(widget) as painter:
            for playback in self._playing:
                for sprite, (pose, transform, bounds) in playback.shown.items():
                    if not region.intersects(bounds):
                        continue
                    painter.resetTransform()
                    painter.setClipRect(bounds.translated(-widget.pos()))
                    painter.setTransform(transform * shift)
                    painter.setOpacity(pose.opacity)
                    look = sprite.back if pose.face < 0 and sprite.back else sprite.look
                    look(painter, sprite.own_rect(pose), playback.sizes[sprite])

    def _advance(self, time: float) -> None:
        if isinstance(playback := self.sender(), _Playback) and playback in self._playing:
            self._show(playback, round(time))

    def _retire(self) -> None:
        if isinstance(playback := self.sender(), _Playback) and playback in self._playing:
            self._playing.remove(playback)
            playback.deleteLater()
            if not self._playing:
                self.drop()

    def _show(self, playback: _Playback, time: int) -> None:
        script = playback.script
        while playback.unheard and playback.unheard[0][0] <= time:
            self._paint.presentation.sounds.play(playback.unheard.pop(0)[1])
        before, playback.shown = playback.shown, {}
        is_covered = any(
            later.cover.isValid() for later in self._playing[self._playing.index(playback) + 1 :]
        )
        for sprite in script.sprites:
            if not (is_covered and sprite.stays_on_stage) and (pose := sprite.pose_at(time)):
                old = before.get(sprite)
                playback.shown[sprite] = old if old and old.pose is pose else _place(sprite, pose)
        playback.cover = next((rect for start, end, rect in script.covers if start <= time < end), QRect())
        cover = next((each.cover for each in reversed(self._playing) if each.cover.isValid()), QRect())
        self._cover.setGeometry(cover)
        self._cover.setVisible(cover.isValid())
        changed = _changed(before, playback.shown, cover)
        self.update(changed)
        self._cover.update(changed.translated(-cover.topLeft()))
        self._prepare_next(playback, time)
        if self.is_awaited and playback is self._playing[-1]:
            if self._is_withheld and time >= script.reveal:
                self._is_withheld = False
                self.revealed.emit()
            if time >= script.wait:
                self.is_awaited = False
                self.released.emit()

    def _prepare_next(self, playback: _Playback, time: int) -> None:
        """Draw the bitmaps of sprites to come a few at a time, so that no one frame has to draw many."""
        began = perf_counter()
        while time and playback.unprepared and perf_counter() - began < _PREPARING_SECONDS:
            if isinstance(look := (sprite := playback.unprepared.pop()).look, DrawnOnce):
                look.prepare(playback.sizes[sprite], self.devicePixelRatio())


def _place(sprite: Sprite, pose: Placement) -> _Placed:
    transform = pose.transform.scale(-1, 1) if sprite.mirrored else pose.transform
    bounds = transform.mapRect(sprite.own_rect(pose)).toAlignedRect().adjusted(-2, -2, 2, 2)
    return _Placed(pose, transform, bounds if sprite.clip is None else bounds & sprite.clip)


def _changed(before: dict[Sprite, _Placed], after: dict[Sprite, _Placed], cover: QRect) -> QRegion:
    """What moved over the backdrop shares one rectangle, since Qt paints slowly through a region of many."""
    region, on_cover = QRegion(), QRect()
    for shown, other in ((before, after), (after, before)):
        for sprite, placed in shown.items():
            if other.get(sprite) is placed:
                continue
            if cover.contains(placed.bounds):
                on_cover |= placed.bounds
            else:
                region += placed.bounds
    return region + on_cover
