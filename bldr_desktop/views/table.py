"""What the window needs from a game's table."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.words.rivals import Expression


class TableView(QWidget):
    """Shows a `GameSource` below the menu bar, in at least 1024x535, or 1024x480 in a replay."""

    def cancel_drag(self) -> None:
        """Put back whatever the player is holding. Called before undo, dialogs and leaving."""

    def resume(self) -> None:
        """End a pause that the table took by itself, as after the computer stalled."""

    def commands(self) -> list[QAction]:
        """This game's own entries for the window's menu, such as Hint."""
        return []

    def show_expression(self, seat: int, expression: Expression) -> None:
        """Change the face of a seat's rival, if the table shows one."""

    def seat_rect(self, seat: int) -> QRect:
        """Where the seat's player is pictured, for a speech bubble to point at; empty if nowhere."""
        return QRect()
