"""Plays the show of each move, and holds the move's outcome back until the show reveals it."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QToolTip, QWidget

from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.narration.unwatched import Unwatched
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.rules.bldr.events import TurnBegan
from bldr_desktop.rules.bldr.state import Phase
from bldr_desktop.views.bldr.animation import opening_show
from bldr_desktop.views.bldr.animation.event_animator import act_out
from bldr_desktop.views.bldr.animation.scene import Scene
from bldr_desktop.views.bldr.animation.script import Script
from bldr_desktop.views.bldr.animation.sprites import SpriteLayer
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.card_layer import CardLayer
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.platform.leftover_input import drop_repeated_clicks, filter_window_input
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.theme import BOT_TEMPO, Timing

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_KEYS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class Stage(QObject):
    def __init__(
        self,
        model: TableModel,
        paint: TablePainter,
        board: Board,
        cards: CardLayer,
        sprites: SpriteLayer,
        table: QWidget,
    ) -> None:
        super().__init__(table)
        self._model, self._paint, self._board, self._table = model, paint, board, table
        self._cards, self._sprites, self._source = cards, sprites, model.source
        self._script, self._stretch = Script(), 0.0
        self._unwatched = Unwatched(model.source)
        self._window: QWindow | None = None
        self._has_opened = False
        self._shown = QTimer(self, singleShot=True)
        self._shown.timeout.connect(model.frame_shown)
        model.frame_coming.connect(self._act_out)
        model.frame_taken.connect(self._hand_out)
        model.source.status_changed.connect(self._follow_status)
        sprites.revealed.connect(self._reveal)
        sprites.released.connect(self._release)
        sprites.finished.connect(self._stop_watching_input)

    def open(self) -> None:
        """Call once, when the table has been laid out. A new game opens on the versus card."""
        self._has_opened = True
        scene = Scene(self._model, self._paint, self._board, self._model.view)
        if self._source.is_live and self._source.frame.number == 0:
            if self._model.assists:
                opening_show.versus(scene)
                self._model.said.emit(scene.wording.starts(self._model.view.turn))
            opening_show.deal(scene)
        scene.script.wait = scene.now
        self._perform(scene.script, 1, is_watched=True)
        self._hand_out()

    def finish(self) -> None:
        """End the show at once, with every card where it would have come to rest."""
        was_awaited = self._sprites.is_awaited
        self._sprites.finish()
        if was_awaited:
            self._cards.refresh(at_once=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Sees input before any widget does, so that the widget gets it with the show already over."""
        is_key = (
            isinstance(event, QKeyEvent)
            and event.type() in _KEYS
            and not event.isAutoRepeat()
            and event.key() not in _MODIFIERS
        )
        is_drop = event.type() == QEvent.Type.MouseButtonRelease and bool(self._cards.carried)
        if not (is_key or is_drop or event.type() in _PRESSES):
            return False
        # A press on the show itself is meant for it, and must not hit a button that the show hid.
        is_on_show = (
            isinstance(event, QMouseEvent)
            and not is_drop
            and self._sprites.hides(self._table.mapFromGlobal(event.globalPosition().toPoint()))
        )
        if is_on_show:
            drop_repeated_clicks(watched)
        self.finish()
        return is_on_show

    def _act_out(self, frame: Frame) -> None:
        model, played, before = self._model, self._cards.remove_spent(), self._model.frame
        if not self._has_opened:
            return
        QToolTip.hideText()
        # A hidden hand must never outstay its owner, so putting it away waits for no show and ends any tail.
        is_same_viewer = frame.viewer == before.viewer or model.has_open_hands
        if self._sprites.is_awaited or self._is_hurrying or not frame.events or not is_same_viewer:
            self._sprites.drop()
        if not is_same_viewer:
            model.settle()
        scene = Scene(model, self._paint, self._board, before.view)
        scene.played = [(held.card, pose) for held, pose in played if is_same_viewer]
        if missed := self._unwatched.follow(before, frame):
            scene.built = missed.built
            opening_show.call_everyone(scene, before.view.turn)
            act_out(scene, missed.events, before.view.turn)
        if not self._is_hurrying:
            act_out(scene, frame.events, before.view.turn)
        script = scene.finished()
        is_watched = self._source.is_live and (missed is not None or not model.is_own_move)
        if is_watched and not model.is_on(Assist.QUICK_BOTS):
            script.wait = script.length
        if self._is_turn_beginning(before, frame):
            script.sounds.append((script.reveal, Sound.TURN))
        tempo = self._pace if is_watched else 1
        if script.reveal and self._paint.presentation.duration(1000) * tempo:
            model.withhold()
        self._perform(script, tempo, is_watched)

    def _is_turn_beginning(self, before: Frame, frame: Frame) -> bool:
        """Whether a person's turn begins, or goes on from a draw that was made for them."""
        view, is_drawn_for = frame.view, self._model.is_on(Assist.AUTO_DRAW)
        if self._is_hurrying or self._source.players[view.turn].played_by is not None:
            return False
        if any(isinstance(event, TurnBegan) for event in frame.events):
            return self._model.autopilot.move is None
        has_drawn = bool(frame.events) and before.view.phase is Phase.DRAW
        return has_drawn and is_drawn_for and self._source.can_act and self._model.autopilot.move is None

    def _perform(self, script: Script, tempo: float, is_watched: bool) -> None:
        self._shown.stop()
        self._stretch = tempo * self._paint.presentation.duration(1000) / 1000
        if not self._stretch:
            script = script.without_motion(round(Timing.SCENE * self._pace), is_watched)
        self._script = script
        if script.length:
            self._watch_input()
            self._sprites.play(script, self._stretch or 1)
            return
        for _, sound in script.sounds[-1:]:
            self._paint.presentation.sounds.play(sound)
        self._release()

    def _hand_out(self) -> None:
        """The cards that the show brought become the hand's own."""
        self._cards.remove_spent()
        if self._has_opened:
            arrivals = [
                (card, pose, round(wait * self._stretch)) for card, pose, wait in self._script.arrivals
            ]
            self._cards.fly_in(arrivals, round(Timing.SLIDE * self._stretch))
            self._script.arrivals.clear()

    @property
    def _pace(self) -> float:
        return BOT_TEMPO[self._paint.presentation.preferences.current.bot_pace]

    @property
    def _is_hurrying(self) -> bool:
        return self._source.hurrying or self._model.autopilot.hurrying

    def _reveal(self) -> None:
        was_taken_early = self._model.is_showing and self._model.frame is self._source.frame
        self._model.settle()
        if was_taken_early:
            self._model.changed.emit()

    def _release(self) -> None:
        self._shown.start(0)

    def _follow_status(self) -> None:
        if self._source.hurrying:
            self.finish()
            if self._shown.isActive():
                self._release()

    def _watch_input(self) -> None:
        if self._window is None and (window := self._table.window().windowHandle()) is not None:
            self._window = window
            filter_window_input(window, self)

    def _stop_watching_input(self) -> None:
        if self._window is not None:
            self._window.removeEventFilter(self)
            self._window = None
