"""Plays the show of each move, and holds the move's outcome back until the show reveals it."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QToolTip, QWidget

from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.narration.log import is_routine
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.views.bldr.animation.event_animator import EventAnimator
from bldr_desktop.views.bldr.animation.sprites import Script, SpriteLayer
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.card_layer import CardLayer
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.style.theme import BOT_TEMPO, Timing

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TouchBegin)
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
        self._script = Script()
        self._window: QWindow | None = None
        self._has_opened = False
        self._shown = QTimer(self, singleShot=True)
        self._shown.timeout.connect(model.frame_shown)
        model.frame_coming.connect(self._act_out)
        model.frame_taken.connect(self._hand_out)
        model.source.status_changed.connect(self._follow_status)
        sprites.revealed.connect(model.settle)
        sprites.released.connect(self._release)
        sprites.finished.connect(self._stop_watching_input)

    def open(self) -> None:
        """Call once, when the table has been laid out. A new game begins with the deal."""
        self._has_opened = True
        is_new = self._source.is_live and self._source.frame.number == 0
        animator = EventAnimator(self._model, self._paint, self._board, self._source.frame, (), int(is_new))
        if is_new:
            animator.deal()
        self._perform(animator.script)
        self._hand_out()

    def finish(self) -> None:
        """End the show at once, with every card where it would have come to rest."""
        if self._model.is_showing:
            self._script.arrivals.clear()
        self._sprites.finish()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Sees input before any widget does, so that the widget gets it with the show already over."""
        is_key = (
            isinstance(event, QKeyEvent)
            and event.type() in _KEYS
            and not event.isAutoRepeat()
            and event.key() not in _MODIFIERS
        )
        is_drop = event.type() == QEvent.Type.MouseButtonRelease and bool(self._cards.carried)
        if is_key or is_drop or event.type() in _PRESSES:
            self.finish()
        return False

    def _act_out(self, frame: Frame) -> None:
        spent = self._cards.remove_spent()
        if not self._has_opened:
            return
        QToolTip.hideText()
        model, pace = self._model, self._paint.presentation.preferences.current.bot_pace
        watching = self._source.is_live and not model.is_own_move
        tempo = 0 if self._is_hurrying else BOT_TEMPO[pace] if watching else 1
        if self._sprites.is_awaited or self._is_hurrying or not frame.events:
            self._sprites.drop()
        animator = EventAnimator(model, self._paint, self._board, frame, spent, tempo)
        animator.act_out(frame.events)
        # A hand must never outstay its owner, so a change of viewer waits for no show.
        if animator.script.reveal and frame.viewer == model.frame.viewer:
            model.withhold()
        # With reduced motion nothing else would leave the time to read what a quick bot did.
        is_news = watching and model.is_on(Assist.QUICK_BOTS) and not all(map(is_routine, frame.events))
        self._perform(animator.script, round(Timing.SCENE * tempo) if is_news else 0)

    def _perform(self, script: Script, reading_ms: int = 0) -> None:
        self._shown.stop()
        self._script = script
        if script.length:
            self._watch_input()
            self._sprites.play(script)
            return
        if script.sounds and not self._is_hurrying:
            self._paint.presentation.sounds.play(script.sounds[-1][1])
        self._shown.start(reading_ms)

    def _hand_out(self) -> None:
        """The cards that the show brought become the hand's own."""
        if self._has_opened:
            self._cards.remove_spent()
            self._cards.fly_in(self._script.arrivals, self._script.arrival_ms)
            self._script.arrivals.clear()

    @property
    def _is_hurrying(self) -> bool:
        return self._source.hurrying or self._model.autopilot.hurrying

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
            window.installEventFilter(self)

    def _stop_watching_input(self) -> None:
        if self._window is not None:
            self._window.removeEventFilter(self)
            self._window = None
