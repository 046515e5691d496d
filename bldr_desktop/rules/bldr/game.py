"""BLDR as the session, the saves and the arena see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from bldr_desktop.rules.bldr.cards import SEAT_COUNTS
from bldr_desktop.rules.bldr.deal import deal
from bldr_desktop.rules.bldr.events import Drew, Event, events_for
from bldr_desktop.rules.bldr.legal import legal_moves
from bldr_desktop.rules.bldr.moves import Buy, Discard, Exchange, Move, Take, Wreck, parse_move
from bldr_desktop.rules.bldr.play import apply
from bldr_desktop.rules.bldr.position import read_position, write_position
from bldr_desktop.rules.bldr.seat_view import View, open_view, view
from bldr_desktop.rules.bldr.setup import read_setup, standard_setup, write_setup
from bldr_desktop.rules.bldr.state import State
from bldr_desktop.rules.fields import check_keys, whole_number
from bldr_desktop.rules.game import Feat, Game, Json, Undo

WITH_PERKS = "perks"
"""Ends the rules key of a game in which any seat has a perk."""


class _Bldr:
    key = "bldr"
    rules_version = 1
    seat_counts = SEAT_COUNTS
    has_secrets = True
    progress_unit = "pieces"

    parse_move = staticmethod(parse_move)
    legal_moves = staticmethod(legal_moves)
    apply = staticmethod(apply)
    view = staticmethod(view)
    open_view = staticmethod(open_view)
    events_for = staticmethod(events_for)

    def setup(self, players: int, options: Mapping[str, Any]) -> Json:
        return write_setup(standard_setup(players, options))

    def help_options(self, levels: Sequence[str]) -> Json:
        # A head start changes the rules, so it is given only where the players set the table themselves.
        return {}

    def is_plainly_forced(self, state: State) -> bool:
        if state.attack is None:
            return False
        needed = state.setup.rules(state.to_move).police_to_stop(state.attack.card)
        return len(state.seats[state.to_move].action) < needed

    def rules_key(self, setup: Json) -> str:
        read = read_setup(setup)
        return " ".join(filter(None, (read.house_rules.key(), WITH_PERKS if any(read.perks) else "")))

    def best_key(self, setup: Json) -> str | None:
        return None

    def start(self, setup: Json, seed: int) -> State:
        return deal(read_setup(setup), seed)

    def seat_count(self, state: State) -> int:
        return len(state.seats)

    def turn(self, state: State) -> int:
        return state.turn

    def to_move(self, state: State) -> int:
        return state.to_move

    def round(self, state: State) -> int:
        return state.round

    def winners(self, state: State) -> tuple[int, ...]:
        return () if state.winner is None else (state.winner,)

    def progress(self, state: State) -> tuple[int, ...]:
        return tuple(len(seat.built) for seat in state.seats)

    def undo_kind(self, state: State, move: Move) -> Undo:
        match move:
            case Discard():
                return Undo.FREE
            case Wreck(target) if target == state.turn:
                return Undo.FREE
            case Buy() | Take() | Exchange():
                # An exchange for a piece draws nothing, and a perk can make a purchase draw.
                drew = any(isinstance(event, Drew) for event in apply(state, move)[1])
                return Undo.ASSISTED if drew else Undo.FREE
        return Undo.ASSISTED

    def feats(self, states: Sequence[State], moves: Sequence[Move]) -> tuple[Feat | None, ...]:
        made: list[list[Feat]] = [[] for _ in states[0].seats]
        for state, move in zip(states, moves, strict=False):
            if isinstance(move, Exchange):
                reading = state.setup.rules(state.turn).reading(move.cards)
                made[state.turn].append(Feat(reading.reward.worth, str(move)))
        return tuple(max(feats, key=lambda feat: feat.worth, default=None) for feats in made)

    def snapshot(self, state: State) -> Json:
        return {
            "position": write_position(state),
            "turns_played": state.turns_played,
            "counter": state.counter,
        }

    def restore(self, setup: Json, seed: int, snapshot: Json) -> State:
        check_keys(snapshot, "the snapshot", ("position", "turns_played", "counter"))
        return evolve(
            read_position(read_setup(setup), snapshot["position"], seed),
            turns_played=whole_number(snapshot["turns_played"], "turns_played"),
            counter=whole_number(snapshot["counter"], "counter"),
        )


BLDR: Game[State, Move, View, Event] = _Bldr()
