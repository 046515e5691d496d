"""What is fixed before the deal. A save keeps it, so retuning a price never changes an old game."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from attrs import evolve, field, frozen

from bldr_desktop.rules.bldr import cards
from bldr_desktop.rules.bldr.cards import ACTION_CARDS, Card, Cards, Deck, Structure, in_order, parse_card
from bldr_desktop.rules.bldr.house_rules import (
    COPIES,
    DRAWS,
    HAND_LIMITS,
    KEYS,
    HouseRules,
    read_house_rules,
    read_prices,
)
from bldr_desktop.rules.bldr.perks import Perk, read_perks, write_perk
from bldr_desktop.rules.bldr.perks.perk import Terms
from bldr_desktop.rules.bldr.seat_rules import SeatRules, seat_rules
from bldr_desktop.rules.fields import check_keys, flag, listed, whole_number
from bldr_desktop.rules.game import Json

OPTIONS = ("speed", "exact_payment", *KEYS)
"""What a position or a rules file may say of the rules."""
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
    draw: int = cards.DRAW
    hand_limit: int = cards.HAND_LIMIT
    perks: tuple[tuple[Perk, ...], ...] = field()
    """Each seat's. They change the numbers above, so what holds for a seat is in `rules`."""
    _rules: dict[int | None, SeatRules] = field(init=False, eq=False, repr=False)

    @perks.default
    def _no_perks(self) -> tuple[tuple[Perk, ...], ...]:
        return ((),) * self.players

    @_rules.default
    def _each_seats_rules(self) -> dict[int | None, SeatRules]:
        table = Terms(self.prices, self.draw, self.hand_limit, self.exact_payment)
        return {seat: seat_rules(table, perks) for seat, perks in (*enumerate(self.perks), (None, ()))}

    def rules(self, seat: int | None) -> SeatRules:
        """With `None`, those of a seat without perks."""
        return self._rules[seat]

    @property
    def house_rules(self) -> HouseRules:
        """Rules that lead to this set-up: what speed play took out is put back."""
        held = Counter(self.action_deck)
        removed = cards.SPEED_PLAY_REMOVES[self.players] if self.speed else {}
        copies = tuple(held[card] + removed.get(card, 0) if held[card] else 0 for card in ACTION_CARDS)
        return HouseRules(self.draw, self.hand_limit, self.prices, copies)


def standard_setup(players: int, options: Mapping[str, Any]) -> Setup:
    """Today's decks and prices, with any of `OPTIONS`, `structures` and `perks`."""
    check_keys(options, "the options", optional=(*OPTIONS, "structures", "perks"))
    players = whole_number(players, "the number of players", cards.SEAT_COUNTS)
    rules = read_house_rules(options)
    rules.check_winnable(flag(options.get("exact_payment", False), "exact_payment"))
    make_up = Counter({**cards.MAKE_UP, **rules.action_deck})
    if options.get("speed"):
        make_up -= Counter(cards.SPEED_PLAY_REMOVES.get(players, {}))
    setup = read_setup(
        {
            "players": players,
            "speed": options.get("speed", False),
            "exact_payment": options.get("exact_payment", False),
            "structures": options.get("structures", list(Structure)[:players]),
            "draw": rules.draw,
            "hand_limit": rules.hand_limit,
            "prices": rules.prices,
            "cards": {str(card): copies for card, copies in make_up.items()},
            "perks": options.get("perks", [[]] * players),
        }
    )
    for seat in range(players):
        if setup.perks[seat]:
            evolve(rules, prices=setup.rules(seat).prices).check_winnable(setup.exact_payment)
    return setup


def write_setup(setup: Setup) -> Json:
    return {
        "players": setup.players,
        "speed": setup.speed,
        "exact_payment": setup.exact_payment,
        "structures": [structure.value for structure in setup.structures],
        "prices": list(setup.prices),
        "cards": {str(card): n for card, n in Counter(setup.playing_deck + setup.action_deck).items()},
        **({"draw": setup.draw} if setup.draw != cards.DRAW else {}),
        **({"hand_limit": setup.hand_limit} if setup.hand_limit != cards.HAND_LIMIT else {}),
        **({"perks": [list(map(write_perk, perks)) for perks in setup.perks]} if any(setup.perks) else {}),
    }


def read_setup(data: Json) -> Setup:
    required = ("players", "speed", "exact_payment", "structures", "prices", "cards")
    check_keys(data, "the set-up", required, ("draw", "hand_limit", "perks"))
    players = whole_number(data["players"], "the number of players", cards.SEAT_COUNTS)
    speed = flag(data["speed"], "speed")
    if speed and players not in cards.SPEED_PLAY_REMOVES:
        raise ValueError("speed play needs three or four players")
    hand_limit = whole_number(data.get("hand_limit", cards.HAND_LIMIT), "hand_limit", HAND_LIMITS)
    everything = _read_make_up(data["cards"])
    playing_deck = tuple(card for card in everything if card.deck is Deck.PLAYING)
    if len(playing_deck) <= players * hand_limit or len(set(playing_deck)) < len(cards.RANKS):
        raise ValueError("the playing deck has too few cards")
    return Setup(
        players,
        speed,
        flag(data["exact_payment"], "exact_payment"),
        _read_structures(data["structures"], players),
        read_prices(data["prices"], range(1, MAX_PRICE + 1)),
        playing_deck,
        everything[len(playing_deck) :],
        whole_number(data.get("draw", cards.DRAW), "draw", DRAWS),
        hand_limit,
        _read_each_seats_perks(data.get("perks", [[]] * players), players),
    )


def _read_each_seats_perks(data: object, players: int) -> tuple[tuple[Perk, ...], ...]:
    if len(seats := listed(data, "perks")) != players:
        raise ValueError(f"perks must have one list for each of the {players} seats")
    return tuple(map(read_perks, seats))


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
        make_up[parse_card(name)] = whole_number(copies, f"the count of {name}", COPIES)
    return in_order(make_up.elements())
