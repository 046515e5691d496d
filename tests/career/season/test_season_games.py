import pytest
from attrs import evolve

from bldr_desktop.career.bldr.season_games import challenge_of, check_playable, outcome_of, own_perk
from bldr_desktop.career.season.course import Sign, choose
from bldr_desktop.career.season.state import HeldPerk, Phase
from bldr_desktop.match.record import Player
from bldr_desktop.rivals import bot_names
from bldr_desktop.rules.bldr.moves import parse_move
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.shipped import shipped_path
from tests.career.season.playing import LOST, PLAN, WON, after, new_season, on_to


def game_of(season):
    challenge = challenge_of(season)
    return challenge.match([Player("Ann"), *(Player(bot, bot) for bot in challenge.rivals)], 0)


@pytest.mark.parametrize("kit", [kit.id for kit in PLAN.kits])
def test_every_contract_makes_a_game_with_each_seats_perks(kit):
    for tier in range(1, len(PLAN.tiers) + 1):
        season = new_season(len(kit) * 10 + tier, kit, tier)
        while season.phase is not Phase.OVER:
            season = on_to(Phase.CONTRACT, season)
            check_playable(season)
            for place, contract in enumerate(season.contracts):
                setup = game_of(choose(season, Sign(place), PLAN)).state.setup
                own, rival, *_ = ({perk.id for perk in seat} for seat in setup.perks)
                assert own == {*season.perk_ids, *season.drawbacks, *contract.terms.own_perks}
                assert rival == {*contract.perks[0], *contract.terms.rival_perks}
                assert setup.structures[0] == contract.buildings[0]
                assert set(contract.rivals) <= set(bot_names("bldr"))
            season = after(WON, season=season)


def test_every_perk_can_be_met_and_has_a_picture_of_its_own():
    terms = [boss.terms for district in PLAN.districts for boss in district.bosses]
    of_bosses = {perk for each in terms for perk in (*each.own_perks, *each.rival_perks)}
    assert {*PLAN.rarities, *of_bosses, *(perk for kit in PLAN.kits for perk in kit.drawbacks)} == set(PERKS)
    pictures = {path.stem: path.read_bytes() for path in shipped_path("resources", "art", "perks").iterdir()}
    assert set(pictures) == set(PERKS)
    assert len(set(pictures.values())) == len(PERKS)


def test_a_perk_grows_only_with_the_games_that_it_was_held_for():
    season = evolve(after(WON, WON, LOST, WON), perks=(HeldPerk("reputation", since=1),))
    once = PERKS["reputation"].grown(won=True, boss=False, fired=0)
    assert own_perk(season, "reputation") == once.grown(won=True, boss=False, fired=0) != once


def test_the_outcome_counts_what_the_players_own_perks_earned():
    season = on_to(Phase.GAME, evolve(new_season(), perks=(HeldPerk("twins"),)))
    seats = [{"playing": ["5", "5"], "perks": ["twins"]}, {"playing": ["6", "6"], "perks": ["twins"]}]
    challenge = evolve(challenge_of(season), rules={}, head_start=(), position={"seats": seats})
    match = challenge.match([Player("Ann"), Player("Bot", "easy")], 0)
    match = match.after(map(parse_move, ["exchange 5 5", "end", "draw", "exchange 6 6"])).resigned(0, "easy")
    outcome = outcome_of(match)
    assert not outcome.won
    assert {perk: (each.times, each.action_cards) for perk, each in outcome.earnings.items()} == {
        "twins": (1, 1)
    }


def test_an_unknown_perk_is_refused_by_name():
    with pytest.raises(ValueError, match="jetpack"):
        check_playable(evolve(new_season(), perks=(HeldPerk("jetpack"),)))


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"rivals": ("gnome",)}, "gnome"),
        ({"bonus": "naps >= 2"}, "naps"),
        ({"buildings": ("moat", "barn")}, "structures"),
    ],
)
def test_a_contract_that_makes_no_game_is_refused_with_the_cause(change, name):
    season = new_season()
    with pytest.raises(ValueError, match=name):
        check_playable(evolve(season, contracts=(evolve(season.contracts[0], **change),)))
