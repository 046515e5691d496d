"""The question that comes before a screen's unsaved work would be lost."""

from PySide6.QtCore import QCoreApplication

from bldr_desktop.views.dialogs.messages import ask
from bldr_desktop.views.widgets.screen import Screen


def may_leave(screen: Screen) -> bool:
    """True if nothing would be lost, or once the player has saved it or let it go."""
    if not (loss := screen.unsaved_work()):
        return True
    save = [QCoreApplication.translate("UnsavedWork", "Save")] if screen.can_save_work() else []
    choice = ask(
        screen.window(), [loss], save, discard=QCoreApplication.translate("UnsavedWork", "Don’t save")
    )
    return screen.save_work() if save and choice == 0 else choice is not None
