"""The middle of the screen: the tray, the table and the blocks, under the pointer and the keys."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.model.block_rush import words
from bldr_desktop.model.block_rush.frame_clock import FRAME_MS
from bldr_desktop.model.block_rush.scene import Place, Scene
from bldr_desktop.rules.block_rush.blocks import Colour
from bldr_desktop.rules.block_rush.judge import Verdict
from bldr_desktop.views.block_rush.art.drawing import painting
from bldr_desktop.views.block_rush.art.scene import SceneArt, areas_of
from bldr_desktop.views.block_rush.art.view_transform import ViewTransform
from bldr_desktop.views.block_rush.table.controls import Controls, block_at
from bldr_desktop.views.block_rush.table.glide import Glide
from bldr_desktop.views.block_rush.table.tween import Tween
from bldr_desktop.views.platform.keys import is_shifted, plain_key
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import Timing
from bldr_desktop.views.widgets.text import announce

if TYPE_CHECKING:
    from bldr_desktop.model.block_rush.build_model import BuildModel


class BuildArea(QWidget):
    clicked_idle = Signal()
    """A click or Space while nobody may build."""

    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self.controls: Controls | None = None
        self._open = False
        self._scene: Scene | None = Scene()
        self._guides: list[tuple[Colour | None, Place]] = []
        self._glide = Glide()
        self._cheering = False
        self._cheer = Tween(self)
        self._next_frame = QTimer(self, singleShot=True, interval=FRAME_MS + 2)
        self._next_frame.timeout.connect(self._move_blocks)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.installEventFilter(self)
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("Building table"))
        self.setAccessibleDescription(
            self.tr("Keys 1 to 0 pick up a block, Left and Right move it, Up turns it and Down sets it down.")
        )

    @property
    def transform(self) -> ViewTransform:
        return ViewTransform.fitting(QRectF(self.rect()))

    def attach(self, build: "BuildModel") -> None:
        self.controls, play = Controls(build), self._presentation.sounds.play
        build.picked.connect(partial(play, Sound.LIFT, 0.6))
        build.set_down.connect(partial(play, Sound.KNOCK))
        build.tumbled.connect(partial(play, Sound.TUMBLE, 0.6))
        build.lost.connect(self._lost)
        build.judged.connect(self._judged)

    def set_open(self, is_open: bool) -> None:
        """Whether a person may build now."""
        if is_open != self._open:
            self._open = is_open
            self.unsetCursor()
            self.update()

    def show_scene(self, scene: Scene | None) -> None:
        """`None` hides the blocks."""
        before, self._scene = self._scene, scene
        if scene == before:
            return
        if scene is None or before is None or _marks(scene) != _marks(before):
            self.update()
        elif scene.landing != before.landing:
            for landing in filter(None, (scene.landing, before.landing)):
                self.update(*areas_of(self.transform, landing))
        self._move_blocks()

    def show_guides(self, guides: list[tuple[Colour | None, Place]]) -> None:
        if guides != self._guides:
            self._guides = guides
            self.update()

    def set_cheering(self, cheering: bool) -> None:
        if cheering != self._cheering:
            self._cheering = cheering
            self._cheer.play(self._presentation.duration(Timing.SHOW) if cheering else 0)
            self.update()

    def turn_block(self) -> bool:
        """Turn the held block, or else the one that is marked for turning. False if there is neither."""
        if not (self._open and self.controls):
            return False
        if not self.controls.build.held:
            return self.controls.build.turn_marked()
        self.controls.build.turn()
        self._tell_place()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        if (scene := self._scene) is None:
            return
        theme, drawn = self._presentation.theme, self._glide.drawn
        keys = self.controls if self._open and self.controls and self.controls.by_keys else None
        with painting(self) as painter:
            art = SceneArt(painter, self.transform, theme, self._presentation.art)
            for guide in self._guides:
                art.guide(*guide)
            if scene.guide and self._open:
                art.guide(*scene.guide)
            art.blocks(scene, drawn, keys is not None, event.region())
            if scene.guide and scene.guide.colour and self._open and not (scene.held or scene.wrong):
                art.beckon(drawn[scene.guide.colour])
            if keys and self.hasFocus():
                art.ring(drawn[scene.held or keys.cursor], theme.focus)
            if self._cheering:
                art.cheer(scene, self._cheer.progress)

    def _move_blocks(self) -> None:
        """Repaint only round the blocks that moved, which keeps a frame cheap on a large screen."""
        if (scene := self._scene) is None:
            return
        transform = self.transform
        for colour, place in self._glide.towards(scene, self._presentation.duration(Timing.NUDGE)):
            for rect in areas_of(transform, place, hanging=colour is scene.held):
                self.update(rect)
        if self._glide.moving:
            self._next_frame.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (self._open and self.controls):
            if event.type() is QEvent.Type.MouseButtonPress:
                self.clicked_idle.emit()
        elif event.button() is Qt.MouseButton.LeftButton:
            twice = event.type() is QEvent.Type.MouseButtonDblClick
            self.controls.press(*self.transform.world(event.position()), twice)
        elif event.button() is Qt.MouseButton.RightButton:
            if not self.controls.build.held:
                self.controls.press(*self.transform.world(event.position()))
            self.controls.build.turn()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._open and self.controls and self._scene):
            return
        x, y = self.transform.world(event.position())
        self.controls.move(x, y)
        if self.controls.build.held:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif block_at(self._scene, x, y):
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._open and self.controls and event.button() is Qt.MouseButton.LeftButton:
            self.controls.release(*self.transform.world(event.position()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._open and self.controls and event.phase() is not Qt.ScrollPhase.ScrollMomentum:
            self.controls.scroll(event.angleDelta().y(), event.timestamp())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # While a block is held, Esc puts it back, whatever else the window uses it for.
        escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if escape and event.type() is QEvent.Type.ShortcutOverride and self._scene and self._scene.held:
            event.accept()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, repeated = plain_key(event), event.isAutoRepeat()
        if self._open and self.controls and self.controls.key(key, is_shifted(event), repeated):
            self._tell_place()
            self.update()
        elif not self._open and key == Qt.Key.Key_Space and not repeated:
            self.clicked_idle.emit()
        else:
            super().keyPressEvent(event)

    def _tell_place(self) -> None:
        if self.controls and self.controls.by_keys:
            build = self.controls.build
            announce(self, words.whereabouts(build.held or self.controls.cursor, build.scene()))

    def _lost(self, colour: Colour) -> None:
        announce(self, words.lost(colour))

    def _judged(self, verdict: Verdict) -> None:
        announce(self, words.wrong_blocks(verdict))


def _marks(scene: Scene) -> tuple[object, ...]:
    return scene.held, scene.wrong, scene.guide, scene.arrow
