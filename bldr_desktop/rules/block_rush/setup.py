"""What a game is played with: its seats, variant, times and cards."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar

from attrs import frozen

from bldr_desktop.rules.block_rush.cards import Badge, Card, parse_card
from bldr_desktop.rules.block_rush.deck import DECK, classic_cards
from bldr_desktop.rules.fields import checked, flag, listed, tidy_title, whole_number
from bldr_desktop.rules.game import Json

SEAT_COUNTS = range(1, 5)
TEAM_SEAT_COUNTS = range(2, 6)
"""One seat more, so that four people can have a rival."""
ROUND_COUNTS = range(1, 5)
PRINTED_ROUNDS = 4
SHORT_STACK = 15
DIE_SECONDS = (40, 60, 80)
MAX_CARDS = 500
HANDICAPS = range(25, 1001)
NO_HANDICAP = 100
FRESH = "fresh"
OWN = "own/"
"""The `deck` of a set-up is `FRESH`, or this followed by the name of a player's deck."""
OWN_ID = "deck/"
"""The rules key of a game with one of the player's decks is this followed by the deck's id."""
CUSTOM = "custom"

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
PACE_FOR_HELP = {"none": Pace.NORMAL, "some": Pace.RELAXED, "lot": Pace.SLOW}


class RulesKey(NamedTuple):
    """What keeps games apart in the statistics. As text it reads like `team 2-rounds fresh`."""

    team: bool
    rounds: int
    handicap: bool
    deck: str

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.match(r"(team ?)?(?:(\d)-rounds ?)?(handicap ?)?", text)
        assert found is not None
        return cls(bool(found[1]), int(found[2] or PRINTED_ROUNDS), bool(found[3]), text[found.end() :])

    def __str__(self) -> str:
        rounds = f"{self.rounds}-rounds" * (self.rounds != PRINTED_ROUNDS)
        return " ".join(filter(None, ("team" * self.team, rounds, "handicap" * self.handicap, self.deck)))


@frozen
class Setup:
    variant: Variant
    first: int
    paces: tuple[Pace, ...]
    beginners: tuple[bool, ...]
    die_seconds: tuple[int, ...]
    pace_percent: tuple[tuple[Pace, int], ...]
    handicaps: tuple[int, ...]
    """For each seat, the percentage of its time that it gets."""
    cards: tuple[Card, ...]
    deck: str
    """Where the cards came from, if they are not the classic ones."""
    rounds: int = PRINTED_ROUNDS
    team: tuple[int, ...] = ()
    """The seats that add up their points against those of all the others. Empty if each plays alone."""
    repeat_cards: bool = False
    """A builder whose stack runs out goes on with the cards that are used, so that a small deck lasts."""
    deck_id: str = ""
    """Of one of the player's own decks."""

    @cached_property
    def limits_ms(self) -> tuple[tuple[int, ...], ...]:
        """For each seat, the time that each face of the die gives."""
        percent = dict(self.pace_percent)
        return tuple(
            tuple(_handicapped(seconds * percent[pace] * 10, handicap) for seconds in self.die_seconds)
            for pace, handicap in zip(self.paces, self.handicaps, strict=True)
        )

    @property
    def has_handicaps(self) -> bool:
        return any(handicap != NO_HANDICAP for handicap in self.handicaps)

    @property
    def rules_key(self) -> str:
        """Empty for the classic deck and times. All fresh decks share one key, as they are equally hard."""
        return str(RulesKey(bool(self.team), self.rounds, self.has_handicaps, self.deck_key))

    @property
    def deck_key(self) -> str:
        classic = self.cards == classic_cards() and self.die_seconds == DIE_SECONDS
        return OWN_ID + self.deck_id if self.deck_id else self.deck or ("" if classic else CUSTOM)

    @property
    def players(self) -> int:
        return len(self.paces)

    @property
    def turns(self) -> int:
        return self.rounds * self.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together: the team and then its rivals, or else each seat alone."""
        if not self.team:
            return tuple((seat,) for seat in range(self.players))
        return self.team, tuple(seat for seat in range(self.players) if seat not in self.team)

    def stacks(self) -> tuple[tuple[Card, ...], ...]:
        """The cards of each stack, before shuffling."""
        if self.variant is not Variant.NOVICE:
            return (self.cards,)
        return tuple(tuple(card for card in self.cards if card.badge is badge) for badge in Badge)

    def stack_of(self, seat: int) -> int:
        return int(self.variant is Variant.NOVICE and not self.beginners[seat])

    def worth(self, card: Card) -> int:
        return 1 if self.variant is Variant.NOVICE else card.points


def standard_setup(players: int, options: Mapping[str, Any]) -> Setup:
    """Today's times and cards, but for what the options say."""
    _seat_count(players, options)
    standard = {
        "variant": Variant.STANDARD.value,
        "first": 0,
        "paces": [Pace.NORMAL.value] * players,
        "beginners": [False] * players,
        "die_seconds": DIE_SECONDS,
        "pace_percent": {pace.value: percent for pace, percent in PACE_PERCENT.items()},
        "cards": DECK,
    }
    for name in options:
        if name not in (*standard, "handicaps", "deck", "deck_id", "rounds", "team", "repeat_cards"):
            raise ValueError(f"Block Rush has no option {name!r}")
    if options.get("deck") and "cards" not in options:
        raise ValueError("deck only says where the cards came from, so it needs the option cards")
    return read_setup({"players": players, **standard, **options})


def write_setup(setup: Setup) -> Json:
    return {
        "players": setup.players,
        "variant": setup.variant.value,
        "first": setup.first,
        "paces": [pace.value for pace in setup.paces],
        "beginners": list(setup.beginners),
        "die_seconds": list(setup.die_seconds),
        "pace_percent": {pace.value: percent for pace, percent in setup.pace_percent},
        "cards": [card.line() for card in setup.cards],
        **({"handicaps": list(setup.handicaps)} if setup.has_handicaps else {}),
        **({"deck": setup.deck} if setup.deck else {}),
        **({"rounds": setup.rounds} if setup.rounds != PRINTED_ROUNDS else {}),
        **({"team": list(setup.team)} if setup.team else {}),
        **({"repeat_cards": True} if setup.repeat_cards else {}),
        **({"deck_id": setup.deck_id} if setup.deck_id else {}),
    }


def read_setup(written: Json) -> Setup:
    players = _seat_count(written.get("players"), written)
    variant = named(Variant, written.get("variant"))
    if variant is Variant.EXPERT and players < 2:
        raise ValueError("the expert variant needs at least two players")
    team = _team(written.get("team", []), players)
    if variant is Variant.EXPERT and team:
        raise ValueError(
            "a team cannot play the expert variant, in which partners could pass each other points"
        )
    paces = tuple(named(Pace, pace) for pace in entries(written, "paces", players))
    percent = written.get("pace_percent")
    if not isinstance(percent, dict):
        raise ValueError("pace_percent must give a number for each pace")
    handicaps = entries(written, "handicaps", players) if "handicaps" in written else [NO_HANDICAP] * players
    return Setup(
        variant=variant,
        first=whole_number(written.get("first"), "the first seat", range(players)),
        paces=paces,
        beginners=tuple(flag(each, "a beginner's entry") for each in entries(written, "beginners", players)),
        die_seconds=tuple(
            whole_number(face, "a time on the die", range(1, 3601))
            for face in entries(written, "die_seconds", 3)
        ),
        pace_percent=tuple(
            (pace, whole_number(percent.get(pace.value), f"the {pace.value} pace", range(1, 1001)))
            for pace in Pace
            if pace in paces or pace.value in percent
        ),
        handicaps=tuple(whole_number(each, "a handicap", HANDICAPS) for each in handicaps),
        cards=_cards(listed(written.get("cards"), "cards")),
        deck=_deck(written.get("deck", "")),
        rounds=whole_number(written.get("rounds", PRINTED_ROUNDS), "the number of rounds", ROUND_COUNTS),
        team=team,
        repeat_cards=flag(written.get("repeat_cards", False), "repeat_cards"),
        deck_id=tidy_title(checked(written.get("deck_id", ""), "deck_id", str)),
    )


def _seat_count(players: object, options: Mapping[str, Any]) -> int:
    counts = TEAM_SEAT_COUNTS if options.get("team") else SEAT_COUNTS
    return whole_number(players, "the number of players", counts)


def _team(seats: object, players: int) -> tuple[int, ...]:
    team = {whole_number(seat, "a seat of the team", range(players)) for seat in listed(seats, "team")}
    if len(team) == players:
        raise ValueError("the team needs a rival: leave at least one seat out of it")
    return tuple(sorted(team))


def _handicapped(ms: int, percent: int) -> int:
    return ms if percent == NO_HANDICAP else max(1, (ms * percent + 50_000) // 100_000) * 1000


def _deck(value: object) -> str:
    if isinstance(value, str) and value.startswith(OWN):
        return OWN + tidy_title(value.removeprefix(OWN))
    if value not in ("", FRESH):
        raise ValueError(f"deck says where the cards came from: {FRESH}, or {OWN} and a name")
    return str(value)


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
