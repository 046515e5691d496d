"""The question that comes before a screen's unsaved work would be lost."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMessageBox

from bldr_desktop import APP_TITLE
from bldr_desktop.views.widgets.screen import Screen

_Button = QMessageBox.StandardButton


def may_leave(screen: Screen) -> bool:
    """True if nothing would be lost, or once the player has saved it or let it go."""
    if not (loss := screen.unsaved_work()):
        return True
    save = _Button.Save if screen.can_save_work() else _Button.NoButton
    buttons = save | _Button.Discard | _Button.Cancel
    box = QMessageBox(QMessageBox.Icon.Warning, APP_TITLE, "", buttons, screen.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(loss)
    box.button(_Button.Discard).setText(QCoreApplication.translate("UnsavedWork", "Don’t save"))
    box.setEscapeButton(_Button.Cancel)
    box.setDefaultButton(save or _Button.Cancel)
    box.defaultButton().setProperty("role", "primary")
    box.defaultButton().style().polish(box.defaultButton())
    box.exec()
    answer = box.standardButton(box.clickedButton())
    box.deleteLater()
    return screen.save_work() if answer == _Button.Save else answer == _Button.Discard
