"""Small questions that wait for their answer."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QLineEdit, QMessageBox, QWidget

from bldr_desktop import APP_TITLE


def ask(
    parent: QWidget, paragraphs: Sequence[str], choices: Sequence[str] = (), discard: str = ""
) -> int | None:
    """The number of the choice made, or `None` for Cancel. The first choice is the default.

    `discard` is one more choice, the last. It loses work, so it is never the default.
    """
    box = QMessageBox(QMessageBox.Icon.Warning, APP_TITLE, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(filter(None, paragraphs)))
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    if discard:
        buttons.append(box.addButton(discard, QMessageBox.ButtonRole.DestructiveRole))
    way_out = box.addButton(QMessageBox.StandardButton.Cancel if buttons else QMessageBox.StandardButton.Ok)
    default = buttons[0] if choices else way_out
    default.setProperty("role", "primary")
    default.style().polish(default)
    box.setEscapeButton(way_out)
    box.setDefaultButton(default)
    box.exec()
    chosen = next((number for number, button in enumerate(buttons) if button is box.clickedButton()), None)
    box.deleteLater()
    return chosen


def ask_text(parent: QWidget, label: str, text: str, longest: int) -> str | None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(APP_TITLE)
    dialog.setLabelText(label)
    dialog.setTextValue(text)
    if field := dialog.findChild(QLineEdit):
        field.setMaxLength(max(longest, len(text)))
        field.setMinimumWidth(field.fontMetrics().averageCharWidth() * 40)
    answer = dialog.textValue() if dialog.exec() else None
    dialog.deleteLater()
    return answer
