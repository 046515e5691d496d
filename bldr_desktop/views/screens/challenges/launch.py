"""The ways from a screen into a challenge."""

from datetime import date

from bldr_desktop.bots.daily_deal import daily_deal
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.career.challenge_start import new_match
from bldr_desktop.model.career.daily_calendar import DailyCalendar
from bldr_desktop.model.play.bot_runner import Request
from bldr_desktop.model.play.seating import default_name
from bldr_desktop.views.widgets.screen import Services


def current_player(services: Services) -> Player:
    return Player(default_name(0, None))


def play_challenge(services: Services, challenge: Challenge) -> None:
    services.navigation.begin(_seated(services, challenge))


def daily_calendar(services: Services, game: str) -> DailyCalendar:
    results = services.autosave.store.results()
    return DailyCalendar(services.folders, results, current_player(services).profile, game)


def play_daily(services: Services, calendar: DailyCalendar, day: date) -> Request | None:
    """Finding a deal takes a moment. Cancel the request if the player goes elsewhere meanwhile."""
    if save := calendar.unfinished_save(day):
        services.navigation.open_save(save)
        return None

    def begin(deal: Challenge) -> None:
        services.navigation.begin(calendar.enter(day, _seated(services, deal)))

    return services.runner.ask(daily_deal, (calendar.week, day), begin)


def _seated(services: Services, challenge: Challenge) -> Match:
    return new_match(challenge, current_player(services), {})
