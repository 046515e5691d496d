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
