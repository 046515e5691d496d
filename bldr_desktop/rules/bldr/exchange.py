"""The exchange table: what some playing cards are, and what they pay."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from attrs import frozen

from bldr_desktop.rules.bldr.cards import FACES, RANKS, Card, Cards, in_order
from bldr_desktop.rules.bldr.reasons import Reason

LONGEST = 6
SHORTEST_RUN = 3
PIECE_WORTH = 6


class Kind(Enum):
    NUMBERS = auto()
    FACES = auto()
    RUN = auto()


@frozen
class Reward:
    action_cards: int = 0
    pieces: int = 0

    @property
    def worth(self) -> int:
        """In action cards, for comparing rewards."""
        return self.action_cards + PIECE_WORTH * self.pieces

    def plus(self, action_cards: int) -> "Reward":
        return Reward(max(self.action_cards + action_cards, 0), self.pieces) if action_cards else self


PAYOUTS: dict[int, dict[Kind, Reward]] = {
    2: {Kind.NUMBERS: Reward(1), Kind.FACES: Reward(2)},
    3: {Kind.NUMBERS: Reward(2), Kind.FACES: Reward(3), Kind.RUN: Reward(2)},
    4: {Kind.NUMBERS: Reward(3), Kind.FACES: Reward(4), Kind.RUN: Reward(3)},
    5: {Kind.NUMBERS: Reward(4), Kind.FACES: Reward(5), Kind.RUN: Reward(4)},
    6: {Kind.NUMBERS: Reward(pieces=1), Kind.FACES: Reward(pieces=2), Kind.RUN: Reward(5)},
}


_RUN_OF_TWO = Reward(1)


@frozen(cache_hash=True)
class Shapes:
    """What makes an exchange. The defaults are the printed game."""

    wilds: Cards = (Card.WILD,)
    shortest_run: int = SHORTEST_RUN
    runs_wrap: bool = False
    runs_skip: bool = False
    machines_mix: bool = False
    """Whether machines make a set although they differ."""


PRINTED = Shapes()


@frozen
class Valid:
    kind: Kind
    ranks: Cards
    """The cards as they are read, from the first of a run to its last, each wild as what it stands for."""
    wilds_as: Cards
    reward: Reward


@frozen
class NotYet:
    """`needed` more cards, from among `ranks` or wilds, could complete it."""

    needed: int
    ranks: Cards


@frozen
class Wrong:
    reason: Reason


Verdict: TypeAlias = Valid | NotYet | Wrong
Pattern: TypeAlias = tuple[Kind, Cards]
"""An exchange without wilds."""


@frozen(eq=False)
class _Part:
    """Some of a pattern's cards."""

    cards: Cards
    wilds_needed: set[int]
    """Each number of wilds that makes them an exchange."""
    larger: dict[Card, "_Part"]


def table_reward(kind: Kind, length: int) -> Reward:
    return PAYOUTS[length].get(kind, _RUN_OF_TWO)


@lru_cache(maxsize=4096)
def judge(cards: Cards, shapes: Shapes = PRINTED) -> Verdict:
    """The best reading of these cards, in any order, before any perk changes what it pays."""
    if any(card > Card.WILD for card in cards):
        return Wrong(Reason.NOT_PLAYING_CARDS)
    if len(cards) > LONGEST:
        return Wrong(Reason.TOO_MANY)
    if found := readings(cards, shapes):
        return max(found, key=lambda reading: reading.reward.worth)
    plain = _plain(cards, shapes)
    if longer := [ranks for _, ranks in patterns_with(shapes).get(plain, ()) if len(ranks) > len(cards)]:
        shortest = min(map(len, longer))
        missing = {rank for ranks in longer if len(ranks) == shortest for rank in _beyond(ranks, plain)}
        return NotYet(shortest - len(cards), in_order(missing))
    if len(set(plain)) < len(plain):
        return Wrong(Reason.MIXED)
    wraps = not shapes.runs_wrap and (plain[0], plain[-1]) == (Card.TWO, Card.CRANE)
    return Wrong(Reason.NO_WRAP if wraps else Reason.TOO_FAR_APART)


@lru_cache(maxsize=8192)
def readings(cards: Cards, shapes: Shapes) -> tuple[Valid, ...]:
    """Every way to read the cards as an exchange: sets before runs, and high before low."""
    plain = _plain(cards, shapes)
    return tuple(
        Valid(kind, ranks, _beyond(ranks, plain), table_reward(kind, len(ranks)))
        for kind, ranks in patterns_with(shapes).get(plain, ())
        if len(ranks) == len(cards)
    )


@lru_cache(maxsize=1024)
def exchanges_in(hand: Cards, shapes: Shapes = PRINTED) -> tuple[Cards, ...]:
    """Every distinct exchange that these playing cards hold, in canonical order."""
    parts, wilds, last = [_empty_part(shapes)], [], None
    for card in sorted(hand):
        if card in shapes.wilds:
            wilds.append(card)
            continue
        if card != last:
            grown, last = parts, card
        # Another copy of a card only joins the parts that took the copy before it.
        grown = [part.larger[card] for part in grown if card in part.larger]
        parts += grown
    found = [part.cards for part in parts if 0 in part.wilds_needed]
    for count in range(1, len(wilds) + 1):
        for used in set(combinations(wilds, count)):
            found += [in_order(part.cards + used) for part in parts if count in part.wilds_needed]
    return tuple(sorted(found))


@lru_cache(maxsize=32)
def patterns_with(shapes: Shapes) -> dict[Cards, list[Pattern]]:
    """For any cards but wilds, in canonical order, the patterns that hold them."""
    found: dict[Cards, list[Pattern]] = defaultdict(list)
    for pattern in (*_sets(shapes), *_runs(shapes)):
        ranks = in_order(pattern[1])
        for part in {part for count in range(len(ranks) + 1) for part in combinations(ranks, count)}:
            found[part].append(pattern)
    return dict(found)


@lru_cache(maxsize=32)
def _empty_part(shapes: Shapes) -> _Part:
    """From which every other part is reached, a card at a time in canonical order."""
    parts = {
        cards: _Part(cards, {len(ranks) - len(cards) for _, ranks in holders}, {})
        for cards, holders in patterns_with(shapes).items()
    }
    for cards, part in parts.items():
        if cards:
            parts[cards[:-1]].larger[cards[-1]] = part
    return parts[()]


def _sets(shapes: Shapes) -> Iterator[Pattern]:
    for length in PAYOUTS:
        for rank in reversed(RANKS):
            yield Kind.FACES if rank in FACES else Kind.NUMBERS, (rank,) * length
        if shapes.machines_mix:
            mixes = combinations_with_replacement(FACES, length)
            yield from ((Kind.FACES, ranks) for ranks in mixes if ranks[0] != ranks[-1])


def _runs(shapes: Shapes) -> Iterator[Pattern]:
    ladder = RANKS * 2 if shapes.runs_wrap else RANKS
    for skipped in range(1 + shapes.runs_skip):
        for length in range(shapes.shortest_run, LONGEST + 1):
            for first in reversed(range(min(len(RANKS), len(ladder) - length - skipped + 1))):
                span = ladder[first : first + length + skipped]
                if skipped:
                    yield from ((Kind.RUN, span[:gap] + span[gap + 1 :]) for gap in range(1, length))
                else:
                    yield Kind.RUN, span


def _plain(cards: Cards, shapes: Shapes) -> Cards:
    """Those that are not wild."""
    return in_order([card for card in cards if card not in shapes.wilds])


def _beyond(ranks: Cards, held: Cards) -> Cards:
    return tuple((Counter(ranks) - Counter(held)).elements())
