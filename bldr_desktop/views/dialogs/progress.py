"""Shows how far some long work has come, while the window goes on answering."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QProgressDialog, QWidget


def show_progress(parent: QWidget, text: str, steps: int = 0) -> QProgressDialog:
    """With no `steps` the bar only shows that work goes on. `canceled` is emitted if the player stops it."""
    dialog = QProgressDialog(parent, maximum=steps, minimumDuration=0, autoReset=False, autoClose=False)
    dialog.setLabel(QLabel(text, textFormat=Qt.TextFormat.PlainText))
    dialog.setAccessibleName(text)
    dialog.finished.connect(dialog.deleteLater)
    dialog.canceled.connect(dialog.reject)
    dialog.open()
    return dialog
