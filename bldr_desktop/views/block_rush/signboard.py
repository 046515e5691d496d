"""The sign in the middle of the site, with the one thing to do next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout

from bldr_desktop.views.block_rush.die import Die
from bldr_desktop.views.text import plain_label, without_shortcut
from bldr_desktop.views.theme import GAP


class Signboard(QFrame):
    pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.heading = plain_label(role="title", wrap=True)
        self.detail = plain_label(wrap=True)
        self.die = Die()
        self.button = QPushButton()
        self.button.setProperty("role", "primary")
        self.button.setAutoDefault(True)
        self.button.setMinimumHeight(self.fontMetrics().height() * 3)
        self.button.clicked.connect(self.pressed)
        column = QVBoxLayout(self)
        column.setContentsMargins(2 * GAP, GAP + 4, 2 * GAP, GAP + 4)
        for label in (self.heading, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for part in (self.heading, self.die, self.detail, self.button):
            column.addWidget(part)
        self.hide()

    def post(self, heading: str, detail: str = "", button: str = "", die: bool = False) -> None:
        self.heading.setText(heading)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.die.setVisible(die)
        self.button.setText(without_shortcut(button))
        self.button.setAccessibleDescription(f"{heading} {detail}")
        self.button.setVisible(bool(button))
        self.show()
