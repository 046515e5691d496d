from random import Random

import pytest
from attrs import evolve

from bldr_desktop.career.profiles import Profile, Roster
from bldr_desktop.career.ratings import Rating, Scale, by_evenness, rated, rating_steps
from bldr_desktop.match.record import Player
from tests.career.results import result

LADDER = {f"rung {number}": 600 + 100 * number for number in range(9)}
SCALE = Scale.of(LADDER, {"normal": 1000})
ROSTER = Roster((Profile("z", "Zoë"), Profile("m", "Max")))
ZOE, MAX = (profile.player for profile in ROSTER.profiles)
WEAK, EVEN, STRONG = (Player("Bot", f"rung {number}") for number in (0, 2, 8))


def change(*results, of="z", roster=ROSTER):
    ratings = {}
    for played in results:
        owners = roster.owners(played.players)
        steps = rating_steps(played, owners, ratings.get, SCALE)
        ratings |= {owners[seat]: step.after for seat, step in steps.items()}
    return ratings[of].value - SCALE.newcomer.value if of in ratings else None


def test_a_surprise_moves_a_rating_further():
    assert change(result(ZOE, STRONG)) > change(result(ZOE, WEAK)) > 0
    assert change(result(WEAK, ZOE)) < change(result(STRONG, ZOE)) < 0


def test_400_points_are_odds_of_ten_to_one():
    still = evolve(SCALE, drift=0)
    win, loss = (rated(Rating(1000, 5), [(Rating(600), outcome)], still).value - 1000 for outcome in (1, -1))
    assert -loss / win == pytest.approx(10, rel=0.01)


def test_one_win_in_four_among_equals_holds_a_rating():
    won, lost = (change(result(ZOE, EVEN, EVEN, EVEN, winner=seat)) for seat in (0, 1))
    assert won == pytest.approx(-3 * lost) != 0


def test_a_shared_win_is_a_draw():
    assert change(result(ZOE, EVEN, winner=(0, 1))) == 0 < change(result(ZOE, STRONG, winner=(0, 1)))


@pytest.mark.parametrize(("other", "after"), [(1200, 1041.35), (800, 958.65)])
def test_a_draw_counts_as_half_a_win_whatever_openskill_comes_to_do_with_ties(other, after):
    win, draw, loss = (rated(Rating(1000, 400), [(Rating(other), end)], SCALE).value for end in (1, 0, -1))
    assert draw == pytest.approx((win + loss) / 2) == pytest.approx(after, abs=0.1)


def test_people_are_rated_against_each_other_and_the_old_levels():
    assert change(result(ZOE, MAX)) == pytest.approx(-change(result(ZOE, MAX), of="m")) != 0
    assert change(result(ZOE, Player("Rivet", "normal"))) > change(result(ZOE, EVEN))


@pytest.mark.parametrize(
    "unrated",
    [
        result(ZOE, EVEN, assisted=True),
        result(evolve(ZOE, was_away=True), MAX, EVEN),
        result(ZOE, evolve(MAX, was_away=True)),
        result(ZOE, EVEN, rules="draw=2"),
        result(ZOE, EVEN, challenge={"kind": "puzzle"}),
        result(ZOE),
        result(ZOE, EVEN, unrated=True),
        result(evolve(ZOE, hinted=True), MAX, EVEN),
        result(ZOE, Player("Bot", "from a newer version")),
        result(EVEN, evolve(ZOE, resigned=True), stopped=True, rounds=2),
    ],
)
def test_only_a_fair_game_under_the_printed_rules_is_rated(unrated):
    assert change(unrated) is None


def test_resigning_costs_as_much_as_losing():
    gone = evolve(ZOE, resigned=True)
    assert change(result(EVEN, gone, stopped=True, rounds=3)) == change(result(EVEN, ZOE))
    assert change(result(evolve(gone, stand_in="normal"), MAX, EVEN)) < 0


def test_merged_profiles_have_one_curve_without_their_games_against_each_other():
    results = [result(ZOE, EVEN), result(ZOE, MAX), result(MAX, EVEN)]
    assert change(*results, roster=ROSTER.merged("m", "z")) == change(result(ZOE, EVEN), result(ZOE, EVEN))


def test_a_rating_stays_near_the_ladder():
    assert SCALE.newcomer.value + change(*(result(WEAK, ZOE) for _ in range(300))) == 300


@pytest.mark.parametrize("strength", [600, 1000, 1400])
def test_the_most_even_rival_is_beaten_about_half_the_time(strength):
    chance, wins = Random(strength), []
    for _ in range(30):
        rating = SCALE.newcomer
        for game in range(45):
            rival = LADDER[by_evenness(LADDER, rating)[0]]
            won = chance.random() < 1 / (1 + 10 ** ((rival - strength) / 400))
            rating = rated(rating, [(Rating(rival), 1 if won else -1)], SCALE)
            wins += [won] * (game >= 15)
    assert 0.4 < sum(wins) / len(wins) < 0.6
