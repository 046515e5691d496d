"""The small questions about saved games."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QInputDialog, QLineEdit, QMessageBox, QWidget

from bldr_desktop.match.record import Record
from bldr_desktop.model.files import SAVE_SUFFIX, SaveError
from bldr_desktop.model.words.faults import fault_text
from bldr_desktop.model.words.games import game_name
from bldr_desktop.views.dialogs.files import ask_file_to_write, ask_files_to_read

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


def ask_text(parent: QWidget, label: str, text: str, longest: int) -> str | None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle("BLDR Desktop")
    dialog.setLabelText(label)
    dialog.setTextValue(text)
    if field := dialog.findChild(QLineEdit):
        field.setMaxLength(max(longest, len(text)))
        field.setMinimumWidth(field.fontMetrics().averageCharWidth() * 40)
    answer = dialog.textValue() if dialog.exec() else None
    dialog.deleteLater()
    return answer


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
