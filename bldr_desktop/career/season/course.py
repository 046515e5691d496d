"""The course of a season: its start, the player's choices, and what each game's outcome does to it."""

from typing import TypeAlias

from attrs import evolve, frozen

from bldr_desktop.career.challenge import SEEDS
from bldr_desktop.career.season import shop
from bldr_desktop.career.season.contracts import offered_contracts, seat_perks
from bldr_desktop.career.season.draws import in_chance_order
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.season.plan import Kit, Plan
from bldr_desktop.career.season.state import Boss, HeldPerk, Outcome, Phase, Played, Season
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.fields import whole_number


@frozen
class Sign:
    contract: int


@frozen
class Buy:
    """Also takes a boss's reward, whose price is 0."""

    offer: int


@frozen
class Sell:
    perk: str


@frozen
class Reroll:
    pass


@frozen
class BuyHat:
    pass


@frozen
class Next:
    """Leaves the pay-out, the reward or the shop."""


Choice: TypeAlias = Sign | Buy | Sell | Reroll | BuyHat | Next


def check_order(order: SeasonOrder, plan: Plan) -> None:
    if order.seed is not None:
        whole_number(order.seed, "the seed", SEEDS)
    if order.tier is not None:
        whole_number(order.tier, "the tier", range(1, len(plan.tiers) + 1))
    if order.kit is not None:
        plan.kit(order.kit)


def start(seed: int, kit_id: str, tier: int, plan: Plan) -> Season:
    check_order(SeasonOrder(seed, tier, kit_id), plan)
    kit, handicaps = plan.kit(kit_id), plan.handicaps(tier)
    hats = max(1, plan.hats + kit.hats + sum(each.hats for each in handicaps))
    season = Season(
        seed=seed,
        kit=kit.id,
        tier=tier,
        stages=sum(len(district.stages) for district in plan.districts),
        bosses=_bosses(plan, seed, kit),
        slots=plan.slots + kit.slots + sum(each.slots for each in handicaps),
        most_hats=hats,
        hats=hats,
        coins=plan.coins + kit.coins,
        perks=tuple(map(HeldPerk, kit.perks)),
        drawbacks=(*kit.drawbacks, *(perk for each in handicaps for perk in each.drawbacks)),
    )
    return _noting_perks(_at_contracts(season, plan))


def choices(season: Season, plan: Plan) -> list[Choice]:
    """There are none during a game, which `settle` ends, or once the season is over."""
    if season.phase is Phase.CONTRACT:
        return [Sign(place) for place in range(len(season.contracts))]
    if season.phase in (Phase.GAME, Phase.OVER):
        return []
    found: list[Choice] = []
    if season.phase in (Phase.REWARD, Phase.SHOP):
        for place, offer in enumerate(season.offers):
            if season.has_room and not offer.is_sold and offer.price <= season.coins:
                found.append(Buy(place))
        found += map(Sell, season.perk_ids)
    if season.phase is Phase.SHOP:
        if season.hat_price is not None and season.hat_price <= season.coins:
            found.append(BuyHat())
        if shop.reroll_price(season, plan) <= season.coins:
            found.append(Reroll())
    return [*found, Next()]


def choose(season: Season, choice: Choice, plan: Plan) -> Season:
    if choice not in choices(season, plan):
        raise ValueError(f"{choice} is not among the choices of a season in the phase '{season.phase}'")
    match choice:
        case Sign(place):
            season = evolve(season, phase=Phase.GAME, contracts=(season.contracts[place],))
        case Buy(place):
            season = _bought(season, place)
            if season.phase is Phase.REWARD:
                season = _at_shop(season, plan)
        case Sell(perk):
            kept = tuple(held for held in season.perks if held.id != perk)
            season = evolve(season, perks=kept, coins=season.coins + shop.selling_price(perk, plan))
        case Reroll():
            coins = season.coins - shop.reroll_price(season, plan)
            season = evolve(season, coins=coins, rerolls=season.rerolls + 1)
            season = evolve(season, offers=shop.shop_offers(season, plan))
        case BuyHat():
            coins = season.coins - (season.hat_price or 0)
            season = evolve(season, coins=coins, hats=season.hats + 1, hat_price=None)
        case Next() if season.phase is Phase.SHOP:
            season = _at_contracts(season, plan)
        case Next() if season.phase is Phase.PAYOUT and season.played[-1].was_boss and season.played[-1].won:
            season = evolve(season, phase=Phase.REWARD, offers=shop.reward_offers(season, plan))
        case Next():
            season = _at_shop(season, plan)
    return _noting_perks(season)


def settle(season: Season, outcome: Outcome, plan: Plan) -> Season:
    """After the game of the signed contract."""
    if season.phase is not Phase.GAME:
        raise ValueError(f"a season in the phase '{season.phase}' has no game to settle")
    (contract,) = season.contracts
    is_boss = season.boss_at(season.wins) is not None
    game = Played(contract.buildings[0], contract.rivals, is_boss, outcome, plan.pay.loss)
    if outcome.won:
        for_money = min(plan.pay.most_for_money, outcome.money // plan.pay.millions_per_coin)
        game = evolve(
            game, pay=contract.pay, bonus_pay=contract.bonus_pay * outcome.bonus_met, for_money=for_money
        )
    hats = season.hats - (not outcome.won)
    season = evolve(season, played=(*season.played, game), hats=hats, coins=season.coins + game.coins)
    return evolve(season, phase=Phase.OVER if season.is_won or not hats else Phase.PAYOUT)


def given_up(season: Season) -> Season:
    return evolve(season, phase=Phase.OVER)


def _bosses(plan: Plan, seed: int, kit: Kit) -> tuple[Boss, ...]:
    """No rival twice, and never a boss whose rule the kit has as its drawback anyway."""
    chosen: list[Boss] = []
    for district in plan.districts:
        bosses = {boss.id: boss for boss in district.bosses if not {*boss.terms.own_perks} & {*kit.drawbacks}}
        drawn = (bosses[name] for name in in_chance_order(bosses, mix(seed, "boss")))
        chosen.append(min(drawn, key=lambda boss: any(boss.rival == other.rival for other in chosen)))
    return tuple(chosen)


def _at_contracts(season: Season, plan: Plan) -> Season:
    contracts = offered_contracts(season, plan)
    return evolve(season, phase=Phase.CONTRACT, contracts=contracts, offers=(), hat_price=None)


def _at_shop(season: Season, plan: Plan) -> Season:
    season = evolve(season, phase=Phase.SHOP, contracts=(), offers=(), rerolls=0)
    return evolve(season, offers=shop.shop_offers(season, plan), hat_price=shop.hat_price(season, plan))


def _bought(season: Season, place: int) -> Season:
    offer = season.offers[place]
    return evolve(
        season,
        coins=season.coins - offer.price,
        perks=(*season.perks, HeldPerk(offer.perk, len(season.played))),
        offers=tuple(evolve(each, is_sold=True) if each is offer else each for each in season.offers),
    )


def _noting_perks(season: Season) -> Season:
    in_contracts = (perk for each in season.contracts for seat in seat_perks(season, each) for perk in seat)
    shown = {*season.perk_ids, *(offer.perk for offer in season.offers), *in_contracts}
    return evolve(season, met=tuple(sorted({*season.met, *shown})))
