"""The cards, and the make-up and prices that a new game uses."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import TypeAlias


class Card(IntEnum):
    """In canonical order. A ranked card's value is its rank."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    FORKLIFT = 11
    BULLDOZER = 12
    MIXER = 13
    CRANE = 14
    WILD = 15
    M0 = 16
    M10 = 17
    M20 = 18
    M30 = 19
    M50 = 20
    M100 = 21
    ROBBER = 22
    BALL = 23
    POLICE = 24

    def __str__(self) -> str:
        return _NOTATION[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    __repr__ = __str__

    @property
    def deck(self) -> "Deck":
        return Deck.PLAYING if self <= Card.WILD else Deck.ACTION


class Deck(StrEnum):
    PLAYING = "playing"
    ACTION = "action"


class Structure(StrEnum):
    """What a seat builds, which changes no rule. Seats that choose none take them in this order."""

    SKYSCRAPER = "skyscraper"
    BRIDGE = "bridge"
    STADIUM = "stadium"
    LIGHTHOUSE = "lighthouse"
    AIRPORT = "airport"
    MUSEUM = "museum"
    COTTAGE = "cottage"
    BARN = "barn"
    WINDMILL = "windmill"
    TREE_HOUSE = "tree-house"
    GREENHOUSE = "greenhouse"
    WATER_TOWER = "water-tower"
    BAKERY = "bakery"
    FLOWER_SHOP = "flower-shop"
    CAFE = "cafe"
    TOY_SHOP = "toy-shop"
    POST_OFFICE = "post-office"
    MARKET = "market"
    SCHOOL = "school"
    LIBRARY = "library"
    FIRE_STATION = "fire-station"
    POLICE_STATION = "police-station"
    HOSPITAL = "hospital"
    RAILWAY_STATION = "railway-station"
    CINEMA = "cinema"
    HOTEL = "hotel"
    TOWN_HALL = "town-hall"
    BANK = "bank"
    FACTORY = "factory"
    HARBOUR_CRANE = "harbour-crane"
    BOATHOUSE = "boathouse"
    AQUARIUM = "aquarium"


Cards: TypeAlias = tuple[Card, ...]

RANKS: Cards = tuple(card for card in Card if card < Card.WILD)
ACTION_CARDS: Cards = tuple(card for card in Card if card > Card.WILD)
FACES: Cards = (Card.FORKLIFT, Card.BULLDOZER, Card.MIXER, Card.CRANE)
MILLIONS = {Card.M0: 0, Card.M10: 10, Card.M20: 20, Card.M30: 30, Card.M50: 50, Card.M100: 100}

MAKE_UP = {
    **dict.fromkeys(RANKS, 4),
    Card.WILD: 2,
    Card.M0: 2,
    Card.M10: 4,
    Card.M20: 5,
    Card.M30: 4,
    Card.M50: 6,
    Card.M100: 4,
    Card.ROBBER: 4,
    Card.BALL: 3,
    Card.POLICE: 6,
}
SPEED_PLAY_REMOVES = {
    3: {Card.ROBBER: 1, Card.BALL: 1},
    4: {Card.ROBBER: 1, Card.BALL: 1, Card.POLICE: 2},
}
PRICES = (60, 80, 100, 120)
PIECES = (1, 2, 3, 4)

SEAT_COUNTS = range(2, 5)
OPENING_HAND = 5
DRAW = 1
HAND_LIMIT = 8
"""As printed. The numbers in force are in a game's `Setup`."""
ROBBER_TAKES = 2
POLICE_TO_STOP = {Card.ROBBER: 1, Card.BALL: 2}

_LETTERS = dict(zip((*FACES, Card.WILD), "JQKAW", strict=True))
_NOTATION = {card: str(card.value) if card <= Card.TEN else _LETTERS.get(card, card.name) for card in Card}
_BY_NOTATION = {text: card for card, text in _NOTATION.items()}


def parse_card(text: object) -> Card:
    card = _BY_NOTATION.get(text.strip().upper()) if isinstance(text, str) else None
    if card is None:
        raise ValueError(f"{text!r:.40} is not a card")
    return card


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def total(money: Iterable[Card]) -> int:
    """What the money cards among these are worth, in millions."""
    return sum([MILLIONS.get(card, 0) for card in money])
