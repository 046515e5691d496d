"""The contracts that a stage offers."""

from attrs import evolve

from bldr_desktop.career.challenge import SEEDS
from bldr_desktop.career.season.draws import draw_perks, in_chance_order
from bldr_desktop.career.season.plan import ContractPlan, District, Plan, Twist
from bldr_desktop.career.season.state import Contract, Season, Terms
from bldr_desktop.rules.chance import mix


def offered_contracts(season: Season, plan: Plan) -> tuple[Contract, ...]:
    """The easier first. They differ in building, rival, twist and bonus wherever the plan allows."""
    district = plan.districts[season.district_of(season.wins)]
    contracts: list[Contract] = []
    for sketch in district.stages[season.wins % len(district.stages)]:
        contracts.append(_contract(season, plan, district, sketch, contracts))
    return tuple(contracts)


def seat_perks(season: Season, contract: Contract) -> tuple[tuple[str, ...], ...]:
    """Every perk at the table, by seat."""
    terms = contract.terms
    seats = [(*season.perk_ids, *season.drawbacks, *terms.own_perks)]
    seats += [(*terms.rival_perks, *perks) for perks in contract.perks]
    return tuple(tuple(dict.fromkeys(perks)) for perks in seats)


def _contract(
    season: Season, plan: Plan, district: District, sketch: ContractPlan, others: list[Contract]
) -> Contract:
    key = mix(season.seed, "contract", season.place, len(others))
    handicaps = plan.handicaps(season.tier)
    perk_count = sketch.perks + sum(each.rival_perks for each in handicaps)
    if boss := season.boss_at(season.wins):
        twist, rivals = Twist(boss.terms), [boss.rival]
        perk_count += sum(each.boss_perks for each in handicaps)
    else:
        twists = [plan.twists[name] for name in in_chance_order(sketch.twists, key)]
        twist = min(twists, key=lambda each: any(each.terms.name == other.terms.name for other in others))
        perk_count += twist.perks
        met = [rival for other in others for rival in other.rivals]
        met += season.played[-1].rivals if season.played else ()
        rivals = sorted(in_chance_order(sketch.rivals, key), key=met.count)[: twist.rivals]
    taken = [*season.street, *(other.buildings[0] for other in others)]
    buildings = sorted(in_chance_order(district.buildings, key), key=taken.count)
    goals = [
        goal
        for goal in in_chance_order(district.bonuses, key)
        if goal.split()[0] not in twist.without_bonuses and all(goal != other.bonus for other in others)
    ]
    perks = [_rival_perks(rival, perk_count, twist.terms, plan, district, key) for rival in rivals]
    if boss and others:
        # The harder terms add to the easier ones, or two weak perks could stand in for one strong one.
        perks = [tuple(dict.fromkeys((*others[-1].perks[0], *perks[0])))[:perk_count]]
    is_last = season.wins == season.stages - 1
    return Contract(
        buildings=tuple(buildings[: len(rivals) + 1]),
        rivals=tuple(rivals),
        perks=tuple(perks),
        terms=_terms(twist.terms, district, [card for each in handicaps for card in each.rival_money]),
        bonus="" if is_last else goals[0],
        pay=0 if is_last else max(1, sketch.pay + twist.pay + sum(each.pay for each in handicaps)),
        bonus_pay=0 if is_last else district.bonuses[goals[0]],
        seed=mix(key, "deal") % len(SEEDS),
    )


def _terms(terms: Terms, district: District, rival_money: list[str]) -> Terms:
    start = terms.rival_start
    if rival_money:
        start = start | {"action": [*start.get("action", ()), *rival_money]}
    return evolve(terms, rules=district.rules | terms.rules, rival_start=start)


def _rival_perks(
    rival: str, count: int, terms: Terms, plan: Plan, district: District, key: int
) -> tuple[str, ...]:
    """Half of them, rounded up, are the rival's favourites, so that each keeps its character."""
    key = mix(key, rival)
    liked = [perk for perk in plan.favourites.get(rival, ()) if perk not in terms.rival_perks]
    liked = in_chance_order(liked, key)[: (count + 1) // 2]
    without = {*liked, *terms.rival_perks, *plan.not_for_rivals}
    return (*liked, *draw_perks(plan.rarities, district.rival_odds, count - len(liked), without, key))
