"""Home's way back into whatever was played last, with a reminder of what it is."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QSize

from bldr_desktop.career.challenge import DAILY, JOB, PUZZLE, label
from bldr_desktop.match.record import Record
from bldr_desktop.model.words.formats import listed, single_line, when
from bldr_desktop.model.words.games import game_name, game_title, standing_line
from bldr_desktop.views.screens.start.place_button import PlaceButton
from bldr_desktop.views.widgets.screen import Services

translate = QCoreApplication.translate


class ContinueButton(PlaceButton):
    def sizeHint(self) -> QSize:
        return QSize(24 * self.fontMetrics().height(), super().sizeHint().height())


def continue_button(services: Services) -> ContinueButton | None:
    entry = services.autosave.store.latest_unfinished()
    if entry is None or entry.header is None:
        return None
    record, resume = entry.header.record, partial(services.navigation.open_save, entry.path)
    button = ContinueButton(services.presentation, _title(record), "emblems/play", resume)
    is_puzzle = label(record.challenge, "kind") == PUZZLE
    parts = [_reminder(record), *([] if is_puzzle else [standing_line(entry.header)])]
    button.set_detail("  ·  ".join(filter(None, parts)))
    button.setAccessibleDescription(", ".join(filter(None, [*parts, when(record.played)])))
    return button


def _title(record: Record) -> str:
    titles = {
        PUZZLE: translate("StartScreen", "Continue the puzzle"),
        DAILY: translate("StartScreen", "Continue the daily deal"),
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
