"""The card tracker: what a seat has not seen, and what its next card may do. It needs no numpy."""

from collections import Counter
from math import comb

from attrs import frozen

from bldr_desktop.bots.bldr.hand_values import improves
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck
from bldr_desktop.rules.bldr.seat_view import View


@frozen
class Tracker:
    unseen: dict[Card, int]
    """For each card in the game, in order: the copies in a draw pile or unknown in another's hand."""
    to_come: dict[Card, int]
    """The same, but with the playing discards when those are about to be the new pile."""
    helpful: Cards
    """The playing cards that may come next and would make the hand's exchanges pay more in all."""
    outs: int
    """The copies of those..."""
    candidates: int
    """...among this many cards that the next may be: the unseen, or the discards if the pile is empty."""
    drawn: int
    """How many cards a turn draws."""

    @property
    def odds(self) -> float:
        """The chance that the next draw brings a card that improves the hand."""
        drawn = min(self.drawn, self.candidates)
        return 1 - comb(self.candidates - self.outs, drawn) / comb(self.candidates, drawn)


def unseen(view: View, deck: Deck) -> Counter[Card]:
    if deck is Deck.PLAYING:
        counts, seen = Counter(view.setup.playing_deck), view.playing_discard
    else:
        counts, seen = Counter(view.setup.action_deck), view.action_discard
    for card in sum((seat.playing if deck is Deck.PLAYING else seat.action for seat in view.seats), seen):
        counts[card] -= 1
    return counts


def tracker(view: View) -> Tracker:
    playing = unseen(view, Deck.PLAYING)
    source = playing if view.playing_pile else Counter(view.playing_discard)
    helpful = tuple(card for card in playing if source[card] and improves(view.own.playing, card, view.rules))
    outs = sum(source[card] for card in helpful)
    hidden = {**playing, **unseen(view, Deck.ACTION)}
    to_come = hidden | {card: source[card] for card in playing}
    return Tracker(hidden, to_come, helpful, outs, source.total(), view.rules.draw)
