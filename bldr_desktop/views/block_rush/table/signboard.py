"""The sign in the middle of the table, with the one thing to do next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout

from bldr_desktop.views.block_rush.table.die import Die
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.text import plain_label, without_shortcut


class SignButton(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Arrows meant for a block, just as the time ran out, must not carry the focus away.
        if not Qt.Key.Key_Left <= event.key() <= Qt.Key.Key_Down and not event.isAutoRepeat():
            super().keyPressEvent(event)


class Signboard(QFrame):
    pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.header = plain_label(role="title", wrap=True)
        self.detail = plain_label(wrap=True)
        self._text_size = 0
        self.die = Die()
        self.button = SignButton()
        self.button.setProperty("role", "primary")
        self.button.setAutoDefault(True)
        self.button.clicked.connect(self.pressed)
        column = QVBoxLayout(self)
        column.setContentsMargins(2 * GAP, GAP + 4, 2 * GAP, GAP + 4)
        for label in (self.header, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for part in (self.header, self.die, self.detail, self.button):
            column.addWidget(part)
        self.hide()

    def scale_to(self, unit: float) -> None:
        """Grow with the table, but never below the system's text size."""
        size = round(max(self.fontMetrics().height() * 0.9, unit * 0.42))
        if size != self._text_size:
            self._text_size = size
            self.header.setStyleSheet(f"font-size: {round(size * 1.8)}px")
            self.detail.setStyleSheet(f"font-size: {size}px")
            self.button.setStyleSheet(f"font-size: {round(size * 1.3)}px; padding: {size // 2}px")
            self.die.setFixedHeight(size * 7)

    def show_text(self, header: str, detail: str = "", button: str = "", die: bool = False) -> None:
        self.header.setText(header)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.die.setVisible(die)
        self.button.setText(without_shortcut(button))
        self.button.setAccessibleDescription(f"{header} {detail}")
        self.button.setVisible(bool(button))
        self.show()
