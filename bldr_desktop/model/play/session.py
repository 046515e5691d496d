"""Turns a match that is being played into signals."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from PySide6.QtCore import QObject, Signal

from bldr_desktop.career.goals import is_failed
from bldr_desktop.match.match import Match, Prompt, StaleMoveError
from bldr_desktop.match.record import Record, now
from bldr_desktop.match.seat_access import SeatAccess
from bldr_desktop.match.undo import redo, undo, undo_point
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.bot_turns import BotTurns
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.game import Event, Json, Move, State, View

_STAND_IN = "normal"


class Session(GameSource[Move, View, Event], Generic[State, Move, View, Event]):
    changed = Signal(object)
    """The `Match` is new and should be saved."""
    finished = Signal()
    """The game is over, and the table has shown its last move."""
    shown = Signal(object)
    """The table has acted out this `Frame`."""

    is_live = True
    _access: SeatAccess
    _showing: bool

    def __init__(
        self,
        match: Match[State, Move, View, Event],
        runner: BotRunner,
        preferences: Preferences,
        is_saving: Callable[[], bool] = lambda: False,
        parent: QObject | None = None,
    ) -> None:
        """While `is_saving()`, bots wait; call `bots.carry_on` when the save is done."""
        super().__init__(parent)
        self.game = match.game
        self.runner = runner
        self.bots = BotTurns(runner, lambda: self._showing or self.paused or is_saving(), self)
        self.bots.moved.connect(self._play)
        self._preferences = preferences
        self._closed = self._finish_told = False
        self._automatic: set[int] = set()
        self._opened_at = len(match.moves)
        self._show(SeatAccess(match))

    @property
    def match(self) -> Match[State, Move, View, Event]:
        return self._access.match

    @property
    def record(self) -> Record:
        return self.match.record

    @property
    def viewer(self) -> int | None:
        return self._access.viewer

    @property
    def can_act(self) -> bool:
        return self._access.person_must_act and not self._closed and not self._access.needs_reveal

    @property
    def hand_over(self) -> int | None:
        return self.match.to_move if self._access.needs_reveal and not self._showing else None

    @property
    def can_undo(self) -> bool:
        return (
            not self._access.needs_reveal
            and undo_point(self.match, self._automatic, self._opened_at) is not None
        )

    @property
    def undo_would_assist(self) -> bool:
        """Whether the next undo is the one that marks the game as assisted."""
        point = undo_point(self.match, self._automatic, self._opened_at)
        return point is not None and undo(self.match, point).record.assisted != self.record.assisted

    @property
    def can_redo(self) -> bool:
        return bool(self.match.undone) and not self._access.needs_reveal

    @property
    def resigning_seat(self) -> int | None:
        """Who would resign now: the only person, or the one whose turn it is. A solo game has no loser."""
        match = self.match
        if match.is_over or len(self.players) == 1:
            return None
        return match.to_move if match.hot_seat and self._access.person_must_act else match.lone_human

    def recent_events(self, moves: int) -> list[tuple[Event, ...]]:
        viewer, count = self.viewer, len(self.match.moves)
        recent = self.match.events(max(0, count - moves), count)
        return [self.game.events_for(events, viewer) for events in recent]

    def scripted_move(self) -> Move | None:
        """What the bot must play now, in a lesson."""
        return None

    def play(self, move: Move, frame: Frame[View, Event], automatic: bool = False) -> None:
        if self.can_act:
            self._play(move, frame.prompt, automatic)

    def keep_layout(self, layout: Json | None) -> None:
        if (layout or None) != self.record.layout:
            self._amend(self.match.amended(layout=layout or None))

    def mark_assisted(self) -> None:
        if (hinted := self.match.hinted()).record != self.record:
            self._amend(hinted)
            self.status_changed.emit()

    def reveal(self) -> None:
        if self._access.needs_reveal:
            self._show(SeatAccess(self.match, self.match.to_move))

    def conceal(self) -> None:
        """Put a hot-seat hand away until its owner asks again."""
        if self._access.revealed is not None:
            self._show(SeatAccess(self.match))

    def frame_shown(self, pause: bool = True) -> None:
        if not self._showing or self._closed:
            return
        self._showing = self.resumed = False
        self.shown.emit(self.frame)
        if self._access.bot_must_act:
            pace = "instant" if self.hurrying or not pause else self._preferences.current.bot_pace
            self.bots.start(self.match, pace, self.scripted_move())
        else:
            self.hurrying = False
        self.status_changed.emit()
        if self.match.is_over and not self._finish_told:
            self._finish_told = True
            self.finished.emit()

    def hurry(self) -> None:
        if self._access.bot_must_act and not self.hurrying:
            self.hurrying = True
            self.bots.end_pause()
            self.status_changed.emit()

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self.status_changed.emit()
            self.bots.carry_on()

    def close(self) -> None:
        """Stop for good; a bot's late reply is dropped."""
        self._closed = True
        self.bots.cancel()

    def set_stand_in(self, seat: int, level: str | None) -> None:
        self._become(self.match.with_stand_in(seat, level))

    def resign(self, seat: int) -> None:
        self._become(self.match.resigned(seat, _STAND_IN))

    def undo(self) -> None:
        if (
            point := undo_point(self.match, self._automatic, self._opened_at)
        ) is not None and not self._access.needs_reveal:
            self._become(undo(self.match, point))

    def redo(self) -> None:
        if self.can_redo:
            self._become(redo(self.match))

    def _play(self, move: Move, prompt: Prompt, automatic: bool = False) -> None:
        with suppress(StaleMoveError):  # such as the second click of a double click
            match, events = self.match.play(move, prompt)
            (self._automatic.add if automatic else self._automatic.discard)(len(self.match.moves))
            self._become(match, events)

    def _amend(self, match: Match[State, Move, View, Event]) -> None:
        """For what changes nothing on the table."""
        if not self._closed:
            self._access = SeatAccess(match, self._access.revealed)
            self.changed.emit(self.match)

    def _become(self, match: Match[State, Move, View, Event], events: tuple[Event, ...] = ()) -> None:
        self.bots.cancel()
        if match.record.challenge is not None:
            match = match.ended() if is_failed(match) else match
        self._access = self._access.at(match.amended(played=now()))
        self.changed.emit(self.match)
        self._show(self._access, events)

    def _view(self, match: Match[State, Move, View, Event], viewer: int | None) -> View:
        return self.game.view(match.state, viewer)

    def _show(self, access: SeatAccess, events: tuple[Event, ...] = ()) -> None:
        self._access, self._showing = access, True
        match, viewer = self.match, access.viewer
        view, seen = self._view(match, viewer), self.game.events_for(events, viewer)
        open_views = {seat: self._view(match, seat) for seat in access.open_seats}
        self.frame = Frame(len(match.moves), viewer, view, seen, match.prompt, open_views)
        self.frame_ready.emit(self.frame)
        self.status_changed.emit()
