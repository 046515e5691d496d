"""What a hand pays, what a seat owes, and whether it can win in this turn."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from bldr_desktop.rules.bldr.cards import PIECES, Card, Cards, in_order, total
from bldr_desktop.rules.bldr.exchange import LONGEST, Reward, Valid, exchanges_in, judge
from bldr_desktop.rules.bldr.moves import Buy, Exchange, Move, Take
from bldr_desktop.rules.bldr.payment import payments_in
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.setup import Setup

_MOST_PAYMENTS = 40  # more than a hand in real play has; it bounds the work for any other

M = TypeVar("M")


def choices(view: View) -> tuple[Move, ...]:
    if not view.legal_moves:
        raise ValueError("this seat has no move to make")
    return view.legal_moves


def moves_of(view: View, kind: type[M]) -> list[M]:
    return [move for move in view.legal_moves if isinstance(move, kind)]


def rivals(view: View) -> list[int]:
    """The other seats, in the order that they play after the viewer."""
    return [((view.seat or 0) + place) % len(view.seats) for place in range(1, len(view.seats))]


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def reward(cards: Cards) -> Reward:
    """What the cards pay together; nothing if they are no exchange."""
    reading = judge(cards)
    return reading.reward if isinstance(reading, Valid) else Reward()


@lru_cache(maxsize=4096)
def cash_in(hand: Cards) -> tuple[int, tuple[Cards, ...]]:
    """The most that these playing cards pay in all, and the exchanges that get it with fewest cards."""
    if len(hand) < 2:
        return 0, ()
    best = cash_in(hand[1:])
    within_reach = tuple(card for card in hand if card < hand[0] + LONGEST or card == Card.WILD)
    for cards in exchanges_in(within_reach):
        if cards[0] != hand[0]:
            break
        worth, others = cash_in(without(hand, cards))
        found = worth + reward(cards).worth, (cards, *others)
        best = max(best, found, key=lambda sale: (sale[0], -sum(map(len, sale[1]))))
    return best


def improves(hand: Cards, card: Card) -> bool:
    return cash_in(in_order((*hand, card)))[0] > cash_in(hand)[0]


def unbuilt(setup: Setup, built: tuple[int, ...]) -> list[int]:
    """Dearest first."""
    return sorted((piece for piece in reversed(PIECES) if piece not in built), key=setup.price, reverse=True)


def owed(setup: Setup, built: tuple[int, ...]) -> int:
    return sum(setup.prices) - sum(map(setup.price, built))


def waste(setup: Setup, purchase: Buy) -> int:
    return total(purchase.money) - setup.price(purchase.piece)


def payments_by_waste(setup: Setup, hand: Cards, piece: int) -> list[Cards]:
    """Least waste first."""
    return sorted(payments_in(hand, setup.price(piece), setup.exact_payment), key=total)


def winning_moves(view: View) -> tuple[Move, ...]:
    """Moves that win this turn whatever is drawn or answered, if there are any."""
    if view.attack is not None or not view.legal_moves:
        return ()
    pieces, free = unbuilt(view.setup, view.own.built), view.free_pieces
    opening: tuple[Move, ...] = ()
    if not free:
        sets = (move for move in moves_of(view, Exchange) if len(move.cards) == LONGEST)
        if (best := max(sets, key=lambda move: reward(move.cards).pieces, default=None)) is not None:
            free = reward(best.cards).pieces
            opening = (best,) if free else ()
    prices = tuple(map(view.setup.price, pieces[free:]))
    payments = _pay_for_all(view.own.action, prices, view.setup.exact_payment)
    if payments is None:
        return ()
    return (*opening, *map(Take, pieces[:free]), *map(Buy, pieces[free:], payments))


@lru_cache(maxsize=4096)
def _pay_for_all(hand: Cards, prices: tuple[int, ...], exact: bool) -> tuple[Cards, ...] | None:
    if not prices:
        return ()
    if total(hand) < sum(prices) or not all(payments_in(hand, price, exact) for price in prices):
        return None
    for money in sorted(payments_in(hand, prices[0], exact), key=total)[:_MOST_PAYMENTS]:
        if (rest := _pay_for_all(without(hand, money), prices[1:], exact)) is not None:
            return (money, *rest)
    return None
