"""What a profile's results say about the challenges that it has tried."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from attrs import frozen

from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.goals import MAX_GOALS
from bldr_desktop.career.result import Result

OPEN_JOBS = 3


class Tries(NamedTuple):
    """One person's tries at one challenge."""

    first: int
    last: int
    """The numbers of the first and the latest result, which give their order in the record."""
    won_at_once: bool
    goals: int
    """A bit for each goal that any try has met."""
    first_win: str
    """The fingerprint of the first game that earned a star, if any has."""

    @property
    def earned(self) -> frozenset[int]:
        return frozenset(place for place in range(MAX_GOALS) if self.goals >> place & 1)


def with_try(tries: Tries | None, number: int, result: Result) -> Tries:
    goals = sum(1 << place for place in goals_earned(result))
    tries = tries or Tries(number, number, bool(goals), 0, "")
    first_win = tries.first_win or (result.fingerprint if goals else "")
    return tries._replace(last=number, goals=tries.goals | goals, first_win=first_win)


def is_assisted(result: Result) -> bool:
    return result.assisted or result.players[SEAT].was_away or result.players[SEAT].hinted


def goals_earned(result: Result) -> frozenset[int]:
    """The places of the goals that were met."""
    met = (result.challenge or {}).get("met")
    if not isinstance(met, list) or is_assisted(result):
        return frozenset()
    return frozenset(place for place, is_met in enumerate(met[:MAX_GOALS]) if is_met is True)


def stars(result: Result) -> int:
    return len(goals_earned(result))


@frozen
class JobProgress:
    job: Challenge
    earned: frozenset[int]
    """The goals met in any game, as one game need not meet them all."""
    is_open: bool
    """Whether it may be played, which a finished job always may."""

    @property
    def is_built(self) -> bool:
        return 0 in self.earned


def city_progress(jobs: Sequence[Challenge], tried: Mapping[str, Tries]) -> list[JobProgress]:
    """Of each game, the first few jobs that are not yet won are open."""
    waiting: dict[str, int] = {}
    city = []
    for job in jobs:
        met = tried[job.id].earned if job.id in tried else frozenset()
        waiting[job.game] = waiting.get(job.game, 0) + (0 not in met)
        city.append(JobProgress(job, met, 0 in met or waiting[job.game] <= OPEN_JOBS))
    return city


def next_job(city: Sequence[JobProgress], after: str | None = None) -> JobProgress | None:
    """The open job to suggest: the next of the same game, else any. `None` once the city is built."""
    place = next((place for place, each in enumerate(city) if each.job.id == after), 0)
    onward = [each for each in (*city[place:], *city[:place]) if each.is_open and not each.is_built]
    return min(onward, key=lambda each: each.job.game != city[place].job.game, default=None)
