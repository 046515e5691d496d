"""The words in shipped data files, such as rivals and challenges, in the player's language."""

from PySide6.QtCore import QCoreApplication

CONTEXT = "Shipped"


def translated(english: str) -> str:
    """Text that no shipped file holds, such as a player's own, comes back as it is."""
    # Called through a name of its own, so that lupdate does not look for a literal here.
    look_up = QCoreApplication.translate
    return look_up(CONTEXT, english)
