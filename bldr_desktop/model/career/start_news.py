"""What the start screen says of the city and of today's deal."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QObject

from bldr_desktop.career.challenge import JOB
from bldr_desktop.career.daily import first_tries, streak
from bldr_desktop.career.profiles import Profile
from bldr_desktop.career.progress import city_progress
from bldr_desktop.career.result import Result
from bldr_desktop.storage.challenges import shipped_challenges


class StartNews(QObject):
    def __init__(self, results: Sequence[Result], profile: Profile) -> None:
        super().__init__()
        self._results, self._profile = results, profile

    def city(self) -> str:
        city = city_progress(shipped_challenges(JOB), self._results, self._profile)
        built = sum(each.is_built for each in city)
        return self.tr("Buildings: {built} of {total}").format(built=built, total=len(city))

    def daily(self, game: str) -> str:
        today, played = date.today(), first_tries(self._results, self._profile, game)
        status = self.tr("Played") if today in played else self.tr("Not played yet")
        days = streak(played, max([today, *played]))
        return "  ·  ".join([status, self.tr("Streak: %n day(s)", "", days)]) if days else status
