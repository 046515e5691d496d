"""What a profile's results say about the challenges that it has tried."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from bldr_desktop.career.challenge import JOB, Challenge, label
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.goals import MAX_GOALS
from bldr_desktop.career.profiles import Profile
from bldr_desktop.career.result import Result

OPEN_JOBS = 3


def tries(results: Iterable[Result], profile: Profile, kind: str) -> list[Result]:
    """The profile's games at challenges of one kind, in the order given."""
    return [
        result
        for result in results
        if label(result.challenge, "kind") == kind and result.players[SEAT].profile in profile.ids
    ]


def attempts(results: Iterable[Result], profile: Profile, kind: str) -> list[Result]:
    """The tries that count: an assisted game earns nothing."""
    return [result for result in tries(results, profile, kind) if not is_assisted(result)]


def is_assisted(result: Result) -> bool:
    return result.assisted or result.players[SEAT].was_away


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


def city_progress(
    jobs: Sequence[Challenge], results: Iterable[Result], profile: Profile
) -> list[JobProgress]:
    """Of each game, the first few jobs that are not yet won are open."""
    earned: dict[str, frozenset[int]] = {}
    for result in attempts(results, profile, JOB):
        job_id = label(result.challenge, "id")
        earned[job_id] = earned.get(job_id, frozenset()) | goals_earned(result)
    waiting: dict[str, int] = {}
    city = []
    for job in jobs:
        met = earned.get(job.id, frozenset())
        waiting[job.game] = waiting.get(job.game, 0) + (0 not in met)
        city.append(JobProgress(job, met, 0 in met or waiting[job.game] <= OPEN_JOBS))
    return city


def next_job(city: Sequence[JobProgress], after: str | None = None) -> JobProgress | None:
    """The open job to suggest: the next of the same game, else any. `None` once the city is built."""
    place = next((place for place, each in enumerate(city) if each.job.id == after), 0)
    onward = [each for each in (*city[place:], *city[:place]) if each.is_open and not each.is_built]
    return min(onward, key=lambda each: each.job.game != city[place].job.game, default=None)
