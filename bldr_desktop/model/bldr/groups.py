"""Which cards of a hand belong together: the exchanges that pay most in all."""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from attrs import frozen

from bldr_desktop.bots.bldr.hand_values import cash_in, without
from bldr_desktop.model.bldr.card_list import HandCard, faces, matching
from bldr_desktop.rules.bldr.cards import Card, Cards, in_order
from bldr_desktop.rules.bldr.exchange import Valid, judge, reading_of


class Growth(Enum):
    """What the latest draws did for a group."""

    NONE = auto()
    COMPLETED = auto()
    IMPROVED = auto()


@frozen
class Group:
    held: tuple[HandCard, ...]
    reading: Valid
    growth: Growth


def groups_in(hand: Sequence[HandCard], fresh: Collection[HandCard]) -> list[Group]:
    """Lowest first. Of two like cards, the one further left joins a group."""
    older = in_order(held.card for held in hand if held not in fresh)
    worth, exchanges = cash_in(in_order(faces(hand)))
    has_gained = worth > cash_in(older)[0]
    free, groups = list(hand), []
    for cards in sorted(exchanges, key=_place):
        members = matching(in_reading_order(cards), free)
        free = [held for held in free if held not in members]
        before = in_order(held.card for held in members if held not in fresh)
        growth = Growth.NONE
        if has_gained and before != cards:
            growth = Growth.IMPROVED if cash_in(before)[0] else Growth.COMPLETED
        groups.append(Group(tuple(members), reading_of(cards), growth))
    return groups


def in_grouped_order(hand: Cards) -> Cards:
    """Lowest first, but with the cards of each group side by side."""
    exchanges = cash_in(in_order(hand))[1]
    loose = without(hand, (card for cards in exchanges for card in cards))
    runs = sorted([*exchanges, *((card,) for card in loose)], key=_place)
    return tuple(card for cards in runs for card in in_reading_order(cards))


def in_reading_order(cards: Cards) -> Cards:
    """Lowest first, with each wild where the card that it stands for would lie."""
    reading = judge(cards)
    stands_for = iter(reading.wilds_as if isinstance(reading, Valid) else ())
    ranked = [(next(stands_for, card) if card is Card.WILD else card, card) for card in cards]
    return tuple(card for _, card in sorted(ranked))


def _place(cards: Cards) -> tuple[Card, bool, Cards]:
    """A loose card comes after a group that starts with its like."""
    return cards[0], len(cards) == 1, cards
