"""What a hand of playing cards may become, given the cards that are still to come."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.bots.bldr import hand_table
from bldr_desktop.bots.bldr.hand_table import COPIES, LARGEST_HAND, PROMISE_STEPS
from bldr_desktop.bots.bldr.hand_values import without
from bldr_desktop.bots.bldr.tracker import unseen
from bldr_desktop.rules.bldr.cards import FACES, HAND_LIMIT, RANKS, Card, Cards, Deck
from bldr_desktop.rules.bldr.seat_view import View

_CARDS = (*RANKS, Card.WILD)
_NUMBERS = len(RANKS) - len(FACES)
_ONE_MORE = np.eye(len(_CARDS), dtype=int)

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
    reshuffling = view.playing_pile < len(view.seats)
    source = Counter(view.playing_discard) if reshuffling else unseen(view, Deck.PLAYING)
    return np.array([source[card] / max(source.total(), 1) for card in _CARDS])


def prospects(hand: Cards, odds: Odds) -> HandProspects:
    fresh, gains = _in_a_fresh_deck(hand)
    next_cash, next_worth, improving = (gains @ odds).tolist()
    return fresh._replace(next_cash=next_cash, drift=next_worth + fresh.drift, improving=improving)


def spare_card(hand: Cards, odds: Odds) -> Card | None:
    """The playing card to give up, if the hand is over the limit."""

    def worth_without(card: Card) -> float:
        left = prospects(without(hand, (card,)), odds)
        return round(left.cash + left.promise + left.next_cash + left.drift, 6)

    return max(hand, key=worth_without) if len(hand) > HAND_LIMIT else None


@lru_cache(maxsize=2048)
def _in_a_fresh_deck(hand: Cards) -> tuple[HandProspects, NDArray[np.float64]]:
    """Also what each rank would add to the cash and to the worth, and whether it adds to the cash."""
    held = np.minimum([hand.count(card) for card in _CARDS], COPIES)
    elsewhere = (COPIES - held) * (len(hand) < LARGEST_HAND)
    rows = hand_table.rows(np.vstack([held, held + _ONE_MORE * (elsewhere > 0)]))
    cash, promise = (column[rows].astype(float) for column in hand_table.load())
    worth = cash + promise / PROMISE_STEPS
    gains = np.array([cash[1:] - cash[0], worth[1:] - worth[0], cash[1:] > cash[0]])
    usual_gain = float(gains[1] @ elsewhere / (COPIES.sum() - len(hand)))
    *ranks, wilds = held.tolist()
    sets = max(ranks[:_NUMBERS]) + wilds, max(ranks[_NUMBERS:]) + wilds
    now, later = float(cash[0]), float(worth[0] - cash[0])
    return HandProspects(len(hand), now, later, 0, -usual_gain, 0, wilds, *sets), gains
