"""The exchange table: what some playing cards are, and what they pay."""

from collections import Counter
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations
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


PAYOUTS: dict[int, dict[Kind, Reward]] = {
    2: {Kind.NUMBERS: Reward(1), Kind.FACES: Reward(2)},
    3: {Kind.NUMBERS: Reward(2), Kind.FACES: Reward(3), Kind.RUN: Reward(2)},
    4: {Kind.NUMBERS: Reward(3), Kind.FACES: Reward(4), Kind.RUN: Reward(3)},
    5: {Kind.NUMBERS: Reward(4), Kind.FACES: Reward(5), Kind.RUN: Reward(4)},
    6: {Kind.NUMBERS: Reward(pieces=1), Kind.FACES: Reward(pieces=2), Kind.RUN: Reward(5)},
}


@frozen
class Valid:
    kind: Kind
    ranks: Cards
    """The cards as they are read, lowest first, each wild as what it stands for."""
    wilds_as: Cards

    @property
    def reward(self) -> Reward:
        return PAYOUTS[len(self.ranks)][self.kind]


@frozen
class NotYet:
    """Any `needed` different cards of `ranks` would complete it, and so would wilds."""

    needed: int
    ranks: Cards


@frozen
class Wrong:
    reason: Reason


Verdict: TypeAlias = Valid | NotYet | Wrong


@lru_cache(maxsize=4096)
def judge(cards: Cards) -> Verdict:
    """The best reading of these cards, in any order."""
    if any(card > Card.WILD for card in cards):
        return Wrong(Reason.NOT_PLAYING_CARDS)
    if len(cards) > LONGEST:
        return Wrong(Reason.TOO_MANY)
    ranks = in_order(card for card in cards if card != Card.WILD)
    wilds = len(cards) - len(ranks)
    if len(cards) < min(PAYOUTS):
        return NotYet(min(PAYOUTS) - len(cards), ranks or RANKS)
    # Where cards read as a set and as a run, the set pays at least as much.
    if len(set(ranks)) <= 1:
        rank = ranks[0] if ranks else Card.CRANE
        return Valid(Kind.FACES if rank in FACES else Kind.NUMBERS, (rank,) * len(cards), (rank,) * wilds)
    if len(set(ranks)) < len(ranks):
        return Wrong(Reason.MIXED)
    return _judge_run(ranks, wilds)


def reading_of(cards: Cards) -> Valid:
    """For cards already known to be an exchange, such as those of a legal move."""
    reading = judge(cards)
    assert isinstance(reading, Valid)
    return reading


def _judge_run(ranks: Cards, wilds: int) -> Verdict:
    low, high = ranks[0], ranks[-1]
    if high - low >= LONGEST:
        wraps = high == Card.CRANE and low == Card.TWO
        return Wrong(Reason.NO_WRAP if wraps else Reason.TOO_FAR_APART)
    gaps = tuple(rank for rank in RANKS if low < rank < high and rank not in ranks)
    if len(gaps) > wilds:
        return NotYet(len(gaps) - wilds, gaps)
    length = len(ranks) + wilds
    if length < SHORTEST_RUN:
        return NotYet(1, tuple(rank for rank in RANKS if rank in (low - 1, high + 1)))
    top = min(low + length - 1, Card.CRANE)
    run = tuple(rank for rank in RANKS if top - length < rank <= top)
    return Valid(Kind.RUN, run, tuple(rank for rank in run if rank not in ranks))


@lru_cache(maxsize=1024)
def exchanges_in(hand: Cards) -> tuple[Cards, ...]:
    """Every distinct exchange that these playing cards hold, in canonical order."""
    copies = Counter(hand)
    wilds = copies.pop(Card.WILD, 0)
    found = {
        (rank,) * count + (Card.WILD,) * used
        for rank, held in copies.items()
        for count in range(1, held + 1)
        for used in range(wilds + 1)
        if 1 < count + used <= LONGEST
    }
    found.update((Card.WILD,) * used for used in range(2, min(wilds, LONGEST) + 1))
    ranks = sorted(copies)
    for start, low in enumerate(ranks):
        found.update(_runs_from(tuple(rank for rank in ranks[start:] if rank < low + LONGEST), wilds))
    return tuple(sorted(found))


@lru_cache(maxsize=1024)
def _runs_from(ranks: Cards, wilds: int) -> tuple[Cards, ...]:
    """The runs of these ranks and wilds whose lowest real card is the first."""
    candidates = (
        (ranks[0], *others, *(Card.WILD,) * used)
        for count in range(1, len(ranks))
        for others in combinations(ranks[1:], count)
        for used in range(wilds + 1)
    )
    return tuple(cards for cards in candidates if isinstance(judge(cards), Valid))
