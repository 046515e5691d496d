"""Which cards of a hand belong together: the exchanges that pay most in all."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto

from attrs import frozen

from bldr_desktop.bots.bldr.hand_values import cash_in
from bldr_desktop.model.bldr.card_list import HandCard, faces, matching
from bldr_desktop.rules.bldr.cards import Card, Cards, in_order, without
from bldr_desktop.rules.bldr.exchange import Valid
from bldr_desktop.rules.bldr.seat_rules import PRINTED_RULES, SeatRules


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


def groups_in(
    hand: Sequence[HandCard], fresh: Collection[HandCard], rules: SeatRules, read: Callable[[Cards], Valid]
) -> list[Group]:
    """Lowest first, each as `read` gives it. Of two like cards, the one further left joins a group."""
    older = in_order(held.card for held in hand if held not in fresh)
    worth, exchanges = cash_in(in_order(faces(hand)), rules)
    has_gained = worth > cash_in(older, rules)[0]
    free, groups = list(hand), []
    for cards in sorted(exchanges, key=_place):
        members = matching(in_reading_order(cards, rules), free)
        free = [held for held in free if held not in members]
        before = in_order(held.card for held in members if held not in fresh)
        growth = Growth.NONE
        if has_gained and before != cards:
            growth = Growth.IMPROVED if cash_in(before, rules)[0] else Growth.COMPLETED
        groups.append(Group(tuple(members), read(cards), growth))
    return groups


def in_grouped_order(hand: Cards, rules: SeatRules) -> Cards:
    """Lowest first, but with the cards of each group side by side."""
    exchanges = cash_in(in_order(hand), rules)[1]
    loose = without(hand, (card for cards in exchanges for card in cards))
    runs = sorted([*exchanges, *((card,) for card in loose)], key=_place)
    return tuple(card for cards in runs for card in in_reading_order(cards, rules))


def in_reading_order(cards: Cards, rules: SeatRules = PRINTED_RULES) -> Cards:
    """As the exchange is read, with each wild where the card that it stands for would lie."""
    reading = rules.judge(cards)
    if not isinstance(reading, Valid):
        return in_order(cards)
    wilds = [card for card in in_order(cards) if card in rules.shapes.wilds]
    plain, row = list(without(cards, wilds)), []
    for rank in reading.ranks:
        row.append(plain.pop(plain.index(rank)) if rank in plain else wilds.pop(0))
    return tuple(row)


def _place(cards: Cards) -> tuple[Card, bool, Cards]:
    """A loose card comes after a group that starts with its like."""
    return cards[0], len(cards) == 1, cards
