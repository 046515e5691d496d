from datetime import UTC, datetime, timedelta

from attrs import evolve

from bldr_desktop.career.evening import Evening
from bldr_desktop.career.profiles import Profile, Roster
from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Player, Standing

PROFILES = [Profile(name.lower(), name) for name in ("Ada", "Ben", "Oma")]
ADA, BEN, OMA = (profile.player for profile in PROFILES)
SAGE, ROSTER = Player("Sage", "sage"), Roster(tuple(PROFILES))
NOW = datetime(2027, 1, 1, 0, 30, tzinfo=UTC)


def game(players, winners, hours_ago=0, family=True, rounds=4, stopped=False):
    standing = Standing(rounds, (0,) * len(players), winners, stopped)
    finished = NOW - timedelta(hours=hours_ago)
    return Result("bldr", str(finished), finished, False, players, standing, (), family=family)


def stars(*results, roster=ROSTER):
    return {score.person.name: score.stars for score in Evening.at(NOW, results, roster).scores}


def test_a_win_earns_three_stars_taking_part_one_and_sitting_out_none():
    games = game((ADA, BEN), (1,), 1), game((OMA, ADA, SAGE), (2,))
    assert stars(*games) == {"Ada": (1, 1), "Ben": (3, 0), "Oma": (0, 1)}
    assert [score.person for score in Evening.at(NOW, games, ROSTER).leaders] == [BEN]


def test_everyone_in_a_winning_team_has_won():
    assert stars(game((ADA, BEN, SAGE), (0, 1))) == {"Ada": (3,), "Ben": (3,)}


def test_an_evening_runs_over_midnight_and_ends_with_a_long_break():
    games = [game((ADA, BEN), (0,), hours) for hours in (11, 6.5, 3)]
    assert Evening.at(NOW, games, ROSTER).games == tuple(games[1:])
    assert Evening.at(NOW + timedelta(hours=2), games, ROSTER).games == ()


def test_other_games_and_games_given_up_at_once_do_not_count():
    assert stars(game((ADA, BEN), (0,), family=False), game((ADA, BEN), (0,), rounds=1, stopped=True)) == {}


def test_giving_up_earns_nothing():
    assert stars(game((evolve(ADA, resigned=True), BEN), (1,), stopped=True)) == {"Ada": (0,), "Ben": (3,)}


def test_a_person_keeps_their_stars_under_a_new_name():
    renamed = ROSTER.changed("ada", name="Adele")
    assert stars(game((ADA, BEN), (0,)), roster=renamed) == {"Adele": (3,), "Ben": (1,)}
