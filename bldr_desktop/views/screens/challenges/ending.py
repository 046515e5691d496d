"""What the result screen shows of a challenge: its stars, and where to go next."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.challenge import JOB, label
from bldr_desktop.career.daily import day_of
from bldr_desktop.career.goals import goals_of
from bldr_desktop.career.progress import goals_earned
from bldr_desktop.career.result import Result
from bldr_desktop.match.match import Match
from bldr_desktop.model.career.challenge_start import challenge_of
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.views.screens.challenges.briefing import GoalList
from bldr_desktop.views.screens.challenges.launch import play_challenge
from bldr_desktop.views.screens.challenges.sharing import ShareButton
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.screen import Services


class ChallengeEnding(QObject):
    """For any finished game. One that is no challenge has no stars and no choices, but can be shared."""

    def __init__(self, match: Match, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._match, self._services = match, services
        self._result = Result.of(match)
        self._earned = goals_earned(self._result)

    def stars(self) -> QWidget | None:
        if not (goals := goals_of(self._match)):
            return None
        return GoalList(self._match.record.game, goals, self._earned, self._services.presentation)

    def choices(self) -> list[Button]:
        """In place of a rematch. The first is the likeliest."""
        record, offers = self._match.record, []
        if day_of(record.challenge):
            offers.append((self.tr("Calendar"), self._to_calendar, "calendar"))
        if label(record.challenge, "kind") == JOB:
            offers.append((self.tr("Next") if self._earned else self.tr("The city"), self._to_city, "next"))
        if challenge := challenge_of(record):
            retry = (self.tr("Retry"), partial(play_challenge, self._services, challenge), "redo")
            offers.insert(len(offers) if self._earned else 0, retry)
        return [
            Button(self._services.presentation, text, act, icon, None if place else "primary")
            for place, (text, act, icon) in enumerate(offers)
        ]

    def share_button(self) -> Button:
        return ShareButton(
            self._services.presentation, partial(ChallengeWords(self).shared_match, self._match)
        )

    def _to_city(self) -> None:
        from bldr_desktop.views.screens.challenges.city import CityScreen

        services, job = self._services, label(self._match.record.challenge, "id")
        tries = services.profiles.record().tries(JOB).get(job)
        city = CityScreen(
            services, job, rises=tries is not None and tries.first_win == self._result.fingerprint
        )
        services.navigation.home()
        services.navigation.visit(city)

    def _to_calendar(self) -> None:
        from bldr_desktop.views.screens.challenges.daily import DailyPage

        services, record = self._services, self._match.record
        services.navigation.home()
        services.navigation.visit(DailyPage(services, record.game, day_of(record.challenge)))
