import pytest
from attrs import evolve

from bldr_desktop.career.profiles import Profile, Roster
from bldr_desktop.career.statistics import PEOPLE, Tally, win_rates
from bldr_desktop.match.record import Player
from bldr_desktop.rules.game import Feat
from tests.career.results import record_after, result

ROSTER = Roster((Profile("z", "Zoë", merged=("old z",)), Profile("m", "Max")))
ZOE, MAX = (profile.player for profile in ROSTER.profiles)
DAISY, SAGE = Player("Daisy", "daisy"), Player("Sage", "sage")


def career(results, person=ZOE, rules=""):
    return record_after(results, ROSTER.owner(person)).career("bldr", rules)


def test_wins_are_split_by_table_size_and_rival():
    zoe = career([result(ZOE, DAISY), result(ZOE, DAISY, SAGE, winner=2), result(MAX, ZOE, winner=1)])
    assert zoe.tally == Tally(games=3, wins=2)
    assert zoe.by_table_size == {2: Tally(2, 2), 3: Tally(1, 0)}
    assert zoe.by_bot == {"daisy": Tally(2, 1), "sage": Tally(1, 0), PEOPLE: Tally(1, 1)}


def test_a_loss_ends_a_streak():
    zoe = career([result(ZOE, MAX, winner=seat) for seat in (0, 0, 0, 1, 0)])
    assert (zoe.longest_streak, zoe.streak) == (3, 1)
    assert win_rates([1, 1, 1, 0, 1]) == [1, 1, 1, 0.75, 0.8]
    assert win_rates([1, 1, 1, 0, 1], last=2) == [1, 1, 1, 0.5, 0.5]


def test_the_fastest_win_is_one_played_to_the_end_and_the_best_feat_need_not_be():
    lost = result(ZOE, MAX, winner=1, rounds=5, feat=Feat(6, "big"))
    given = result(ZOE, evolve(MAX, resigned=True), rounds=4, stopped=True)
    zoe = career([result(ZOE, MAX, rounds=12, feat=Feat(2, "small")), lost, given])
    assert (zoe.fastest_win.value, zoe.best_feat.notation) == (12, "big")


def test_assisted_games_are_kept_apart_and_count_for_nothing():
    helped = result(ZOE, MAX, assisted=True, rounds=3, feat=Feat(9, "big"))
    results = [helped, result(evolve(ZOE, was_away=True), MAX)]
    zoe = career(results)
    assert (zoe.assisted, zoe.tally, zoe.longest_streak) == (2, Tally(0, 0), 0)
    assert (zoe.fastest_win, zoe.best_feat, zoe.best_score) == (None, None, None)
    assert career(results, MAX).tally == Tally(1, 0)


def test_different_rules_are_kept_apart_and_challenges_left_out():
    results = [result(ZOE, MAX), result(ZOE, MAX, winner=1, rules="draw=2"), result(ZOE, MAX, challenge={})]
    assert (career(results).tally, career(results, rules="draw=2").tally) == (Tally(1, 1), Tally(1, 0))


@pytest.mark.parametrize(("rounds", "games"), [(2, 0), (3, 1)])
def test_a_game_given_up_is_lost_only_after_its_first_rounds(rounds, games):
    given_up = result(evolve(ZOE, resigned=True), DAISY, winner=1, rounds=rounds, stopped=True)
    assert career([given_up]).tally == Tally(games, 0)


def test_a_resigned_seat_is_lost_even_if_its_stand_in_wins():
    assert career([result(evolve(ZOE, resigned=True, stand_in="normal"), MAX, DAISY)]).tally == Tally(1, 0)


def test_someone_who_played_two_seats_played_one_game():
    assert career([result(MAX, ZOE, Player("Z", profile="old z"), winner=2)]).tally == Tally(1, 1)


def test_a_game_played_alone_is_no_win():
    zoe = career([result(ZOE)])
    assert (zoe.games, zoe.tally, zoe.fastest_win) == (1, Tally(0, 0), None)
