from datetime import UTC, date, datetime, time, timedelta

import pytest
from attrs import evolve

from bldr_desktop.career.daily import longest_streak, streak
from bldr_desktop.career.progress import next_job
from bldr_desktop.storage.challenges import shipped_challenges
from tests.career.challenge_games import ADA, PROFILE, result
from tests.career.results import record_after

JOBS = shipped_challenges("job")
TODAY = date(2027, 1, 31)


def city_after(results, profile=PROFILE):
    return record_after(results, profile).city()


def open_jobs(results, game="bldr"):
    city = city_after(results)
    return [each.job.id for each in city if each.is_open and not each.is_built and each.job.game == game]


def days(*offsets):
    return [TODAY + timedelta(offset) for offset in offsets]


def test_a_job_that_is_never_won_does_not_block_the_way():
    results = []
    for _ in range(29):
        waiting = open_jobs(results)
        assert len(waiting) >= 2
        results.append(result(waiting[1]))
    assert open_jobs(results) == ["cottage"]
    assert len(open_jobs(results, "block-rush")) == 3


def test_stars_from_different_games_add_up():
    results = [result("cottage", (True, True, False)), result("cottage", (True, False, True))]
    assert city_after(results)[0].earned == {0, 1, 2}


@pytest.mark.parametrize(
    "changes",
    [
        {"assisted": True},
        {"player": evolve(ADA, was_away=True)},
        {"player": evolve(ADA, profile="ben")},
        {"kind": "other"},
        {"met": (False,)},
    ],
)
def test_only_the_profiles_own_unassisted_win_builds(changes):
    assert not city_after([result("cottage", **changes)])[0].is_built


def test_the_next_job_is_of_the_same_game():
    city = city_after([result("castle"), result("cottage")])
    assert next_job(city, "cottage").job.id == "barn"
    assert next_job(city, "castle").job.id == "playground"
    assert next_job(city_after([result(job.id) for job in JOBS])) is None


@pytest.mark.parametrize(
    ("played", "length"),
    [((), 0), ((0,), 1), ((-1, -2), 2), ((0, -1, -3), 2), ((-2, -3), 0), ((-1, 0, 1), 3), ((-2, -1, 1), 2)],
)
def test_a_streak_waits_for_today(played, length):
    assert streak(days(*played), TODAY) == length


def test_the_longest_streak_may_be_long_ago():
    assert longest_streak(days(0, -5, -6, -7, -9), TODAY) == 3


def test_a_repeat_is_never_taken_for_the_first_try():
    first = result("daily-2027-01-31", (False,), "daily")
    repeat = evolve(first, challenge=first.challenge | {"details": {"repeat": True}})
    record = record_after([evolve(repeat, fingerprint="repeat"), first], PROFILE)
    assert (list(record.calendar("bldr").days), record.calendar("bldr").result(TODAY)) == ([TODAY], first)
    assert not record.calendar("block-rush").days


@pytest.mark.parametrize("ahead", [(2,), (1000,), (2, 3, 4, 5)])
def test_a_deal_more_than_a_day_ahead_leaves_the_streak_alone(ahead):
    noon = datetime.combine(TODAY, time(12), UTC)
    played = [evolve(result(f"daily-{day}", kind="daily"), finished=noon) for day in days(-1, 0, *ahead)]
    calendar = record_after(played, PROFILE).calendar("bldr")
    assert (calendar.streak(TODAY), calendar.longest_streak(TODAY)) == (2, 2)
    assert calendar.streak(TODAY + timedelta(100)) == 0


def test_a_merged_profile_brings_its_buildings():
    results = [result("cottage", player=evolve(ADA, profile="ben"))]
    assert city_after(results, evolve(PROFILE, merged=("ben",)))[0].is_built
