"""The ways in which a game may differ from the printed one."""

from collections.abc import Mapping
from typing import Any

from attrs import Factory, frozen

from bldr_desktop.rules.bldr import cards
from bldr_desktop.rules.bldr.cards import ACTION_CARDS, MILLIONS, Card, parse_card
from bldr_desktop.rules.fields import listed, whole_number
from bldr_desktop.rules.game import Json

KEYS = ("draw", "hand_limit", "prices", "action_deck")
DRAWS = range(1, 4)
HAND_LIMITS = range(6, 13)
PRICES = range(10, 301)
COPIES = range(13)


class UnwinnableError(ValueError):
    """No money in the deck buys `piece`. `money` is what the whole deck is worth."""

    def __init__(self, piece: int, price: int, money: int) -> None:
        super().__init__(piece, price, money)
        self.piece, self.price, self.money = piece, price, money

    def __str__(self) -> str:
        why = (
            f"all the money in the deck comes to {self.money}"
            if self.money < self.price
            else "no money cards in the deck add up to exactly that"
        )
        return f"nobody could win: piece {self.piece} costs {self.price}, and {why}"


@frozen
class HouseRules:
    """The defaults are the printed game."""

    draw: int = cards.DRAW
    hand_limit: int = cards.HAND_LIMIT
    prices: tuple[int, ...] = Factory(lambda: cards.PRICES)
    copies: tuple[int, ...] = Factory(lambda: tuple(cards.MAKE_UP[card] for card in ACTION_CARDS))
    """Of each of `ACTION_CARDS`, before speed play takes any out."""

    @property
    def action_deck(self) -> dict[Card, int]:
        return dict(zip(ACTION_CARDS, self.copies, strict=True))

    @property
    def money(self) -> int:
        """What the whole deck is worth, in millions."""
        return sum(MILLIONS.get(card, 0) * copies for card, copies in self.action_deck.items())

    def all_options(self) -> Json:
        """Each of `KEYS`, so that they replace any other rules that they are laid over."""
        printed = HouseRules().action_deck
        deck = {str(card): n for card, n in self.action_deck.items() if n != printed[card]}
        return dict(zip(KEYS, (self.draw, self.hand_limit, list(self.prices), deck), strict=True))

    def options(self) -> Json:
        """Only what differs from the printed game."""
        printed = HouseRules().all_options()
        return {key: value for key, value in self.all_options().items() if value != printed[key]}

    def key(self) -> str:
        """Such as `draw=2 prices=50,70,90,110 BALL=0`; empty for the printed game. Results store it."""
        options = self.options()
        if "prices" in options:
            options["prices"] = ",".join(map(str, self.prices))
        deck = options.pop("action_deck", {})
        return " ".join(f"{name}={value}" for name, value in {**options, **deck}.items())

    def check_winnable(self, exact_payment: bool) -> None:
        """Every piece must be for sale. Six of a kind is too rare to build on: it takes both wilds."""
        sums = {0}
        for card, copies in self.action_deck.items():
            sums = {paid + n * MILLIONS.get(card, 0) for paid in sums for n in range(copies + 1)}
        for piece, price in zip(cards.PIECES, self.prices, strict=True):
            if price > self.money or (exact_payment and price not in sums):
                raise UnwinnableError(piece, price, self.money)


def read_house_rules(options: Mapping[str, Any]) -> HouseRules:
    """From those of `KEYS` that are among the options."""
    printed = HouseRules()
    return HouseRules(
        whole_number(options.get("draw", printed.draw), "draw", DRAWS),
        whole_number(options.get("hand_limit", printed.hand_limit), "hand_limit", HAND_LIMITS),
        read_prices(options["prices"], PRICES) if "prices" in options else printed.prices,
        tuple({**printed.action_deck, **_read_deck(options.get("action_deck", {}))}.values()),
    )


def parse_key(key: str) -> HouseRules:
    """The reverse of `HouseRules.key`."""
    options: Json = {"action_deck": {}}
    for name, _, value in (part.partition("=") for part in key.split()):
        if name == "prices":
            options[name] = [int(price) for price in value.split(",")]
        else:
            (options if name in KEYS else options["action_deck"])[name] = int(value)
    return read_house_rules(options)


def read_prices(data: object, allowed: range) -> tuple[int, ...]:
    prices = listed(data, "prices")
    if len(prices) != len(cards.PIECES):
        raise ValueError("prices must give one price for each of the four pieces")
    return tuple(whole_number(price, "a price", allowed) for price in prices)


def _read_deck(counts: object) -> dict[Card, int]:
    if not isinstance(counts, Mapping):
        raise ValueError("action_deck must give a count for each card that it names")
    deck: dict[Card, int] = {}
    for name, copies in counts.items():
        card = parse_card(name)
        if card not in ACTION_CARDS:
            raise ValueError(f"{card} is not an action card, so it cannot be in action_deck")
        if card in deck:
            raise ValueError(f"action_deck names {card} twice")
        deck[card] = whole_number(copies, f"the count of {card}", COPIES)
    return deck
