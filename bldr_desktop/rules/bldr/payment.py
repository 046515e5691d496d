"""Paying for a piece."""

from collections.abc import Iterator
from functools import lru_cache

from bldr_desktop.rules.bldr.cards import MILLIONS, Cards, total
from bldr_desktop.rules.bldr.reasons import Reason


def payment_fault(money: Cards, price: int, exact: bool) -> Reason | None:
    if any(card not in MILLIONS for card in money):
        return Reason.NOT_MONEY
    if total(money) < price:
        return Reason.TOO_LITTLE
    if exact and total(money) > price:
        return Reason.NOT_EXACT
    return None


@lru_cache(maxsize=1024)
def payments_in(hand: Cards, price: int, exact: bool) -> tuple[Cards, ...]:
    """Every distinct payment with no card to spare, each with its dearest card first."""
    money = tuple(sorted((card for card in hand if MILLIONS.get(card)), reverse=True))
    return tuple(paid for paid in _reaching(money, price) if not exact or total(paid) == price)


def _reaching(money: Cards, owed: int) -> Iterator[Cards]:
    # The cheapest card is the one that reaches the price, so none of them is spare.
    for index, card in enumerate(money):
        if index and card == money[index - 1]:
            continue
        if MILLIONS[card] >= owed:
            yield (card,)
        else:
            yield from ((card, *rest) for rest in _reaching(money[index + 1 :], owed - MILLIONS[card]))
