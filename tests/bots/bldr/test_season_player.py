import pytest
from attrs import evolve

from bldr_desktop.bots.bldr import season_picks
from bldr_desktop.bots.bldr.season_picks import PICKS, PerkWorth, best_picks, perk_worth
from bldr_desktop.bots.bldr.season_player import SeasonPlayer
from bldr_desktop.career.season import course
from bldr_desktop.career.season.state import HeldPerk, Offer, Outcome, Phase
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.storage.season_plan import shipped_plan

PLAN = shipped_plan()


def in_the_shop(held, offered, coins=20):
    season = course.start(1, PLAN.kits[0].id, 1, PLAN)
    offers = tuple(Offer(perk, 4) for perk in offered)
    return evolve(season, phase=Phase.SHOP, perks=tuple(map(HeldPerk, held)), offers=offers, coins=coins)


def test_a_season_is_played_to_its_end_and_its_seed_fixes_it():
    player, games = SeasonPlayer(PLAN, "greedy", "random", seed=3), []
    season = player.play(0, lambda _, match: games.append(match))
    assert season.is_won or not season.hats
    assert [game.won for game in season.played] == [match.winners == (0,) for match in games]
    assert player.play(0) == season != player.start(1)


@pytest.mark.parametrize("picks", PICKS)
@pytest.mark.parametrize("kit", [kit.id for kit in PLAN.kits])
def test_picks_are_always_allowed_and_leave_every_shop(picks, kit):
    season = course.start(7, kit, 1, PLAN)
    for _ in range(300):
        if season.phase is Phase.GAME:
            season = course.settle(
                season, Outcome(won=len(season.played) not in (1, 4)[: season.most_hats - 1]), PLAN
            )
        elif season.phase is not Phase.OVER:
            season = course.choose(season, PICKS[picks](season, PLAN), PLAN)
    assert season.is_won
    assert len(season.perks) > len(PLAN.kit(kit).perks)


def test_the_best_picks_do_not_know_the_seed():
    season = course.start(7, PLAN.kits[0].id, 1, PLAN)
    while season.phase is not Phase.OVER:
        if season.phase is Phase.GAME:
            season = course.settle(season, Outcome(won=True), PLAN)
            continue
        blind = evolve(season, seed=0, contracts=tuple(evolve(each, seed=0) for each in season.contracts))
        assert best_picks(blind, PLAN) == best_picks(season, PLAN)
        season = course.choose(season, best_picks(season, PLAN), PLAN)


@pytest.fixture
def known_worth(monkeypatch):
    """So that these tests do not move with each new fit."""
    alone = {"twins": 1, "discount": 0.8, "coin-toss": 0.5, "odd-jobs": 0.9, "overtime": 0.9, "hotline": 0.4}
    worth = PerkWorth(alone, {frozenset({"tall-order", "roundabout"}): 0.7})
    monkeypatch.setattr(season_picks, "perk_worth", lambda: worth)


def test_the_best_picks_sell_the_weakest_perk_for_a_stronger_one(known_worth):
    held = ["twins", "discount", "bookkeeper", "coin-toss", "odd-jobs"]
    season = in_the_shop(held, ["piggy-bank", "overtime"])
    assert best_picks(season, PLAN) == course.Sell("bookkeeper")
    assert best_picks(course.choose(season, course.Sell("bookkeeper"), PLAN), PLAN) == course.Buy(1)


def test_the_best_picks_buy_a_perk_for_its_partner(known_worth):
    offered = ["roundabout", "hotline"]
    assert best_picks(in_the_shop(["tall-order"], offered), PLAN) == course.Buy(0)
    assert best_picks(in_the_shop(["twins"], offered), PLAN) == course.Buy(1)


def test_the_worth_of_every_perk_is_known():
    assert set(perk_worth().alone) == set(PERKS), "run python -m training.perk_worth"
