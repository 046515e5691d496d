"""What a hand of playing cards may become, given the cards that are still to come."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.bots.bldr import hand_table
from bldr_desktop.bots.bldr.hand_table import COPIES, LARGEST_HAND, PROMISE_STEPS
from bldr_desktop.bots.bldr.hand_worth import hand_worth
from bldr_desktop.bots.bldr.perk_plans import playing_worth, time_left
from bldr_desktop.bots.bldr.plan import Plan
from bldr_desktop.bots.bldr.tracker import unseen
from bldr_desktop.rules.bldr.cards import FACES, RANKS, Card, Cards, Deck, without
from bldr_desktop.rules.bldr.seat_view import View

_CARDS = (*RANKS, Card.WILD)
_NUMBERS = len(RANKS) - len(FACES)
_NONE_OR_ONE_MORE = np.eye(len(_CARDS) + 1, len(_CARDS), -1, dtype=int)
_DECK = int(COPIES.sum())
_CORE = LARGEST_HAND - 1
_USUAL_PROMISE = 3.5
_SURE = 0.8

Odds = NDArray[np.float64]


class HandProspects(NamedTuple):
    size: int
    cash: float
    promise: float
    next_cash: float
    """What the next card is expected to add to the cash."""
    drift: float
    """How much better the cards to come suit this hand than those of a fresh deck would."""
    improving: float
    wilds: int
    longest_number_set: int
    longest_face_set: int


def draw_odds(view: View) -> Odds:
    """The chance of each rank, wilds last, to be the seat's next card."""
    reshuffling = view.playing_pile < len(view.seats) * view.rules.draw
    source = Counter(view.playing_discard) if reshuffling else unseen(view, Deck.PLAYING)
    total = max(source.total(), 1)
    return np.array([source[card] / total for card in _CARDS])


def prospects(hand: Cards, odds: Odds, hand_limit: int) -> HandProspects:
    # Where a ninth card may be kept, the table must have room for the card after it.
    fresh, gains = _in_a_fresh_deck(hand, len(hand) > (_CORE if hand_limit > _CORE else LARGEST_HAND))
    size, cash, promise, _, drift, _, *sets = fresh
    next_cash, next_worth, improving = (gains @ odds).tolist()
    return HandProspects._make((size, cash, promise, next_cash, next_worth + drift, improving, *sets))


def prospects_with_perks(view: View, plan: Plan) -> HandProspects:
    """What the next card adds is estimated by a straight line that fits the printed game's table."""
    cash, promise = playing_worth(view, plan)
    size, wilds = len(plan.playing) + plan.fresh, min(plan.playing.count(Card.WILD), int(COPIES[-1]))
    usual = min(cash, size), min(promise, _USUAL_PROMISE)
    next_cash = max(-0.27 - 0.032 * size + 0.077 * usual[0] + 0.39 * usual[1], 0)
    improving = max(-0.09 - 0.019 * size + 0.073 * usual[0] + 0.21 * usual[1], 0)
    # The network would expect a free piece of long sets, which the promise has counted already.
    sets = (min(size, 2), min(size, 1))
    # It has never seen much promise either, so the rest counts as cash while there is time to collect it.
    beyond = (promise - usual[1]) * _SURE * time_left(view) if promise > usual[1] else 0
    return HandProspects(size, cash + beyond, usual[1], next_cash, 0, improving, wilds, *sets)


def spare_cards(view: View) -> Cards:
    """The playing cards to give up, if the hand is over the limit."""
    hand, limit = view.own.playing, view.rules.hand_limit
    if len(hand) <= limit:
        return ()
    odds = draw_odds(view)

    def worth_without(card: Card) -> float:
        if view.rules.perks:
            return hand_worth(view.rules).worth(without(hand, (card,)))
        left = prospects(without(hand, (card,)), odds, limit)
        return round(left.cash + left.promise + left.next_cash + left.drift, 6)

    while len(hand) > limit:
        hand = without(hand, (max(dict.fromkeys(hand), key=worth_without),))
    return without(view.own.playing, hand)


@lru_cache(maxsize=4096)
def _in_a_fresh_deck(hand: Cards, large: bool) -> tuple[HandProspects, NDArray[np.float64]]:
    """Also what each rank would add to the cash and to the worth, and whether it adds to the cash."""
    whole = np.minimum([hand.count(card) for card in _CARDS], COPIES)
    held, rest_cash, rest_promise = _split(whole) if large else (whole, 0.0, 0.0)
    size = int(held.sum())
    elsewhere = (COPIES - held) * (size < LARGEST_HAND)
    rows = hand_table.rows(held + _NONE_OR_ONE_MORE * (elsewhere > 0))
    cash, promise = (column[rows].astype(float) for column in hand_table.load())
    worth = cash + promise / PROMISE_STEPS
    gains = np.array([cash[1:] - cash[0], worth[1:] - worth[0], cash[1:] > cash[0]])
    usual_gain = float(gains[1] @ elsewhere) / (_DECK - size)
    *ranks, wilds = whole.tolist()
    sets = max(ranks[:_NUMBERS]) + wilds, max(ranks[_NUMBERS:]) + wilds
    now, later = float(cash[0]) + rest_cash, float(worth[0] - cash[0]) + rest_promise / 2
    return HandProspects(len(hand), now, later, 0, -usual_gain, 0, wilds, *sets), gains


def _split(hand: NDArray[np.int_]) -> tuple[NDArray[np.int_], float, float]:
    """The wilds and the best neighbouring cards of a hand that is too large for the table.

    Also the cash and the promise of the rest.
    """
    wilds = int(hand[-1])
    cards = _NONE_OR_ONE_MORE[1:-1].repeat(hand[:-1], axis=0)
    count = len(cards)
    sums = np.vstack([_NONE_OR_ONE_MORE[0], cards, cards]).cumsum(0)
    ends = min(count, _CORE - wilds), min(count, 2 * _CORE - wilds)
    first, middle, last = (sums[end : end + max(count, 1)] for end in (0, *ends))
    parts = np.array([middle - first, last - middle])
    parts[0, :, -1] = wilds
    rows = hand_table.rows(parts)
    cash, promise = (column[rows].astype(float) for column in hand_table.load())
    best = (PROMISE_STEPS * cash + promise).sum(0).argmax()
    return parts[0, best], float(cash[1, best]), float(promise[1, best]) / PROMISE_STEPS
