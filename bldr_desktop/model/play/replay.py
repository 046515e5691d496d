"""Stepping through a game's moves."""

from typing import Generic

from attrs import evolve
from PySide6.QtCore import QObject, QTimer

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Record, new_id, now
from bldr_desktop.match.seat_access import SeatAccess
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.rules.game import Event, Move, State, View

STEP_PAUSE_MS = 450


class Replay(GameSource[Move, View, Event], Generic[State, Move, View, Event]):
    """A finished game can be seen through any eyes. One in progress keeps the `viewer` it was opened with."""

    def __init__(
        self, match: Match[State, Move, View, Event], viewer: int | None, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.match = match
        self.game = match.game
        self.viewer = viewer
        self.all_open = False
        self.playing = False
        self._pause = QTimer(self, singleShot=True, interval=STEP_PAUSE_MS)
        self._pause.timeout.connect(self._play_next)
        self.frame = self._frame(0, ())

    @property
    def record(self) -> Record:
        return self.match.record

    @property
    def length(self) -> int:
        return len(self.match.moves)

    @property
    def position(self) -> int:
        return self.frame.number

    @property
    def is_finished_game(self) -> bool:
        return self.match.is_over

    @property
    def can_play_on(self) -> bool:
        # A copy of a game in progress would show its players the cards to come.
        return self.is_finished_game and self.position < self.length

    def recent_events(self, moves: int) -> list[tuple[Event, ...]]:
        recent = self.match.events(max(0, self.position - moves), self.position)
        return [self._seen(events) for events in recent]

    def look_as(self, viewer: int | None, all_open: bool = False) -> None:
        if not self.is_finished_game:
            raise ValueError("a game in progress shows only what its viewer knew")
        self.viewer, self.all_open = viewer, all_open
        self._show(self.position, ())

    def seek(self, position: int) -> None:
        """Go to the moment after this many moves. One step forward is acted out."""
        position = max(0, min(self.length, position))
        if position != self.position:
            onward = position == self.position + 1
            self._show(position, self._seen(*self.match.events(position - 1, position)) if onward else ())

    def set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._pause.stop()
        self.status_changed.emit()
        if playing:
            self.seek(0 if self.position == self.length else self.position + 1)

    def frame_shown(self, pause: bool = True) -> None:
        if self.playing and self.position == self.length:
            self.set_playing(False)
        elif self.playing:
            # Moves with nothing to see, such as a clock's seconds, go by without a pause.
            self._pause.start(STEP_PAUSE_MS if self.frame.events else 0)

    def play_on(self) -> Match:
        """An assisted copy from this moment. It keeps the game's fingerprint, so the game counts once."""
        if not self.can_play_on:
            raise ValueError("only a moment within a finished game can be played on from")
        earlier = self.match.rewound(self.position)
        players = tuple(
            evolve(player, resigned=False, stand_in=None) if player.resigned else player
            for player in self.players
        )
        return earlier.amended(id=new_id(), assisted=True, title="", played=now(), players=players)

    def _play_next(self) -> None:
        self.seek(self.position + 1)

    def _seen(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        return events if self.all_open else self.game.events_for(events, self.viewer)

    def _frame(self, position: int, events: tuple[Event, ...]) -> Frame[View, Event]:
        look = self.game.open_view if self.all_open else self.game.view
        state = self.match.states[position]
        open_views = {seat: self.game.view(state, seat) for seat in SeatAccess(self.match).open_seats}
        return Frame(position, self.viewer, look(state, self.viewer), events, open_views=open_views)

    def _show(self, position: int, events: tuple[Event, ...]) -> None:
        self._pause.stop()
        self.frame = self._frame(position, events)
        self.frame_ready.emit(self.frame)
        self.status_changed.emit()
