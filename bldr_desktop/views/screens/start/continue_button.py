"""Home's way back into whatever was played last, with a reminder of what it is."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QSize

from bldr_desktop.career.challenge import DAILY, JOB, PUZZLE, SEASON, label
from bldr_desktop.match.record import Record
from bldr_desktop.model.career.season_news import SeasonStanding
from bldr_desktop.model.words.formats import listed, single_line, when
from bldr_desktop.model.words.games import game_name, game_title, standing_line
from bldr_desktop.views.screens.start.place_button import PlaceButton
from bldr_desktop.views.widgets.screen import Services

translate = QCoreApplication.translate


class ContinueButton(PlaceButton):
    def sizeHint(self) -> QSize:
        return QSize(28 * self.fontMetrics().height(), super().sizeHint().height())


def continue_button(services: Services, season: SeasonStanding | None) -> ContinueButton | None:
    entry = services.autosave.store.latest_unfinished()
    if entry is None or entry.header is None:
        return _continue_season(services, season) if season else None
    record = entry.header.record
    is_own = services.profiles.roster.owner(record.players[0]) == services.profiles.current
    if season and (season.played >= record.played or (is_own and label(record.challenge, "kind") == SEASON)):
        return _continue_season(services, season)
    resume = partial(services.navigation.open_save, entry.path)
    button = ContinueButton(services.presentation, _title(record), "emblems/play", resume)
    is_puzzle = label(record.challenge, "kind") == PUZZLE
    parts = [_reminder(record), *([] if is_puzzle else [standing_line(entry.header)])]
    button.set_detail("  ·  ".join(filter(None, parts)))
    button.setAccessibleDescription(", ".join(filter(None, [*parts, when(record.played)])))
    return button


def _continue_season(services: Services, season: SeasonStanding) -> ContinueButton:
    title = translate("StartScreen", "Continue the season")
    button = ContinueButton(services.presentation, title, "emblems/play", services.navigation.season)
    hats = translate("StartScreen", "%n hard hat(s)", "", season.hats)
    coins = translate("StartScreen", "%n coin(s)", "", season.coins)
    button.set_detail(" · ".join([season.line, hats, coins]))
    return button


def _title(record: Record) -> str:
    titles = {
        PUZZLE: translate("StartScreen", "Continue the puzzle"),
        DAILY: translate("StartScreen", "Continue the daily deal"),
        SEASON: translate("StartScreen", "Continue the season"),
        JOB: translate("StartScreen", "Continue the job"),
    }
    plain = translate("StartScreen", "Continue {game}").format(game=game_name(record.game))
    return titles.get(label(record.challenge, "kind"), plain)


def _reminder(record: Record) -> str:
    """A lone player knows who they are, so only the rivals are named."""
    rivals = [single_line(player.name) for player in record.players if player.bot]
    if record.title or len(record.players) - len(rivals) != 1:
        return game_title(record)
    return translate("StartScreen", "Against {rivals}").format(rivals=listed(rivals)) if rivals else ""
