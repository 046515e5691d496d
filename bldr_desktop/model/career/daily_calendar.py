"""One profile's daily deals of one game: how each day stands, and the way into it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from pathlib import Path

from bldr_desktop.career import daily
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.profiles import Profile
from bldr_desktop.career.result import Result
from bldr_desktop.match.match import Match
from bldr_desktop.storage.challenges import daily_week
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.first_tries import FirstTries
from bldr_desktop.storage.saves.locked_save import LockedSave


class DayStatus(Enum):
    NEW = auto()
    BEGUN = auto()
    ABANDONED = auto()
    LOST = auto()
    WON = auto()


class DailyCalendar:
    def __init__(self, folders: Folders, results: Sequence[Result], profile: Profile, game: str) -> None:
        self.game = game
        self.week = daily_week(game)
        self.results = daily.first_tries(results, profile, game)
        self._folders = folders
        self._first_tries = FirstTries(folders, profile, game)

    def plan(self, day: date) -> Challenge:
        """The day's rules, rivals and goals. Its seed takes a search."""
        return self.week[day.weekday()]

    def status(self, day: date) -> DayStatus:
        if (result := self.results.get(day)) is not None:
            return DayStatus.WON if SEAT in result.standing.winners else DayStatus.LOST
        if not self._first_tries.was_begun(day):
            return DayStatus.NEW
        return DayStatus.BEGUN if self._first_tries.save_of(day) else DayStatus.ABANDONED

    def unfinished_save(self, day: date) -> Path | None:
        return None if day in self.results else self._first_tries.save_of(day)

    def last_day(self, today: date) -> date:
        """A clock that has gone back hides no result."""
        return max([today, *self.results])

    def streak(self, today: date) -> int:
        return daily.streak(self.results, self.last_day(today))

    def enter(self, day: date, match: Match) -> Match:
        """Note a first try. A later one knows the deal, so it is assisted."""
        if self.status(day) is not DayStatus.NEW:
            about = (match.record.challenge or {}) | {"details": {"repeat": True}}
            return match.amended(challenge=about, assisted=True)
        # Saved first, so that a kill in between does not look like giving up. If the disk refuses,
        # the game can still be played, and its next save reports the fault.
        with suppress(SaveError), LockedSave(self._folders, match.record.id) as save:
            save.write(match)
            self._first_tries.note(day, match.record.id)
        return match
