"""What is fixed before the deal. A save keeps it, so retuning a price never changes an old game."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from attrs import frozen

from bldr_desktop.rules.bldr import cards
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck, Structure, in_order, parse_card
from bldr_desktop.rules.fields import check_keys, flag, listed, whole_number
from bldr_desktop.rules.game import Json

MAX_COPIES = 12
MAX_PRICE = 1000


@frozen
class Setup:
    players: int
    speed: bool
    exact_payment: bool
    structures: tuple[Structure, ...]
    prices: tuple[int, ...]
    playing_deck: Cards
    action_deck: Cards

    def price(self, piece: int) -> int:
        return self.prices[piece - 1]


def standard_setup(players: int, options: Mapping[str, Any]) -> Setup:
    """Today's decks and prices, with the options `speed`, `exact_payment` and `structures`."""
    check_keys(options, "the options", optional=("speed", "exact_payment", "structures"))
    players = whole_number(players, "the number of players", cards.SEAT_COUNTS)
    make_up = Counter(cards.MAKE_UP)
    if options.get("speed"):
        make_up.subtract(cards.SPEED_PLAY_REMOVES.get(players, {}))
    return read_setup(
        {
            "players": players,
            "speed": options.get("speed", False),
            "exact_payment": options.get("exact_payment", False),
            "structures": options.get("structures", list(Structure)[:players]),
            "prices": cards.PRICES,
            "cards": {str(card): copies for card, copies in make_up.items()},
        }
    )


def write_setup(setup: Setup) -> Json:
    return {
        "players": setup.players,
        "speed": setup.speed,
        "exact_payment": setup.exact_payment,
        "structures": [structure.value for structure in setup.structures],
        "prices": list(setup.prices),
        "cards": {str(card): n for card, n in Counter(setup.playing_deck + setup.action_deck).items()},
    }


def read_setup(data: Json) -> Setup:
    check_keys(data, "the set-up", ("players", "speed", "exact_payment", "structures", "prices", "cards"))
    players = whole_number(data["players"], "the number of players", cards.SEAT_COUNTS)
    speed = flag(data["speed"], "speed")
    if speed and players not in cards.SPEED_PLAY_REMOVES:
        raise ValueError("speed play needs three or four players")
    prices = tuple(
        whole_number(price, "a price", range(1, MAX_PRICE + 1)) for price in listed(data["prices"], "prices")
    )
    if len(prices) != len(cards.PIECES):
        raise ValueError("there must be one price for each of the four pieces")
    everything = _read_make_up(data["cards"])
    playing_deck = tuple(card for card in everything if card.deck is Deck.PLAYING)
    if len(playing_deck) <= players * cards.HAND_LIMIT or len(set(playing_deck)) < len(cards.RANKS):
        raise ValueError("the playing deck has too few cards")
    return Setup(
        players,
        speed,
        flag(data["exact_payment"], "exact_payment"),
        _read_structures(data["structures"], players),
        prices,
        playing_deck,
        everything[len(playing_deck) :],
    )


def _read_structures(names: object, players: int) -> tuple[Structure, ...]:
    try:
        structures = tuple(Structure(str(name).strip().lower()) for name in listed(names, "structures"))
    except ValueError:
        raise ValueError(f"the structures are {', '.join(Structure)}") from None
    if not len(structures) == len(set(structures)) == players:
        raise ValueError("each player needs a different structure")
    return structures


def _read_make_up(counts: object) -> Cards:
    if not isinstance(counts, dict):
        raise ValueError("the set-up's cards must give a count for each card")
    make_up: Counter[Card] = Counter()
    for name, copies in counts.items():
        make_up[parse_card(name)] = whole_number(copies, f"the count of {name}", range(MAX_COPIES + 1))
    return in_order(make_up.elements())
