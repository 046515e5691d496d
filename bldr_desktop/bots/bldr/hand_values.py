"""What a hand pays, what a seat owes, and whether it can win in this turn."""

from functools import lru_cache
from typing import TypeVar

from bldr_desktop.rules.bldr.cards import PIECES, Card, Cards, in_order, total, without
from bldr_desktop.rules.bldr.exchange import LONGEST, PRINTED, Reward, Valid
from bldr_desktop.rules.bldr.moves import Buy, Exchange, Move, Take
from bldr_desktop.rules.bldr.payment import payments_in
from bldr_desktop.rules.bldr.seat_rules import PRINTED_RULES, SeatRules
from bldr_desktop.rules.bldr.seat_view import View

_MOST_PAYMENTS = 40  # more than a hand in real play has; it bounds the work for any other
_LARGEST_SEARCHED = 12  # perks that allow more shapes would make a larger hand slow, so it counts as two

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
    if len(hand) < 2:
        return 0, ()
    if rules.shapes == PRINTED:
        within_reach = tuple(card for card in hand if card < hand[0] + LONGEST or card == Card.WILD)
    elif len(hand) > _LARGEST_SEARCHED:
        (low, lows), (high, highs) = (cash_in(part, rules) for part in _halves(hand))
        return low + high, lows + highs
    else:
        within_reach = hand
    best = cash_in(hand[1:], rules)
    for cards in rules.exchanges_in(within_reach):
        if cards[0] != hand[0]:
            break
        worth, others = cash_in(without(hand, cards), rules)
        if (worth := worth + rules.reading(cards).reward.worth) >= best[0]:
            best = max(best, (worth, (cards, *others)), key=lambda sale: (sale[0], -sum(map(len, sale[1]))))
    return best


def _halves(hand: Cards) -> tuple[Cards, Cards]:
    return hand[: len(hand) // 2], hand[len(hand) // 2 :]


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
