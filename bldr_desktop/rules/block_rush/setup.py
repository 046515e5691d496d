"""What a game is played with: its seats, variant, times and cards."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, TypeVar

from attrs import frozen

from bldr_desktop.rules.block_rush.cards import Badge, Card, parse_card
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.fields import flag, listed, whole_number
from bldr_desktop.rules.game import Json

SEAT_COUNTS = range(1, 5)
TURNS_EACH = 4
SHORT_STACK = 15
DIE_SECONDS = (40, 60, 80)
MAX_CARDS = 500

E = TypeVar("E", bound=Enum)


class Variant(Enum):
    STANDARD = "standard"
    EXPERT = "expert"
    NOVICE = "novice"


class Pace(Enum):
    NORMAL = "normal"
    RELAXED = "relaxed"
    SLOW = "slow"


PACE_PERCENT = {Pace.NORMAL: 100, Pace.RELAXED: 150, Pace.SLOW: 300}


@frozen
class Setup:
    variant: Variant
    first: int
    paces: tuple[Pace, ...]
    beginners: tuple[bool, ...]
    limits_ms: tuple[tuple[int, ...], ...]
    """For each seat, the time that each face of the die gives."""
    cards: tuple[Card, ...]

    @property
    def players(self) -> int:
        return len(self.paces)

    def stacks(self) -> tuple[tuple[Card, ...], ...]:
        """The cards of each stack, before shuffling."""
        if self.variant is not Variant.NOVICE:
            return (self.cards,)
        return tuple(tuple(card for card in self.cards if card.badge is badge) for badge in Badge)

    def stack_of(self, seat: int) -> int:
        return int(self.variant is Variant.NOVICE and not self.beginners[seat])

    def worth(self, card: Card) -> int:
        return 1 if self.variant is Variant.NOVICE else card.points


def write_setup(players: int, options: Mapping[str, Any]) -> Json:
    """The set-up as it is saved, with today's times and cards."""
    whole_number(players, "the number of players", SEAT_COUNTS)
    written = {
        "players": players,
        "variant": Variant.STANDARD.value,
        "first": 0,
        "paces": [Pace.NORMAL.value] * players,
        "beginners": [False] * players,
        "die_seconds": list(DIE_SECONDS),
        "pace_percent": {pace.value: percent for pace, percent in PACE_PERCENT.items()},
        "cards": list(DECK),
    }
    for name, value in options.items():
        if name not in written or name == "players":
            raise ValueError(f"Block Rush has no option {name!r}")
        written[name] = list(value) if isinstance(value, tuple) else value
    read_setup(written)
    return written


def read_setup(written: Json) -> Setup:
    players = whole_number(written.get("players"), "the number of players", SEAT_COUNTS)
    variant = named(Variant, written.get("variant"))
    if variant is Variant.EXPERT and players < 2:
        raise ValueError("the expert variant needs at least two players")
    paces = tuple(named(Pace, pace) for pace in entries(written, "paces", players))
    seconds = [
        whole_number(s, "a time on the die", range(1, 3601)) for s in entries(written, "die_seconds", 3)
    ]
    percent = written.get("pace_percent")
    if not isinstance(percent, dict):
        raise ValueError("pace_percent must give a number for each pace")
    stretches = [
        whole_number(percent.get(pace.value), f"the {pace.value} pace", range(1, 1001)) for pace in paces
    ]
    return Setup(
        variant=variant,
        first=whole_number(written.get("first"), "the first seat", range(players)),
        paces=paces,
        beginners=tuple(flag(each, "a beginner's entry") for each in entries(written, "beginners", players)),
        limits_ms=tuple(tuple(face * stretch * 10 for face in seconds) for stretch in stretches),
        cards=_cards(listed(written.get("cards"), "cards")),
    )


def _cards(lines: Sequence[object]) -> tuple[Card, ...]:
    if not 1 <= len(lines) <= MAX_CARDS:
        raise ValueError(f"a game needs 1 to {MAX_CARDS} cards")
    cards = tuple(parse_card(str(line)) for line in lines)
    if len({card.name for card in cards}) < len(cards):
        raise ValueError("two cards have the same name")
    return cards


def named(kind: type[E], value: object) -> E:
    for member in kind:
        if member.value == value:
            return member
    raise ValueError(f"the {kind.__name__.lower()} must be one of {', '.join(m.value for m in kind)}")


def entries(written: Json, key: str, length: int) -> Sequence[Any]:
    if len(items := listed(written.get(key), key)) != length:
        raise ValueError(f"{key} must have {length} entries")
    return items
