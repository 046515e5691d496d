"""The ways from a screen into a challenge."""

from datetime import date
from pathlib import Path

from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.daily import DailyDeal
from bldr_desktop.career.daily_calendar import DailyCalendar
from bldr_desktop.match.match import Match
from bldr_desktop.model.career.challenge_start import match_for, new_match
from bldr_desktop.registry import rules_of
from bldr_desktop.rules.game import Json
from bldr_desktop.views.widgets.screen import Services


def play_challenge(services: Services, challenge: Challenge) -> None:
    services.navigation.begin(_seated(services, challenge))


def open_onto(services: Services, chosen: Challenge | DailyDeal) -> None:
    """Before the window is shown, when there is no hurry."""
    remembered = _own_options(services, chosen.game)
    game = match_for(chosen, services.profiles.record(), remembered)
    if isinstance(game, Path):
        services.navigation.home()  # in case the save cannot be opened
        services.navigation.open_save(game)
    else:
        services.navigation.begin(game)


def daily_calendar(services: Services, game: str) -> DailyCalendar:
    return services.profiles.record().calendar(game)


def play_daily(services: Services, calendar: DailyCalendar, day: date) -> None:
    if save := calendar.unfinished_save(day):
        services.navigation.open_save(save)
    else:
        services.navigation.begin(calendar.enter(day, _seated(services, calendar.deal(day))))


def _seated(services: Services, challenge: Challenge) -> Match:
    return new_match(challenge, services.profiles.player, _own_options(services, challenge.game))


def _own_options(services: Services, game: str) -> Json:
    return rules_of(game).help_options([services.profiles.current.help])
