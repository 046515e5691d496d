"""What a move made happen. Secret cards are `None` for a seat that may not know them."""

from collections.abc import Sequence
from typing import TypeAlias

from attrs import evolve, frozen

from bldr_desktop.rules.bldr.cards import Card, Cards, Deck
from bldr_desktop.rules.bldr.exchange import Valid
from bldr_desktop.rules.bldr.moves import Attack


@frozen
class Drew:
    seat: int
    deck: Deck
    count: int
    cards: Cards | None


@frozen
class Reshuffled:
    deck: Deck


@frozen
class Exchanged:
    seat: int
    cards: Cards
    reading: Valid


@frozen
class Built:
    seat: int
    piece: int
    money: Cards
    """Empty for a free piece."""


@frozen
class Attacked:
    seat: int
    attack: Attack


@frozen
class Blocked:
    seat: int
    attack: Attack
    police: int


@frozen
class Robbed:
    thief: int
    victim: int
    count: int
    cards: Cards | None


@frozen
class Wrecked:
    owner: int
    piece: int


@frozen
class Discarded:
    seat: int
    card: Card


@frozen
class Recovered:
    """A perk took the card from its discard pile into the hand."""

    seat: int
    card: Card


@frozen
class PerkFired:
    """What a perk earned, or with negative numbers what it cost. The cards that it brings follow."""

    seat: int
    perk: str
    action_cards: int = 0
    playing_cards: int = 0
    pieces: int = 0
    millions: int = 0
    coins: int = 0
    """A season pays these after the game."""


@frozen
class TurnBegan:
    seat: int


@frozen
class Won:
    seat: int


Event: TypeAlias = (
    Drew
    | Reshuffled
    | Exchanged
    | Built
    | Attacked
    | Blocked
    | Robbed
    | Wrecked
    | Discarded
    | Recovered
    | PerkFired
    | TurnBegan
    | Won
)


def events_for(events: Sequence[Event], seat: int | None) -> tuple[Event, ...]:
    return tuple(_seen_by(event, seat) for event in events)


def _seen_by(event: Event, seat: int | None) -> Event:
    match event:
        case Drew() if seat != event.seat:
            return evolve(event, cards=None)
        case Robbed() if seat not in (event.thief, event.victim):
            return evolve(event, cards=None)
    return event
