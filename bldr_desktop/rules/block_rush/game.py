"""Block Rush as the session, saves, replay and arena see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from bldr_desktop.rules.block_rush import moves, play, seat_view
from bldr_desktop.rules.block_rush.best_keys import solo_key
from bldr_desktop.rules.block_rush.events import Event, TurnScored
from bldr_desktop.rules.block_rush.moves import Move, Tick
from bldr_desktop.rules.block_rush.seat_view import View
from bldr_desktop.rules.block_rush.setup import (
    PACE_FOR_HELP,
    SEAT_COUNTS,
    read_setup,
    standard_setup,
    write_setup,
)
from bldr_desktop.rules.block_rush.snapshot import from_snapshot, to_snapshot
from bldr_desktop.rules.block_rush.state import State
from bldr_desktop.rules.game import Feat, Game, Json, Undo


class BlockRush:
    key = "block-rush"
    rules_version = 1
    seat_counts = SEAT_COUNTS
    has_secrets = False
    progress_unit = "points"

    parse_move = staticmethod(moves.parse_move)
    apply = staticmethod(play.apply)
    view = staticmethod(seat_view.view)
    open_view = staticmethod(seat_view.view)
    snapshot = staticmethod(to_snapshot)

    def setup(self, players: int, options: Mapping[str, Any]) -> Json:
        return write_setup(standard_setup(players, options))

    def help_options(self, levels: Sequence[str]) -> Json:
        return {"paces": [PACE_FOR_HELP[level].value for level in levels]}

    def is_plainly_forced(self, state: State) -> bool:
        return len(play.legal_moves(state)) == 1

    def rules_key(self, setup: Json) -> str:
        return read_setup(setup).rules_key

    def best_key(self, setup: Json) -> str | None:
        return solo_key(read_setup(setup))

    def start(self, setup: Json, seed: int) -> State:
        return play.start(read_setup(setup), seed)

    def restore(self, setup: Json, seed: int, snapshot: Json) -> State:
        return from_snapshot(read_setup(setup), seed, snapshot)

    def legal_moves(self, state: State) -> Sequence[Move]:
        return play.legal_moves(state)

    def seat_count(self, state: State) -> int:
        return state.setup.players

    def to_move(self, state: State) -> int:
        return state.to_move

    turn = to_move

    def round(self, state: State) -> int:
        return state.round

    def winners(self, state: State) -> tuple[int, ...]:
        return state.winners

    def progress(self, state: State) -> tuple[int, ...]:
        return state.scores

    def events_for(self, events: Sequence[Event], seat: int | None) -> tuple[Event, ...]:
        return tuple(events)

    def undo_kind(self, state: State, move: Move) -> Undo:
        # Every other move shows the die or a card, or would give time back.
        return Undo.PASSIVE if isinstance(move, Tick) else Undo.ASSISTED

    def feats(self, states: Sequence[State], moves: Sequence[Move]) -> tuple[Feat | None, ...]:
        """Each seat's best turn: its points, and the names of the cards finished in it."""
        best: dict[int, Feat] = {}
        for state, move in zip(states, moves, strict=False):
            for event in play.apply(state, move)[1]:
                if isinstance(event, TurnScored) and event.points:
                    feat = Feat(event.points, " ".join(card.name for card in event.cards))
                    best[event.seat] = max(best.get(event.seat, feat), feat, key=lambda f: f.worth)
        return tuple(best.get(seat) for seat in range(states[0].setup.players))


BLOCK_RUSH: Game[State, Move, View, Event] = BlockRush()
