"""The small questions about saved games."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from bldr_desktop.match.record import Record
from bldr_desktop.model.files import SAVE_SUFFIX, SaveError
from bldr_desktop.model.words.faults import details_text, fault_text
from bldr_desktop.model.words.games import game_name
from bldr_desktop.views.dialogs.files import ask_file_to_write, ask_files_to_read
from bldr_desktop.views.dialogs.messages import ask, ask_text

_LONGEST_TITLE = 60


def explain(parent: QWidget, headline: str, error: SaveError) -> None:
    ask(parent, [headline, fault_text(error), details_text(error.detail)])


def ask_title(parent: QWidget, title: str) -> str | None:
    return ask_text(
        parent, QCoreApplication.translate("Library", "Name of this game:"), title, _LONGEST_TITLE
    )


def ask_where_to_save(parent: QWidget, record: Record) -> Path | None:
    name = f"{game_name(record.game)} {record.played.astimezone():%Y-%m-%d}"
    return ask_file_to_write(parent, _kind(), name, SAVE_SUFFIX)


def ask_what_to_import(parent: QWidget) -> list[Path]:
    return ask_files_to_read(parent, _kind(), SAVE_SUFFIX)


def _kind() -> str:
    return QCoreApplication.translate("Library", "Saved games")
