"""What the shop and a beaten boss offer, and what things cost."""

from bldr_desktop.career.season.draws import draw_perks
from bldr_desktop.career.season.plan import Plan
from bldr_desktop.career.season.state import Offer, Season
from bldr_desktop.rules.chance import mix


def shop_offers(season: Season, plan: Plan) -> tuple[Offer, ...]:
    """Never a perk that is held, nor one that the last reroll turned away."""
    odds = plan.districts[season.district_of(season.wins)].odds
    without = {*season.perk_ids, *(offer.perk for offer in season.offers)}
    key = mix(season.seed, "shop", season.place, season.rerolls)
    change = sum(each.prices for each in plan.handicaps(season.tier))
    perks = draw_perks(plan.rarities, odds, plan.shop.offers, without, key)
    return tuple(Offer(perk, max(1, _list_price(perk, plan) + change)) for perk in perks)


def reward_offers(season: Season, plan: Plan) -> tuple[Offer, ...]:
    key, odds = mix(season.seed, "reward", season.wins), {plan.shop.reward_rarity: 1}
    perks = draw_perks(plan.rarities, odds, plan.shop.rewards, season.perk_ids, key)
    return tuple(Offer(perk, 0) for perk in perks)


def hat_price(season: Season, plan: Plan) -> int | None:
    """`None` if this visit to the shop finds no hard hat."""
    in_stock = mix(season.seed, "hat", season.place) % 100 < plan.shop.hat_chance
    return plan.shop.hat_price if in_stock and season.hats < season.most_hats else None


def reroll_price(season: Season, plan: Plan) -> int:
    return plan.shop.reroll_price + season.rerolls * plan.shop.reroll_rise


def selling_price(perk: str, plan: Plan) -> int:
    return _list_price(perk, plan) // 2


def _list_price(perk: str, plan: Plan) -> int:
    prices = plan.shop.prices
    return prices.get(perk, prices.get(plan.rarities.get(perk, ""), 0))
