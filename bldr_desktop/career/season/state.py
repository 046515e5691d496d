"""Everything about a season at one moment.

It holds whatever the player has been shown, such as offers, prices and bosses. Retuning the plan therefore
changes only what a season in progress has yet to offer.
"""

from enum import StrEnum
from operator import add
from typing import Self

from attrs import astuple, field, frozen

from bldr_desktop.rules.game import Json


class Phase(StrEnum):
    CONTRACT = "contract"
    GAME = "game"
    PAYOUT = "payout"
    REWARD = "reward"
    SHOP = "shop"
    OVER = "over"


@frozen
class Terms:
    """How a game differs from the ordinary one."""

    name: str = ""
    """In English, as is `line`, which tells the change."""
    line: str = ""
    rules: Json = field(factory=dict, hash=False)
    own_perks: tuple[str, ...] = ()
    """For the player's seat, besides those that the player holds."""
    rival_perks: tuple[str, ...] = ()
    own_start: Json = field(factory=dict, hash=False)
    """A head start, as in a challenge."""
    rival_start: Json = field(factory=dict, hash=False)


@frozen
class Boss:
    id: str
    rival: str
    terms: Terms


@frozen
class Contract:
    buildings: tuple[str, ...]
    """One for each seat, the player's first."""
    rivals: tuple[str, ...]
    perks: tuple[tuple[str, ...], ...]
    """Of each rival, besides those of the terms."""
    terms: Terms
    bonus: str
    """A goal, such as `run >= 5`. Empty where its pay could buy nothing."""
    pay: int
    bonus_pay: int
    seed: int


@frozen
class Earnings:
    """What one perk has done for the player."""

    times: int = 0
    action_cards: int = 0
    playing_cards: int = 0
    pieces: int = 0
    millions: int = 0
    coins: int = 0

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(add, astuple(self), astuple(other)))


@frozen
class Outcome:
    """What a finished game means for its season."""

    won: bool
    bonus_met: bool = False
    money: int = 0
    """Millions left in the player's hand."""
    earnings: dict[str, Earnings] = field(factory=dict, hash=False)
    assisted: bool = False
    pieces: int = 0
    """How many the player had built."""


@frozen
class Played:
    """One finished game, and the coins that it paid."""

    building: str
    rivals: tuple[str, ...]
    was_boss: bool
    outcome: Outcome
    pay: int = 0
    bonus_pay: int = 0
    for_money: int = 0

    @property
    def won(self) -> bool:
        return self.outcome.won

    @property
    def coins(self) -> int:
        from_perks = sum(earned.coins for earned in self.outcome.earnings.values())
        return self.pay + self.bonus_pay + self.for_money + from_perks


@frozen
class HeldPerk:
    id: str
    since: int = 0
    """How many games had been played when it was bought. It grows with those that follow."""


@frozen
class Offer:
    perk: str
    price: int
    is_sold: bool = False


@frozen
class Season:
    seed: int
    kit: str
    tier: int
    stages: int
    bosses: tuple[Boss, ...]
    """One for the last stage of each district."""
    slots: int
    most_hats: int
    hats: int
    coins: int
    perks: tuple[HeldPerk, ...] = ()
    drawbacks: tuple[str, ...] = ()
    """Perks that take no slot and cannot be sold."""
    phase: Phase = Phase.CONTRACT
    played: tuple[Played, ...] = ()
    contracts: tuple[Contract, ...] = ()
    """Those on offer; from signing to the end of the pay-out, the signed one alone."""
    offers: tuple[Offer, ...] = ()
    """In the shop, or as a boss's reward."""
    hat_price: int | None = None
    """`None` while the shop has no hard hat."""
    rerolls: int = 0
    """In this visit to the shop."""
    met: tuple[str, ...] = ()
    """Every perk that the player has held, been offered or seen in a contract."""

    @property
    def street(self) -> tuple[str, ...]:
        """The buildings of the contracts won."""
        return tuple(game.building for game in self.played if game.won)

    @property
    def wins(self) -> int:
        """Also the stage that is next, counted from 0."""
        return len(self.street)

    @property
    def is_won(self) -> bool:
        return self.wins == self.stages

    @property
    def takings(self) -> int:
        """The coins that its wins paid, spent or not. As a score, they make harder contracts pay off."""
        return sum(game.coins for game in self.played if game.won)

    @property
    def is_assisted(self) -> bool:
        return any(game.outcome.assisted for game in self.played)

    @property
    def earnings(self) -> dict[str, Earnings]:
        """Of the whole season, by perk, sold perks included."""
        total: dict[str, Earnings] = {}
        for game in self.played:
            for perk, earned in game.outcome.earnings.items():
                total[perk] = total.get(perk, Earnings()) + earned
        return total

    @property
    def perk_ids(self) -> tuple[str, ...]:
        return tuple(perk.id for perk in self.perks)

    @property
    def has_room(self) -> bool:
        return len(self.perks) < self.slots

    @property
    def place(self) -> str:
        """The stage and the try at it. Chance goes by this, so one loss does not change all later offers."""
        last_win = max((index for index, game in enumerate(self.played) if game.won), default=-1)
        return f"{self.wins}.{len(self.played) - 1 - last_win}"

    def district_of(self, stage: int) -> int:
        return min(stage, self.stages - 1) * len(self.bosses) // self.stages

    def boss_at(self, stage: int) -> Boss | None:
        ends_district = (stage + 1) % (self.stages // len(self.bosses)) == 0
        return self.bosses[self.district_of(stage)] if ends_district else None
