"""What the result screen shows of a challenge: its stars, a daily deal's streak and par, and where to go."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bldr_desktop.career.challenge import JOB, label
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.daily import day_of
from bldr_desktop.career.goals import goals_of
from bldr_desktop.career.progress import goals_earned
from bldr_desktop.career.result import Result
from bldr_desktop.match.match import Match
from bldr_desktop.model.career.challenge_start import challenge_of
from bldr_desktop.model.day_watch import today
from bldr_desktop.views.screens.challenges.briefing import GoalList
from bldr_desktop.views.screens.challenges.city import CityScreen
from bldr_desktop.views.screens.challenges.daily import DailyPage
from bldr_desktop.views.screens.challenges.launch import daily_calendar, play_challenge
from bldr_desktop.views.screens.challenges.par_label import ParLabel, has_par
from bldr_desktop.views.widgets.choice_row import Choice
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label


class ChallengeEnding(QObject):
    """For any finished game. One that is no challenge has no stars and no choices."""

    def __init__(self, match: Match, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._match, self._services = match, services
        self._result = Result.of(match)
        self._earned = goals_earned(self._result)
        self.day = day_of(match.record.challenge)

    def stars(self) -> QWidget | None:
        if not (goals := goals_of(self._match)):
            return None
        return GoalList(self._match.record.game, goals, self._earned, self._services.presentation)

    def add_daily_news(self, column: QVBoxLayout) -> None:
        if self.day is None:
            return
        match, calendar = self._match, daily_calendar(self._services, self._match.record.game)
        if days := calendar.streak(today()):
            column.addWidget(plain_label(self.tr("Streak: %n day(s)", "", days), "heading"))
        if has_par(calendar.game):
            won_in = match.standing.round if SEAT in match.winners else None
            par = ParLabel(calendar, self.day, won_in, self._services.runner)
            par.setWordWrap(False)
            column.addWidget(par)

    def choices(self) -> list[Choice]:
        """In place of a rematch. The first is the likeliest."""
        record, offers = self._match.record, []
        if self.day:
            offers.append(Choice(self.tr("Calendar"), self._to_calendar, "calendar"))
        if label(record.challenge, "kind") == JOB:
            onward = self.tr("Next job") if self._earned else self.tr("The city")
            offers.append(Choice(onward, self._to_city, "next"))
        if challenge := challenge_of(record):
            retry = Choice(self.tr("Try again"), partial(play_challenge, self._services, challenge), "redo")
            offers.insert(len(offers) if self._earned else 0, retry)
        return offers

    def _to_city(self) -> None:
        services, job = self._services, label(self._match.record.challenge, "id")
        tries = services.profiles.record().tries(JOB).get(job)
        city = CityScreen(
            services, job, rises=tries is not None and tries.first_win == self._result.fingerprint
        )
        services.navigation.home()
        services.navigation.visit(city)

    def _to_calendar(self) -> None:
        services, record = self._services, self._match.record
        services.navigation.home()
        services.navigation.visit(DailyPage(services, record.game, day_of(record.challenge)))
