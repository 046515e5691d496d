"""The numbers and lists that seasons are made from. The shipped plan is resources/season/season.json."""

from collections.abc import Mapping

from attrs import frozen

from bldr_desktop.career.season.state import Boss, Terms
from bldr_desktop.rules.game import Json


@frozen
class ShopPlan:
    offers: int
    prices: Mapping[str, int]
    """By rarity, and by id for a perk with a price of its own."""
    reroll_price: int
    reroll_rise: int
    hat_price: int
    hat_chance: int
    """In percent, once a hard hat has been lost."""
    rewards: int
    reward_rarity: str


@frozen
class PayPlan:
    loss: int
    """So that the shop after a loss can still help."""
    millions_per_coin: int
    most_for_money: int


@frozen
class Twist:
    terms: Terms
    rivals: int = 1
    perks: int = 0
    """More or fewer for each rival."""
    pay: int = 0
    without_bonuses: tuple[str, ...] = ()
    """The measures that it makes pointless as a bonus goal."""


@frozen
class ContractPlan:
    """What one of a stage's contracts is drawn from."""

    pay: int
    rivals: tuple[str, ...] = ()
    """Empty at a boss's stage."""
    perks: int = 0
    """For each rival."""
    twists: tuple[str, ...] = ()


@frozen
class District:
    name: str
    rules: Json
    buildings: tuple[str, ...]
    odds: Mapping[str, int]
    """How likely each rarity is in the shop."""
    rival_odds: Mapping[str, int]
    bonuses: Mapping[str, int]
    """Each goal's pay."""
    stages: tuple[tuple[ContractPlan, ...], ...]
    bosses: tuple[Boss, ...]


@frozen
class Kit:
    id: str
    name: str
    line: str
    stars: int = 0
    """Stars in the city that open it."""
    perks: tuple[str, ...] = ()
    drawbacks: tuple[str, ...] = ()
    coins: int = 0
    """More or fewer than usual, as are `hats` and `slots`."""
    hats: int = 0
    slots: int = 0


@frozen
class Handicap:
    """What one tier adds to those below it."""

    line: str
    hats: int = 0
    slots: int = 0
    pay: int = 0
    prices: int = 0
    rival_perks: int = 0
    boss_perks: int = 0
    rival_money: tuple[str, ...] = ()
    drawbacks: tuple[str, ...] = ()


@frozen
class Plan:
    hats: int
    coins: int
    slots: int
    shop: ShopPlan
    pay: PayPlan
    districts: tuple[District, ...]
    twists: Mapping[str, Twist]
    favourites: Mapping[str, list[str]]
    """The perks that each rival takes before any other."""
    kits: tuple[Kit, ...]
    tiers: tuple[Handicap, ...]
    rarities: Mapping[str, str]
    """Of every perk that is sold."""
    not_for_rivals: tuple[str, ...]
    """Perks that earn coins or grow, which a rival has no use for."""

    def kit(self, kit_id: str) -> Kit:
        for kit in self.kits:
            if kit.id == kit_id:
                return kit
        raise ValueError(f"unknown kit {kit_id!r:.40}; the kits are {', '.join(kit.id for kit in self.kits)}")

    def handicaps(self, tier: int) -> tuple[Handicap, ...]:
        return self.tiers[:tier]


def read_plan(data: Json) -> Plan:
    return Plan(
        hats=data["hats"],
        coins=data["coins"],
        slots=data["slots"],
        shop=ShopPlan(**data["shop"]),
        pay=PayPlan(**data["pay"]),
        districts=tuple(map(_district, data["districts"])),
        twists={name: _twist(twist) for name, twist in data["twists"].items()},
        favourites=data["favourites"],
        kits=tuple(Kit(**_fields(kit)) for kit in data["kits"]),
        tiers=tuple(Handicap(**_fields(tier)) for tier in data["tiers"]),
        rarities={perk: rarity for rarity, perks in data["perks"].items() for perk in perks},
        not_for_rivals=tuple(data["not_for_rivals"]),
    )


def _fields(entry: Json) -> Json:
    """An entry as keyword arguments. In the file its words are under "text", where translators find them."""
    values: Json = {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
    words: Json = values.pop("text", {})
    return values | words


def _twist(entry: Json) -> Twist:
    values = _fields(entry)
    return Twist(terms=Terms(**_fields(values.pop("terms"))), **values)


def _district(entry: Json) -> District:
    stages = tuple(tuple(ContractPlan(**_fields(each)) for each in stage) for stage in entry["stages"])
    bosses = tuple(
        Boss(boss["id"], boss["rival"], Terms(**_fields(boss["terms"]))) for boss in entry["bosses"]
    )
    nested: Json = {"stages": stages, "bosses": bosses}
    return District(**_fields(entry) | nested)
