import json
import random

import pytest
from attrs import evolve

from bldr_desktop.career.season import shop
from bldr_desktop.career.season.code import read_season_code, season_code
from bldr_desktop.career.season.course import Buy, BuyHat, Next, Reroll, Sell, Sign, choices, choose, settle
from bldr_desktop.career.season.document import read_season, write_season
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.season.record import SeasonRecord, Seasons
from bldr_desktop.career.season.state import Earnings, HeldPerk, Outcome, Phase
from bldr_desktop.career.share_code import DamagedCodeError
from tests.career.season.playing import LOST, PLAN, WON, after, new_season, on_to


def in_the_shop(coins):
    return evolve(on_to(Phase.SHOP, after(WON)), coins=coins)


def random_season(seed):
    """Every state of a season whose choices and outcomes come by chance."""
    chance = random.Random(seed)
    season = new_season(seed, chance.choice(PLAN.kits).id, chance.randint(1, len(PLAN.tiers)))
    yield season
    while season.phase is not Phase.OVER:
        if season.phase is Phase.GAME:
            earned = {perk: Earnings(2, 3, coins=1) for perk in season.perk_ids}
            season = settle(season, Outcome(chance.random() < 0.85, True, 90, earned), PLAN)
        else:
            season = choose(season, chance.choice(choices(season, PLAN)), PLAN)
        yield season


def test_nine_wins_finish_the_season_and_the_third_loss_ends_it():
    won, lost = after(LOST, LOST, *[WON] * 9), after(WON, LOST, WON, LOST, LOST)
    assert (won.phase, won.is_won, len(set(won.street))) == (Phase.OVER, True, 9)
    assert (lost.phase, lost.is_won, lost.wins) == (Phase.OVER, False, 2)


def test_a_win_pays_the_contract_its_bonus_the_money_in_hand_and_the_perks():
    season = on_to(Phase.GAME, new_season())
    (contract,) = season.contracts
    outcome = Outcome(True, True, PLAN.pay.millions_per_coin, {"bookkeeper": Earnings(2, coins=2)})
    assert settle(season, outcome, PLAN).coins == season.coins + contract.pay + contract.bonus_pay + 1 + 2


def test_a_loss_costs_a_hard_hat_and_offers_the_stage_again_with_new_deals():
    first, again = new_season(), on_to(Phase.CONTRACT, after(LOST))
    assert (again.hats, again.wins) == (first.hats - 1, 0)
    assert not {each.seed for each in first.contracts} & {each.seed for each in again.contracts}


def test_a_game_is_settled_only_once():
    with pytest.raises(ValueError, match="no game to settle"):
        settle(after(WON), WON, PLAN)


def test_every_third_stage_is_the_boss_known_from_the_start_who_gives_a_free_rare_perk():
    boss = new_season().bosses[0]
    season = on_to(Phase.CONTRACT, after(WON, WON))
    assert {(each.rivals, each.terms.name) for each in season.contracts} == {((boss.rival,), boss.terms.name)}
    reward = choose(after(WON, season=season), Next(), PLAN)
    assert reward.phase is Phase.REWARD
    assert [(PLAN.rarities[offer.perk], offer.price) for offer in reward.offers] == [("rare", 0)] * 3
    taken = choose(reward, Buy(1), PLAN)
    assert (taken.phase, taken.coins, taken.perk_ids[-1]) == (Phase.SHOP, reward.coins, reward.offers[1].perk)


@pytest.mark.parametrize("seed", range(6))
def test_a_bosss_harder_terms_add_perks_to_the_easier_ones(seed):
    easier, harder = on_to(Phase.CONTRACT, after(WON, WON, season=new_season(seed))).contracts
    assert set(easier.perks[0]) < set(harder.perks[0])


def test_no_rival_is_a_boss_twice_and_every_boss_can_come():
    seasons = [new_season(seed).bosses for seed in range(100)]
    assert {len({boss.rival for boss in bosses}) for bosses in seasons} == {3}
    assert len({boss.id for bosses in seasons for boss in bosses}) == 12


def test_losing_to_a_boss_gives_no_reward():
    assert choose(after(WON, WON, LOST), Next(), PLAN).phase is Phase.SHOP


def test_a_perk_is_bought_once_and_sells_for_half():
    season = in_the_shop(coins=20)
    offer, bought = season.offers[0], choose(season, Buy(0), PLAN)
    assert (bought.coins, bought.perk_ids[-1]) == (20 - offer.price, offer.perk)
    sold = choose(bought, Sell(offer.perk), PLAN)
    assert (sold.coins, sold.perks) == (bought.coins + offer.price // 2, season.perks)
    assert Buy(0) not in choices(sold, PLAN)


def test_nothing_is_bought_without_the_coins_or_a_free_slot():
    poor, full = in_the_shop(coins=0), evolve(in_the_shop(coins=99), slots=1)
    assert choices(poor, PLAN) == [Sell(poor.perk_ids[0]), Next()]
    with pytest.raises(ValueError, match="not among the choices"):
        choose(full, Buy(0), PLAN)


def test_a_reroll_brings_other_perks_and_its_price_rises_until_the_next_visit():
    season = in_the_shop(coins=20)
    rerolled = choose(season, Reroll(), PLAN)
    assert not {offer.perk for offer in season.offers} & {offer.perk for offer in rerolled.offers}
    assert shop.reroll_price(rerolled, PLAN) > shop.reroll_price(season, PLAN) == 20 - rerolled.coins
    next_visit = on_to(Phase.SHOP, after(WON, season=rerolled))
    assert shop.reroll_price(next_visit, PLAN) == shop.reroll_price(season, PLAN)


def test_the_shop_now_and_then_replaces_a_lost_hard_hat():
    shops = {
        outcome.won: [on_to(Phase.SHOP, after(outcome, season=new_season(seed))) for seed in range(30)]
        for outcome in (WON, LOST)
    }
    stocked = [season for season in shops[False] if season.hat_price]
    assert 0 < len(stocked) < 30
    assert not any(season.hat_price for season in shops[True])
    bought = choose(evolve(stocked[0], coins=stocked[0].hat_price), BuyHat(), PLAN)
    assert (bought.hats, bought.coins, bought.hat_price) == (bought.most_hats, 0, None)


def test_what_is_bought_does_not_change_the_next_contracts():
    season = in_the_shop(coins=30)
    busy = choose(choose(season, Reroll(), PLAN), Buy(2), PLAN)
    assert choose(busy, Next(), PLAN).contracts == choose(season, Next(), PLAN).contracts


def test_one_assisted_game_marks_the_season():
    assert after(Outcome(True, assisted=True), WON).is_assisted
    assert not after(WON).is_assisted


@pytest.mark.parametrize("seed", range(12))
def test_a_season_follows_from_its_seed_and_choices_and_every_state_of_it_is_stored_whole(seed):
    states = list(random_season(seed))
    assert states == list(random_season(seed))
    for season in states:
        record = SeasonRecord(season, game_id="a" * 32)
        assert read_season(record.id, json.loads(json.dumps(write_season(record)))) == record
        assert season.coins >= 0
        assert len(set(season.perk_ids)) == len(season.perks) <= season.slots
        assert season.hats <= season.most_hats
        assert [each.pay for each in season.contracts] == sorted({each.pay for each in season.contracts})


def test_a_retuned_plan_keeps_what_was_shown_and_carries_the_season_on():
    season = in_the_shop(coins=20)
    dearer = evolve(PLAN.shop, prices=dict.fromkeys(PLAN.shop.prices, 50))
    retuned = evolve(PLAN, shop=dearer, kits=(), rarities={"twins": "common"}, slots=1)
    bought = choose(season, Buy(0), retuned)
    assert bought.coins == 20 - season.offers[0].price
    assert choose(choose(bought, Next(), retuned), Sign(0), retuned).phase is Phase.GAME


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"coins": "9"}, '"coins" must be'),
        ({"bosses": []}, "bosses"),
        ({"contracts": []}, "no contract"),
        ({"phase": "game"}, "game_id"),
    ],
)
def test_a_damaged_season_is_refused_with_the_cause(change, cause):
    document = json.loads(json.dumps(write_season(SeasonRecord(new_season()))))
    document["season"] |= change
    with pytest.raises(ValueError, match=cause):
        read_season("a", document)


def test_the_best_tier_is_the_highest_that_was_won():
    lost, won = evolve(after(LOST, LOST, LOST), tier=3), evolve(after(*[WON] * 9), tier=2)
    seasons = Seasons((SeasonRecord(lost), SeasonRecord(won)))
    assert (seasons.best_tier(), seasons.best_tier("bricklayer"), seasons.current) == (2, 0, None)


def test_the_best_takings_count_only_wins_and_only_unassisted_seasons_of_the_tier():
    short, long = after(WON, LOST, LOST, LOST), after(*[WON] * 9)
    assisted = after(*[Outcome(True, True, 500, assisted=True)] * 9)
    seasons = Seasons(tuple(map(SeasonRecord, (short, assisted, long))))
    assert short.takings == short.played[0].coins
    assert seasons.best_takings(1) == long.takings < assisted.takings
    assert (seasons.best_takings(1, before=long), seasons.best_takings(2)) == (short.takings, 0)


def test_a_kit_gives_its_perks_and_an_unknown_kit_or_tier_is_refused():
    assert new_season(kit="bricklayer").perks == tuple(map(HeldPerk, PLAN.kit("bricklayer").perks))
    with pytest.raises(ValueError, match="unknown kit 'plumber'"):
        new_season(kit="plumber")
    with pytest.raises(ValueError, match="the tier must be from 1 to 5"):
        new_season(tier=6)


def test_a_code_is_found_in_a_message_and_a_mistyped_one_is_refused():
    code = season_code(new_season(77, "bricklayer", 2))
    assert read_season_code(f"Try this:\r\n> {code.upper()} and beat me") == SeasonOrder(77, 2, "bricklayer")
    assert read_season_code("bldr-daily-2027-01-31") is None
    with pytest.raises(DamagedCodeError):
        read_season_code(code.replace("77", "78"))
