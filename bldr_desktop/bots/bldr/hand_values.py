"""What a hand pays, what a seat owes, and whether it can win in this turn."""

from functools import cache, lru_cache
from typing import TypeVar

from bldr_desktop.rules.bldr.cards import PIECES, Card, Cards, in_order, total, without
from bldr_desktop.rules.bldr.exchange import LONGEST, PRINTED, Reward, Valid
from bldr_desktop.rules.bldr.moves import Buy, Exchange, Move, Take
from bldr_desktop.rules.bldr.payment import payments_in
from bldr_desktop.rules.bldr.seat_rules import PRINTED_RULES, SeatRules
from bldr_desktop.rules.bldr.seat_view import View

_MOST_PAYMENTS = 40  # more than a hand in real play has; it bounds the work for any other
_BITS = 5
_BORROWED = sum(1 << _BITS * (card + 1) - 1 for card in Card)
"""The top bit of each count, which is set once more of a card is taken out than there was."""
_LARGEST_SEARCHED = 14  # perks that allow more shapes would make a larger hand slow, so it counts as two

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


def reward(cards: Cards, rules: SeatRules = PRINTED_RULES) -> Reward:
    """What the cards pay together; nothing if they are no exchange."""
    reading = rules.judge(cards)
    return reading.reward if isinstance(reading, Valid) else Reward()


@lru_cache(maxsize=4096)
def cash_in(hand: Cards, rules: SeatRules = PRINTED_RULES) -> tuple[int, tuple[Cards, ...]]:
    """The most that these playing cards pay in all, and the exchanges that get it with fewest cards."""
    if len(hand) > _LARGEST_SEARCHED and rules.shapes != PRINTED:
        half = len(hand) // 2
        (low, lows), (high, highs) = cash_in(hand[:half], rules), cash_in(hand[half:], rules)
        return low + high, lows + highs
    beginning_with: dict[int, list[tuple[int, int, Cards]]] = {}
    for cards in rules.exchanges_in(hand):
        sale = _packed(cards), rules.reading(cards).reward.worth, cards
        beginning_with.setdefault(_packed(cards[:1]), []).append(sale)

    @cache
    def best_of(left: int) -> tuple[int, int, tuple[Cards, ...]]:
        """The worth, the cards spent as a negative number, and the exchanges."""
        if not left:
            return 0, 0, ()
        lowest = 1 << ((left & -left).bit_length() - 1) // _BITS * _BITS
        best = best_of(left - lowest)
        for packed, paid, cards in beginning_with.get(lowest, ()):
            if not (left - packed) & _BORROWED:
                worth, spent, others = best_of(left - packed)
                if (worth + paid, spent - len(cards)) > best[:2]:
                    best = worth + paid, spent - len(cards), (cards, *others)
        return best

    worth, _, exchanges = best_of(_packed(hand))
    return worth, exchanges


@lru_cache(maxsize=4096)
def _packed(cards: Cards) -> int:
    """The count of each card in `_BITS` bits, so that taking cards out of a hand is one subtraction."""
    return sum(1 << _BITS * card for card in cards)


def reward_now(view: View, cards: Cards) -> Reward:
    """What an exchange pays the viewer at this point of the turn."""
    reading = view.judge(cards)
    return reading.reward if isinstance(reading, Valid) else Reward()


def improves(hand: Cards, card: Card, rules: SeatRules) -> bool:
    return cash_in(in_order((*hand, card)), rules)[0] > cash_in(hand, rules)[0]


def unbuilt(rules: SeatRules, built: tuple[int, ...]) -> list[int]:
    """Dearest first."""
    return sorted((piece for piece in reversed(PIECES) if piece not in built), key=rules.price, reverse=True)


def owed(rules: SeatRules, built: tuple[int, ...]) -> int:
    return sum(rules.prices) - sum(map(rules.price, built))


def waste(rules: SeatRules, purchase: Buy) -> int:
    return total(purchase.money) - rules.price(purchase.piece)


def payments_by_waste(rules: SeatRules, hand: Cards, piece: int) -> list[Cards]:
    """Least waste first."""
    return sorted(payments_in(hand, rules.price(piece), rules.exact_payment), key=total)


def winning_moves(view: View) -> tuple[Move, ...]:
    """Moves that win this turn whatever is drawn or answered, if there are any."""
    if view.attack is not None or not view.legal_moves:
        return ()
    rules = view.rules
    pieces, free = unbuilt(rules, view.own.built), view.free_pieces
    opening: tuple[Move, ...] = ()
    if not free:
        sets = (move for move in moves_of(view, Exchange) if rules.perks or len(move.cards) == LONGEST)
        if (best := max(sets, key=lambda move: reward(move.cards, rules).pieces, default=None)) is not None:
            free = reward(best.cards, rules).pieces
            opening = (best,) if free else ()
    prices = tuple(map(rules.price, pieces[free:]))
    payments = _pay_for_all(view.own.action, prices, rules.exact_payment)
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
