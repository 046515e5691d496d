"""The small questions about saved games."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QLineEdit, QMessageBox, QWidget

from bldr_desktop.match.record import Record
from bldr_desktop.model.words.faults import fault_text
from bldr_desktop.model.words.games import game_name
from bldr_desktop.storage.files.disk import free_name
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.saves.save_file import SUFFIX

_LONGEST_TITLE = 60


def ask(parent: QWidget, paragraphs: Sequence[str], choices: Sequence[str] = ()) -> int | None:
    """The number of the choice made, or `None` for Cancel. The first choice is the default."""
    box = QMessageBox(QMessageBox.Icon.Warning, "BLDR Desktop", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(filter(None, paragraphs)))
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    way_out = box.addButton(QMessageBox.StandardButton.Cancel if choices else QMessageBox.StandardButton.Ok)
    for button in buttons[:1]:
        button.setProperty("role", "primary")
        button.style().polish(button)
    box.setEscapeButton(way_out)
    box.setDefaultButton(buttons[0] if buttons else way_out)
    box.exec()
    chosen = next((number for number, button in enumerate(buttons) if button is box.clickedButton()), None)
    box.deleteLater()
    return chosen


def explain(parent: QWidget, headline: str, error: SaveError) -> None:
    detail = QCoreApplication.translate("Library", "Details: {detail}").format(detail=error.detail)
    ask(parent, [headline, fault_text(error), detail if error.detail else ""])


def ask_title(parent: QWidget, title: str) -> str | None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(QCoreApplication.translate("Library", "Rename"))
    dialog.setLabelText(QCoreApplication.translate("Library", "Name of this game:"))
    dialog.setTextValue(title)
    if field := dialog.findChild(QLineEdit):
        field.setMaxLength(max(_LONGEST_TITLE, len(title)))
        field.setMinimumWidth(field.fontMetrics().averageCharWidth() * 40)
    answer = dialog.textValue() if dialog.exec() else None
    dialog.deleteLater()
    return answer


def ask_where_to_save(parent: QWidget, record: Record) -> Path | None:
    # The suggestion holds nothing that a player typed, which might not be a legal file name.
    name = f"{game_name(record.game)} {record.played.astimezone():%Y-%m-%d}{SUFFIX}"
    caption = QCoreApplication.translate("Library", "Save a copy of the game")
    chosen, _ = QFileDialog.getSaveFileName(parent, caption, str(free_name(_documents() / name)), _filter())
    if not chosen:
        return None
    # The dialog asked before overwriting the name as typed, but not the name with its ending.
    return Path(chosen) if chosen.lower().endswith(SUFFIX) else free_name(Path(chosen + SUFFIX))


def ask_what_to_import(parent: QWidget) -> list[Path]:
    caption = QCoreApplication.translate("Library", "Import saved games")
    everything = QCoreApplication.translate("Library", "All files")
    chosen, _ = QFileDialog.getOpenFileNames(
        parent, caption, str(_documents()), f"{_filter()};;{everything} (*)"
    )
    return [Path(name) for name in chosen]


def _filter() -> str:
    return QCoreApplication.translate("Library", "Saved games") + f" (*{SUFFIX})"


def _documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
