"""Block Rush's measures, choices of cards, positions and head starts."""

from collections.abc import Callable, Iterator, Sequence

from attrs import evolve

from bldr_desktop.career.challenge_rules import SEAT, ChallengeRules, Measure
from bldr_desktop.rules.block_rush.blocks import UNIT
from bldr_desktop.rules.block_rush.cards import Badge, Card, parse_card
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.events import Event, Matched, Rejected, Rolled, TurnScored
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.setup import Pace
from bldr_desktop.rules.block_rush.state import State
from bldr_desktop.rules.fields import check_keys, listed, whole_number
from bldr_desktop.rules.game import Json

Events = Sequence[Event]

_HEAD_START_POINTS = range(100)
_SORTS: dict[str, Callable[[Card], bool]] = {
    "grey": lambda card: card.grey,
    "coloured": lambda card: not card.grey,
    "blue": lambda card: card.badge is Badge.BLUE,
    "red": lambda card: card.badge is Badge.RED,
    "small": lambda card: len(card.slots) <= 4,
    "big": lambda card: len(card.slots) >= 7,
    "tall": lambda card: card.height >= 7 * UNIT,
    "wide": lambda card: card.width >= 6 * UNIT,
}


def _built(events: Events) -> list[Card]:
    return [e.attempt.card for e in events if isinstance(e, Matched) and e.attempt.seat == SEAT]


def _turns(events: Events) -> list[TurnScored]:
    return [event for event in events if isinstance(event, TurnScored) and event.seat == SEAT]


def _seconds_by_card(events: Events) -> Iterator[int]:
    """An attempt begins at the clock's last tick, so a card's time is counted from the card before."""
    turned_ms = 0
    for event in events:
        if isinstance(event, Rolled):
            turned_ms = 0
        elif isinstance(event, Matched | Rejected):
            if isinstance(event, Matched) and event.attempt.seat == SEAT:
                yield -((turned_ms - event.attempt.to_ms) // 1000)
            turned_ms = event.attempt.to_ms


def _lead(state: State, events: Events) -> int:
    own, *others = state.scores
    return own - max(others, default=0)


def _rejects(state: State, events: Events) -> int:
    return sum(isinstance(event, Rejected) and event.attempt.seat == SEAT for event in events)


class _BlockRushChallenges:
    def __init__(self) -> None:
        self.measures = {
            "points": Measure(lambda state, events: state.scores[SEAT]),
            "lead": Measure(_lead, only_rises=False),
            "cards": Measure(lambda state, events: len(_built(events))),
            "hard_cards": Measure(lambda state, events: sum(card.points == 3 for card in _built(events))),
            "best_turn": Measure(lambda state, events: max((t.points for t in _turns(events)), default=0)),
            "worst_turn": Measure(
                lambda state, events: min((t.points for t in _turns(events)), default=None), only_rises=False
            ),
            "fastest": Measure(
                lambda state, events: min(_seconds_by_card(events), default=None),
                at_most=True,
                only_rises=False,
            ),
            "rejects": Measure(_rejects, at_most=True),
        }

    def options(self, rules: Json, players: int, remembered: Json) -> Json:
        """`only` picks cards from the classic deck. A player who needs more time keeps their pace."""
        options = {key: value for key, value in rules.items() if key != "only"}
        if "only" in rules:
            options["cards"] = _cards_that_are(listed(rules["only"], "only"))
        paces = remembered.get("paces")
        if isinstance(paces, list) and paces and paces[SEAT] in [pace.value for pace in Pace]:
            options.setdefault("paces", [paces[SEAT], *[Pace.NORMAL.value] * (players - 1)])
        return options

    def from_position(self, options: Json, players: int, position: Json, seed: int) -> tuple[Json, State]:
        """A position is written as in a save's snapshot."""
        setup = BLOCK_RUSH.setup(players, options)
        return setup, BLOCK_RUSH.restore(setup, seed, position)

    def with_head_start(self, state: State, head_start: Sequence[Json]) -> State:
        for share in head_start:
            check_keys(share, "a seat's head start", optional=("points",))
        points = (whole_number(share.get("points", 0), "points", _HEAD_START_POINTS) for share in head_start)
        return evolve(state, scores=tuple(points))


def _cards_that_are(sorts: Sequence[object]) -> list[str]:
    wanted = {str(sort).strip().lower() for sort in sorts}
    if not wanted <= _SORTS.keys():
        raise ValueError(f"'only' takes any of {', '.join(_SORTS)}")
    lines = [line for line in DECK if all(_SORTS[sort](parse_card(line)) for sort in wanted)]
    if not lines:
        raise ValueError(f"no card is {' and '.join(sorted(wanted))}")
    return lines


CHALLENGES: ChallengeRules = _BlockRushChallenges()
