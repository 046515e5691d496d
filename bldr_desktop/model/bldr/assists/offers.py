"""The exchanges and purchases that a hand offers. Whether to wait is left to the player."""

from collections import Counter
from functools import lru_cache

from bldr_desktop.bots.bldr.hand_values import cash_in, moves_of, reward, waste
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck, in_order, without
from bldr_desktop.rules.bldr.moves import Buy, Discard, Exchange, Move, Rob, Use, Wreck
from bldr_desktop.rules.bldr.seat_rules import SeatRules
from bldr_desktop.rules.bldr.seat_view import View


@lru_cache(maxsize=64)
def offered_exchanges(hand: Cards, rules: SeatRules, most: int) -> tuple[Cards, ...]:
    """Best first. The one that pays most is always there, then those that together pay most.

    An exchange that is only part of a longer one is left out, unless it is among the latter.
    """
    together = cash_in(hand, rules)[1]

    def rank(cards: Cards) -> tuple[int, bool, int, int]:
        return -reward(cards, rules).worth, cards not in together, cards.count(Card.WILD), len(cards)

    paying = (cards for cards in rules.exchanges_in(hand) if reward(cards, rules).worth)
    counted = [(cards, Counter(cards)) for cards in sorted(paying, key=rank)]
    whole = [cards for cards, part in counted if not any(part < other for _, other in counted)]
    chosen = list(dict.fromkeys([*whole[:1], *sorted(together, key=rank), *whole]))[:most]
    return tuple(sorted(chosen, key=rank))


def offered_purchases(view: View) -> dict[int, Buy]:
    """By piece, the payment that wastes least. The best bargain comes first."""
    rules, offers = view.rules, dict[int, Buy]()
    for buy in sorted(moves_of(view, Buy), key=lambda buy: (waste(rules, buy), -rules.price(buy.piece))):
        offers.setdefault(buy.piece, buy)
    return offers


def swap_gain(view: View, use: Use) -> int:
    """How many more action cards the hand's exchanges would pay after a swap for a known playing card."""
    hand, rules = view.own.playing, view.rules
    if use.wanted is None or {use.card.deck, use.wanted.deck} != {Deck.PLAYING}:
        return 0
    return cash_in(in_order((*without(hand, [use.card]), use.wanted)), rules)[0] - cash_in(hand, rules)[0]


def cards_of(move: Move) -> Cards:
    """The cards that the move is made with."""
    match move:
        case Exchange(cards) | Buy(_, cards):
            return cards
        case Rob() | Wreck() | Discard() | Use():
            return (move.card,)
    return ()
