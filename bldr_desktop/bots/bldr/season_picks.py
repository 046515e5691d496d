"""How a bot chooses contracts and perks in a season. It reads only what the screens show a player."""

import json
from collections.abc import Callable, Collection
from functools import cache
from math import exp, log
from typing import NamedTuple

from bldr_desktop.bots.bldr.levels import elo
from bldr_desktop.career.season import shop
from bldr_desktop.career.season.contracts import seat_perks
from bldr_desktop.career.season.course import Buy, BuyHat, Choice, Next, Reroll, Sell, Sign, choices
from bldr_desktop.career.season.plan import Plan
from bldr_desktop.career.season.state import Contract, Phase, Season
from bldr_desktop.rules.chance import mix
from bldr_desktop.shipped import shipped_path

Picks = Callable[[Season, Plan], Choice]

# These are in log-odds of winning a game, as the perks' worth is.
_POINT_OF_RATING = log(10) / 400
_PIECE_AHEAD = 0.7
_CARD_AHEAD = 0.5
_WORTH_A_COIN = 0.035
"""The least that a purchase must add for each coin that it takes, while there is a later shop to save for."""
_GROWTH = 0.04
"""What a growing perk adds for each stage still to come."""
_GROWING = ("reputation", "seed-money", "surveyor")
_HAT_IN_COINS = 22
_RESERVE = 6
"""A reroll is pointless unless so many coins are left after it."""


class PerkWorth(NamedTuple):
    alone: dict[str, float]
    together: dict[frozenset[str], float]
    """What a pair adds to the worth of its two perks."""

    def of(self, perks: Collection[str]) -> float:
        pairs = (more for pair, more in self.together.items() if pair.issubset(perks))
        return sum(self.alone.get(perk, 0) for perk in perks) + sum(pairs)


@cache
def perk_worth() -> PerkWorth:
    """What `training.perk_worth` fitted to games."""
    data = json.loads(shipped_path("resources", "bots", "perk_worth.json").read_bytes())
    return PerkWorth(
        data["alone"], {frozenset(pair.split()): more for pair, more in data["together"].items()}
    )


def random_picks(season: Season, plan: Plan) -> Choice:
    """Any contract, and whatever it can afford."""
    open_to_it = [choice for choice in choices(season, plan) if isinstance(choice, Sign | Buy | BuyHat)]
    key = mix(season.seed, "picks", len(season.played), season.phase, season.coins)
    return open_to_it[key % len(open_to_it)] if open_to_it else Next()


def best_picks(season: Season, plan: Plan) -> Choice:
    if season.phase is Phase.CONTRACT:
        return Sign(max(range(len(season.contracts)), key=lambda at: _appeal(season, season.contracts[at])))
    if season.phase is Phase.PAYOUT:
        return Next()
    allowed = choices(season, plan)
    gain, purchase = _best_purchase(season, plan)
    if BuyHat() in allowed and (season.hats == 1 or gain < _WORTH_A_COIN * _HAT_IN_COINS / 2):
        return BuyHat()
    if gain > 0:
        return purchase
    left = season.coins - shop.reroll_price(season, plan)
    return Reroll() if Reroll() in allowed and left >= _RESERVE else Next()


PICKS: dict[str, Picks] = {"best": best_picks, "random": random_picks}


def _appeal(season: Season, contract: Contract) -> float:
    """The coins that it may be expected to bring, less the hard hat that it may cost."""
    worth, (own, *others), terms = perk_worth(), seat_perks(season, contract), contract.terms
    ahead = [
        _PIECE_AHEAD * len(start.get("built", ())) + _CARD_AHEAD * len(start.get("action", ()))
        for start in (terms.own_start, terms.rival_start)
    ]
    lead = worth.of(own) + _POINT_OF_RATING * elo("expert") + ahead[0] - ahead[1]
    rivals = zip(contract.rivals, others, strict=True)
    chance = 1 / (
        1 + sum(exp(worth.of(perks) + _POINT_OF_RATING * elo(name) - lead) for name, perks in rivals)
    )
    use_of_coins = 1 - season.wins / season.stages
    return chance * (contract.pay + contract.bonus_pay / 3) * use_of_coins - (1 - chance) * _HAT_IN_COINS


def _best_purchase(season: Season, plan: Plan) -> tuple[float, Choice]:
    """What it gains beyond its coins, and its first step, which may be to sell a perk for the room."""
    held = season.perk_ids
    now = _worth(season, held)
    per_coin = _WORTH_A_COIN * (season.wins < season.stages - 1)
    found: list[tuple[float, Choice]] = [(0.0, Next())]
    for place, offer in enumerate(season.offers):
        for sold in (None,) if season.has_room else held:
            cost = offer.price - (shop.selling_price(sold, plan) if sold else 0)
            if not offer.is_sold and cost <= season.coins:
                after = _worth(season, (*(perk for perk in held if perk != sold), offer.perk))
                found.append((after - now - per_coin * max(cost, 1), Sell(sold) if sold else Buy(place)))
    return max(found, key=lambda each: each[0])


def _worth(season: Season, perks: tuple[str, ...]) -> float:
    """With the drawbacks that the kit and the district's boss bring, which spoil some perks."""
    worth, boss = perk_worth(), season.bosses[season.district_of(season.wins)]
    usual = worth.of((*perks, *season.drawbacks))
    against_boss = worth.of({*perks, *season.drawbacks, *boss.terms.own_perks})
    stages_held = {held.id: len(season.played) - held.since for held in season.perks}
    to_come = (season.stages - season.wins) / 2
    growth = sum(stages_held.get(perk, 0) + to_come for perk in perks if perk in _GROWING)
    return (2 * usual + against_boss) / 3 + _GROWTH * growth
