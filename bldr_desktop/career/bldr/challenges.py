"""BLDR's measures, positions and head starts."""

from collections.abc import Callable, Iterator, Sequence

from attrs import evolve

from bldr_desktop.career.challenge_rules import SEAT, ChallengeRules, Measure
from bldr_desktop.rules.bldr.cards import OPENING_HAND, in_order, total
from bldr_desktop.rules.bldr.events import (
    Attacked,
    Blocked,
    Built,
    Discarded,
    Event,
    Exchanged,
    Robbed,
    TurnBegan,
    Wrecked,
)
from bldr_desktop.rules.bldr.exchange import Kind
from bldr_desktop.rules.bldr.position import from_position, read_position
from bldr_desktop.rules.bldr.setup import write_setup
from bldr_desktop.rules.bldr.state import State
from bldr_desktop.rules.game import Json

Events = Sequence[Event]


def _count(counts: Callable[[Event], bool], at_most: bool = False) -> Measure:
    return Measure(lambda state, events: sum(map(counts, events)), at_most)


def _rounds(state: State, events: Events) -> int:
    """Ending a turn uses up its round, so that a limit is passed before the rivals move."""
    return 1 + events.count(TurnBegan(SEAT + 1))


def _lead(state: State, events: Events) -> int:
    own, *others = (len(seat.built) for seat in state.seats)
    return own - max(others)


def _longest(events: Events, runs: bool) -> int:
    made = (event for event in events if isinstance(event, Exchanged) and event.seat == SEAT)
    return max((len(event.cards) for event in made if (event.reading.kind is Kind.RUN) == runs), default=0)


def _overpaid(state: State, events: Events) -> int:
    bought = (event for event in events if isinstance(event, Built) and event.seat == SEAT and event.money)
    return sum(total(event.money) - state.setup.rules(SEAT).price(event.piece) for event in bought)


def _pieces_by_turn(events: Events) -> Iterator[int]:
    built = 0
    for event in events:
        built = (
            0 if isinstance(event, TurnBegan) else built + (isinstance(event, Built) and event.seat == SEAT)
        )
        yield built


class _BldrChallenges:
    def __init__(self) -> None:
        self.measures = {
            "rounds": Measure(_rounds, at_most=True),
            "lead": Measure(_lead, only_rises=False),
            "run": Measure(lambda state, events: _longest(events, runs=True)),
            "set": Measure(lambda state, events: _longest(events, runs=False)),
            "overpaid": Measure(_overpaid, at_most=True),
            "pieces_in_a_turn": Measure(lambda state, events: max(_pieces_by_turn(events), default=0)),
            "exchanges": _count(lambda e: isinstance(e, Exchanged) and e.seat == SEAT, at_most=True),
            "discards": _count(lambda e: isinstance(e, Discarded) and e.seat == SEAT, at_most=True),
            "attacks": _count(lambda e: isinstance(e, Attacked) and e.seat == SEAT, at_most=True),
            "pieces_lost": _count(lambda e: isinstance(e, Wrecked) and e.owner == SEAT, at_most=True),
            "robberies": _count(lambda e: isinstance(e, Robbed) and e.thief == SEAT),
            "blocks": _count(lambda e: isinstance(e, Blocked) and e.seat == SEAT),
            "wrecks": Measure(_wrecks),
        }

    def options(self, rules: Json, players: int, remembered: Json) -> Json:
        return rules

    def from_position(self, options: Json, players: int, position: Json, seed: int) -> tuple[Json, State]:
        state = from_position(options | position, seed)
        if len(state.seats) != players:
            raise ValueError(
                f"the position has {len(state.seats)} seats, so it needs one rival fewer than that"
            )
        return write_setup(state.setup), state

    def with_head_start(self, state: State, head_start: Sequence[Json]) -> State:
        """Each share is a seat as in a position. Short hands of playing cards are filled from the pile."""
        position = {"seats": list(head_start), "turn": state.turn, "phase": "draw"}
        state = read_position(state.setup, position, state.seed)
        pile, seats = state.playing.draw, []
        for seat in state.seats:
            short = max(0, OPENING_HAND - len(seat.playing))
            seats.append(evolve(seat, playing=in_order(seat.playing + pile[:short])))
            pile = pile[short:]
        return evolve(state, seats=tuple(seats), playing=evolve(state.playing, draw=pile))


def _wrecks(state: State, events: Events) -> int:
    """Of rivals' pieces. A piece falls to whoever attacked last."""
    attacker, wrecks = None, 0
    for event in events:
        if isinstance(event, Attacked):
            attacker = event.seat
        wrecks += isinstance(event, Wrecked) and attacker == SEAT != event.owner
    return wrecks


CHALLENGES: ChallengeRules = _BldrChallenges()
