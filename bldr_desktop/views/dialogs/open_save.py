"""Opens a save for the window, and talks the player through whatever goes wrong."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.model.files import DamagedSaveError, SaveEntry, SaveError
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.words.faults import fault_text
from bldr_desktop.model.words.formats import when
from bldr_desktop.model.words.games import standing_line
from bldr_desktop.views.dialogs import save_files as dialogs
from bldr_desktop.views.dialogs.messages import ask


def open_game(parent: QWidget, autosave: Autosave, path: Path) -> Match | None:
    """The game; or `None`, once the player has been told why not."""
    try:
        try:
            return autosave.open(path)
        except DamagedSaveError as damage:
            if not _wants_backup(parent, damage, damage.entry):
                return None
            return autosave.open(autosave.store.restore_backup(damage.entry.path))
    except SaveError as error:
        dialogs.explain(parent, QCoreApplication.translate("Library", "The game cannot be opened."), error)
        return None


def _wants_backup(parent: QWidget, error: SaveError, entry: SaveEntry) -> bool:
    news = QCoreApplication.translate("Library", "This saved game is damaged, and has been set aside.")
    if entry.header is None:
        no_backup = QCoreApplication.translate("Library", "It has no backup. The file is kept here: {path}")
        dialogs.explain(parent, f"{news}\n\n{no_backup.format(path=entry.path)}", error)
        return False
    offer = QCoreApplication.translate("Library", "There is a good backup: {standing}, saved {time}.").format(
        standing=standing_line(entry.header), time=when(entry.played)
    )
    choice = QCoreApplication.translate("Library", "Open the backup")
    return ask(parent, [news, fault_text(error), offer], [choice]) == 0
