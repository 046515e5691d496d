"""What playing cards are worth to a seat whose perks change its exchanges, in action cards.

`hand_table` has solved that for the printed game only. Here a hand is worth its best split into groups, and
a group, which is any part of an exchange, is worth what it pays or what a few more draws may make of it.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.rules.bldr.cards import FACES, MAKE_UP, RANKS, Card, Cards
from bldr_desktop.rules.bldr.exchange import LONGEST, Pattern, Shapes, patterns_with
from bldr_desktop.rules.bldr.perks.actives import LuckyDip, Magnet, Periscope, Scrapyard, StepLadder
from bldr_desktop.rules.bldr.perks.perk import Lay, Moment
from bldr_desktop.rules.bldr.seat_rules import SeatRules

ACTION_CARD = 25
"""What one is worth on average, in millions."""
DRAWS_AHEAD = 9
KEPT = 0.75
"""The share of a card's usual yield that it keeps while it is part of no exchange."""
FRESH = 1.1
"""What a card is worth by itself, in that unit. Its usual yield is chosen to make this true."""
LARGEST_SPLIT = 12
"""A larger hand is split as two, which bounds the work."""

_PIECE_FOR_A_CARD = 28
"""The millions of a free piece that are as good as an action card, which may also attack or defend."""
_ROUNDS_OF_SOLVING = 6
_MOST_REMEMBERED = 20_000
_MORE_DRAWS = {LuckyDip: 1, Periscope: 3, Scrapyard: 2, StepLadder: 3}
_MAGNET_PULL = 0.12
_WILD = len(RANKS)
_BITS = 4
_MASK = (1 << _BITS) - 1


class Split(NamedTuple):
    worth: float
    cash: float
    exchanges: tuple[Cards, ...]
    """The groups that pay already, which make up the cash."""


class _Groups(NamedTuple):
    """Every group under some shapes. A hand or a group is packed into an int, four bits to a rank."""

    packed: list[int]
    copies: NDArray[np.int_]
    larger: NDArray[np.int_]
    """`[group, rank]` is the group with one such card more, or 0, the empty group, if there is none."""
    branches: list[list[tuple[int, int]]]
    """The same as (shift, group), for ranks from the group's highest on, so that each is reached once."""
    patterns: list[Pattern]
    reads_as: NDArray[np.int_]
    """Rows of a group and a pattern that it completes."""


class HandWorth:
    def __init__(self, rules: SeatRules) -> None:
        self._groups = groups = _groups(rules.shapes)
        self._units = {card: 1 << _BITS * _column(card, rules.shapes) for card in (*RANKS, Card.WILD)}
        self.piece = sum(rules.prices) / len(rules.prices) / _PIECE_FOR_A_CARD
        pays = [self._pay(rules, Lay(*pattern)) for pattern in groups.patterns]
        cash = np.zeros(len(groups.packed))
        np.maximum.at(cash, groups.reads_as[:, 0], np.array(pays)[groups.reads_as[:, 1]])
        self._cash: list[float] = cash.tolist()
        self.usual_yield, worths = _solve(rules, cash)
        """The action cards that a playing card brings in."""
        self.fresh_card = FRESH * self.usual_yield
        self._worth: list[float] = worths.round(6).tolist()
        self._known: dict[int, tuple[float, int]] = {0: (0.0, 0)}

    def worth(self, hand: Cards) -> float:
        return sum(self._best(part)[0] for part in self._parts(hand))

    def split(self, hand: Cards) -> Split:
        worth, cash, exchanges = 0.0, 0.0, []
        for part in self._parts(hand):
            worth += self._best(part)[0]
            while part:
                group = self._known[part][1]
                part -= self._groups.packed[group]
                if self._cash[group]:
                    cash += self._cash[group]
                    exchanges.append(_cards(self._groups.packed[group]))
        return Split(worth, cash, tuple(exchanges))

    def _parts(self, hand: Cards) -> list[int]:
        if len(self._known) > _MOST_REMEMBERED:
            self._known = {0: (0.0, 0)}
        if len(hand) > LARGEST_SPLIT:
            return self._parts(hand[: len(hand) // 2]) + self._parts(hand[len(hand) // 2 :])
        return [sum(map(self._units.__getitem__, hand))]

    def _best(self, hand: int) -> tuple[float, int]:
        """The worth of the best split, and the group that has the lowest card in it."""
        if found := self._known.get(hand):
            return found
        branches, worths, known = self._groups.branches, self._worth, self._known
        rank = ((hand & -hand).bit_length() - 1) // _BITS
        best, open_ends = (-1.0, 0), [(branches[0][rank][1], hand - (1 << rank * _BITS))]
        for group, rest in open_ends:
            worth = worths[group] + (known.get(rest) or self._best(rest))[0]
            if worth > best[0]:
                best = worth, group
            for shift, larger in branches[group]:
                if rest >> shift & _MASK:
                    open_ends.append((larger, rest - (1 << shift)))
        known[hand] = best
        return best

    def _pay(self, rules: SeatRules, lay: Lay) -> float:
        reward, moment = rules.reward(lay)[0], Moment(rules, 1, (), (), (), (), ())
        effects = [perk.on_exchange(moment, lay, ()) for perk in rules.perks]
        drawn = sum(effect.playing_cards for effect in effects if effect)
        return (
            reward.action_cards + self.piece * reward.pieces * (1 - 0.1 * (reward.pieces > 1)) + 0.6 * drawn
        )


def _solve(rules: SeatRules, cash: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
    """The average card's usual yield, and each group's worth. Growing by a card costs its rank's yield."""
    groups, deck = _groups(rules.shapes), _deck(rules.shapes)
    odds = np.maximum(deck - groups.copies, 0) / (deck.sum() - LONGEST)
    odds[:, _WILD] /= 3  # every other group wants a wild too
    if any(isinstance(perk, Magnet) for perk in rules.perks):
        numbers = slice(len(RANKS) - len(FACES))
        odds[:, numbers] += _MAGNET_PULL * (groups.copies * odds)[:, numbers].astype(bool)
    odds[0] = 0
    draws = DRAWS_AHEAD + sum(_MORE_DRAWS.get(type(perk), 0) for perk in rules.perks)
    usual = np.array([0.75] * _WILD + [1.3])
    for _ in range(_ROUNDS_OF_SOLVING):
        worth = np.maximum(cash, KEPT * groups.copies @ usual)
        for _ in range(draws):
            gains = np.maximum(worth[groups.larger] - worth[:, None] - usual, 0)
            worth = worth + np.einsum("ij,ij->i", odds, gains)
        usual = ((usual + worth[groups.larger[0]] / FRESH) / 2).round(6)
    return float(usual @ deck / deck.sum()), worth


@lru_cache(maxsize=16)
def hand_worth(rules: SeatRules) -> HandWorth:
    return HandWorth(rules)


def _column(card: Card, shapes: Shapes) -> int:
    return _WILD if card in shapes.wilds else RANKS.index(card)


def _deck(shapes: Shapes) -> NDArray[np.int_]:
    cards = (*RANKS, Card.WILD)
    copies = np.zeros(len(cards), int)
    np.add.at(copies, [_column(card, shapes) for card in cards], [MAKE_UP[card] for card in cards])
    return copies


@lru_cache(maxsize=4096)
def _cards(packed: int) -> Cards:
    counts = ((card, packed >> _BITS * rank & _MASK) for rank, card in enumerate((*RANKS, Card.WILD)))
    return tuple(card for card, count in counts for _ in range(count))


@lru_cache(maxsize=32)
def _groups(shapes: Shapes) -> _Groups:
    places, patterns, reads_as = {0: 0}, dict[Pattern, int](), []
    most_wilds = int(_deck(shapes)[_WILD])
    for plain, holders in patterns_with(shapes).items():
        packed = sum(1 << _BITS * (card - Card.TWO) for card in plain)
        for pattern in holders:
            wilds, number = len(pattern[1]) - len(plain), patterns.setdefault(pattern, len(patterns))
            for some in range(min(wilds, most_wilds) + 1):
                place = places.setdefault(packed + (some << _BITS * _WILD), len(places))
            if wilds <= most_wilds:
                reads_as.append((place, number))
    shifts = range(0, _BITS * (_WILD + 1), _BITS)
    larger = [[places.get(packed + (1 << shift), 0) for shift in shifts] for packed in places]
    branches = [
        [
            (shift, group)
            for shift, group in zip(shifts, row, strict=True)
            if group and not packed >> shift + _BITS
        ]
        for packed, row in zip(places, larger, strict=True)
    ]
    copies = np.array(list(places), np.int64)[:, None] >> np.array(shifts) & _MASK
    return _Groups(list(places), copies, np.array(larger), branches, list(patterns), np.array(reads_as))
