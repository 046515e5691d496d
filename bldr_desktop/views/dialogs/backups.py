"""Back up and Restore, for moving to another computer, and the news that a file was damaged."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from bldr_desktop import APP_TITLE
from bldr_desktop.model import backups
from bldr_desktop.model.files import SaveError
from bldr_desktop.model.words.faults import details_text
from bldr_desktop.views.dialogs.files import ask_file_to_read, ask_file_to_write
from bldr_desktop.views.dialogs.progress import blocking_progress
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.dialogs.save_files import explain
from bldr_desktop.views.widgets.screen import Services

translate = QCoreApplication.translate


def back_up(window: QWidget, services: Services) -> None:
    name = f"{APP_TITLE} {date.today()}"
    if (target := ask_file_to_write(window, translate("Backups", "Backups"), name, backups.SUFFIX)) is None:
        return
    try:
        with blocking_progress(window, translate("Backups", "Backing up…")) as progress:
            backups.back_up(services.autosave, target, progress)
    except SaveError as error:
        explain(window, translate("Backups", "The backup cannot be written."), error)
        return
    text = translate(
        "Backups",
        "“{file}” holds all players, games, decks and house rules. "
        "On another computer, open it with Restore.",
    )
    _tell(window, services, translate("Backups", "Backed up"), text.format(file=target.name))


def ask_what_to_restore(window: QWidget) -> Path | None:
    return ask_file_to_read(window, translate("Backups", "Backups"), backups.SUFFIX)


def restore(window: QWidget, services: Services, source: Path) -> None:
    try:
        with blocking_progress(window, translate("Backups", "Restoring…")) as progress:
            added = backups.restore(services.autosave, services.profiles, source, progress)
    except SaveError as error:
        explain(window, translate("Backups", "“{file}” cannot be restored.").format(file=source.name), error)
        return
    services.navigation.home()
    counts = {
        translate("Backups", "Players added: {count}"): added.players,
        translate("Backups", "Results added: {count}"): added.results,
        translate("Backups", "Saved games added: {count}"): added.games,
        translate("Backups", "Decks and house rules added: {count}"): added.others,
    }
    lines = [line.format(count=QLocale().toString(count)) for line, count in counts.items() if count]
    nothing = translate("Backups", "All its players, games and decks were here already.")
    _tell(window, services, translate("Backups", "Restored"), "\n".join(lines) or nothing)


def tell_of_recovery(window: QWidget, services: Services, damaged: Path) -> None:
    text = translate(
        "Backups",
        "The file with the players' records was damaged. It has been restored from its last good backup "
        "and the saved games, so only the very latest changes may be missing. "
        "The damaged file is kept here: {path}",
    )
    _tell(window, services, translate("Backups", "Records restored"), text.format(path=damaged))


def tell_of_damaged_settings(window: QWidget, services: Services) -> None:
    text = translate(
        "Backups",
        "The settings that could not be read are back at their defaults. The old file is kept here: {path}",
    )
    while damages := services.presentation.preferences.damage:
        damage = damages.pop()
        paragraphs = (
            text.format(path=damage.kept_as),
            details_text(damage.error.detail or str(damage.error)),
        )
        _tell(window, services, translate("Backups", "Settings reset"), "\n\n".join(paragraphs))


def _tell(window: QWidget, services: Services, title: str, text: str) -> None:
    news = QuestionDialog(window, services.presentation, title, text)
    news.add_close_button()
    news.open()
