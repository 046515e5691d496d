"""One person's daily deals of one game: how each day stands, and the way into it."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Protocol

from bldr_desktop.career import daily
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.daily import DayStatus
from bldr_desktop.career.progress import goals_earned
from bldr_desktop.career.result import Result
from bldr_desktop.match.match import Match


class DailyRecord(Protocol):
    """What the calendar asks of a person's record."""

    def result(self, number: int) -> Result: ...
    def first_games(self, game: str, seed_or_day: int | date) -> Sequence[object]: ...
    def first_try_save(self, game: str, day: date) -> Path | None: ...
    def daily_deal(self, game: str, day: date) -> Challenge: ...


class DailyCalendar:
    def __init__(self, record: DailyRecord, game: str, days: dict[date, int]) -> None:
        self.game, self._record = game, record
        self.days = days
        """The days whose first try was finished, each with the number of its result."""

    def deal(self, day: date) -> Challenge:
        return self._record.daily_deal(self.game, day)

    def result(self, day: date) -> Result | None:
        return self._record.result(self.days[day]) if day in self.days else None

    def earned(self, day: date) -> frozenset[int]:
        return goals_earned(result) if (result := self.result(day)) else frozenset()

    def status(self, day: date) -> DayStatus:
        if (result := self.result(day)) is not None:
            return DayStatus.WON if SEAT in result.standing.winners else DayStatus.LOST
        if not self._record.first_games(self.game, day):
            return DayStatus.NEW
        return DayStatus.BEGUN if self.unfinished_save(day) else DayStatus.ABANDONED

    def unfinished_save(self, day: date) -> Path | None:
        return None if day in self.days else self._record.first_try_save(self.game, day)

    def last_day(self, today: date) -> date:
        """A clock that has gone back hides no result."""
        return max([today, *self.days])

    def streak(self, today: date) -> int:
        return max(daily.streak(self.days, day) for day in (today, self._latest_today(today)))

    def longest_streak(self, today: date) -> int:
        return daily.longest_streak(self.days, self._latest_today(today))

    def _latest_today(self, today: date) -> date:
        """Later than `today` only if the clock has gone back since a deal was played."""
        ahead = sorted((day for day in self.days if day > today), reverse=True)
        return next(
            (day for day in ahead if daily.was_due(day, self._record.result(self.days[day]).finished)), today
        )

    def enter(self, day: date, match: Match) -> Match:
        """Any try but the first knows the deal, so it is assisted."""
        return match if self.status(day) is DayStatus.NEW else daily.as_repeat(match)
