"""A working copy of a state, alive for one move, and the ways in which cards move on it."""

from bldr_desktop.rules.bldr import events, sightings
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck, in_order, without
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.state import Piles, Seat, State
from bldr_desktop.rules.chance import shuffled


class Table:
    def __init__(self, state: State) -> None:
        self.before = state
        self.setup = state.setup
        self.counter = state.counter
        self.seats = list(state.seats)
        self.piles = {Deck.PLAYING: state.playing, Deck.ACTION: state.action}
        self.turn = state.turn
        self.phase = state.phase
        self.attack = state.attack
        self.free_pieces = state.free_pieces
        self.turns_played = state.turns_played
        self.sightings = state.sightings
        self.past_attacks = state.past_attacks
        self.usage = state.usage
        self.events: list[Event] = []

    def state(self) -> State:
        playing, action = self.piles.values()
        return State(
            self.setup,
            self.before.seed,
            self.counter,
            tuple(self.seats),
            playing,
            action,
            self.turn,
            self.phase,
            self.attack,
            self.free_pieces,
            self.turns_played,
            self.sightings,
            self.before.opening,
            self.past_attacks,
            self.usage,
        )

    def draw(self, seat: int, deck: Deck, count: int) -> Cards:
        pile, discard = self.piles[deck].draw, self.piles[deck].discard
        if len(pile) < count and discard:
            pile, discard = pile + self.shuffled(in_order(discard)), ()
            self.events.append(events.Reshuffled(deck))
        drawn = pile[:count]
        self.piles[deck] = Piles(pile[count:], discard)
        self.give(seat, deck, drawn)
        self.events.append(events.Drew(seat, deck, len(drawn), drawn))
        return drawn

    def fetch(self, seat: int, card: Card, from_pile: bool) -> None:
        """Take the topmost such card from the discards, else from the draw pile, else draw any card."""
        deck, piles = card.deck, self.piles[card.deck]
        if card in piles.discard and not from_pile:
            self.piles[deck] = Piles(piles.draw, without(piles.discard, (card,)))
            self.give(seat, deck, (card,))
            self.events.append(events.Recovered(seat, card))
            return
        if card in piles.draw:
            self.piles[deck] = Piles((card, *without(piles.draw, (card,))), piles.discard)
        self.draw(seat, deck, 1)

    def spend(self, seat: int, cards: Cards) -> None:
        """Move cards of one deck from a hand to their discard pile."""
        deck = cards[0].deck
        self.hold(seat, deck, without(self.hand(seat, deck), cards))
        self.piles[deck] = Piles(self.piles[deck].draw, cards[::-1] + self.piles[deck].discard)
        if self.sightings and deck is Deck.ACTION:
            self.sightings = sightings.after_playing(self.sightings, seat, cards)

    def discard(self, seat: int, card: Card) -> None:
        self.spend(seat, (card,))
        self.events.append(events.Discarded(seat, card))

    def shuffled(self, cards: Cards) -> Cards:
        self.counter += 1
        return shuffled(cards, self.before.seed, self.counter - 1)

    def hand(self, seat: int, deck: Deck) -> Cards:
        return self.seats[seat].playing if deck is Deck.PLAYING else self.seats[seat].action

    def give(self, seat: int, deck: Deck, cards: Cards) -> None:
        old = self.seats[seat]
        if deck is Deck.PLAYING:
            self.seats[seat] = Seat(in_order(old.playing + cards), old.action, old.built)
        else:
            self.seats[seat] = Seat(old.playing, in_order(old.action + cards), old.built)

    def hold(self, seat: int, deck: Deck, hand: Cards) -> None:
        old = self.seats[seat]
        playing, action = (hand, old.action) if deck is Deck.PLAYING else (old.playing, hand)
        self.seats[seat] = Seat(playing, action, old.built)
