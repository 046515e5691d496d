"""Why a file could not be read or written, for the player."""

from PySide6.QtCore import QCoreApplication

from bldr_desktop.storage.files.errors import Fault, SaveError

translate = QCoreApplication.translate


def fault_text(error: SaveError) -> str:
    """One sentence. `error.detail` has the particulars, in English."""
    return {
        Fault.MISSING: translate("Faults", "The file is not there any more."),
        Fault.UNREADABLE: translate("Faults", "The file cannot be read."),
        Fault.EMPTY: translate("Faults", "The file is empty."),
        Fault.CUT: translate("Faults", "The end of the file is missing."),
        Fault.GARBLED: translate("Faults", "The text in the file is garbled."),
        Fault.ENCODING: translate("Faults", "The file is not UTF-8 text. Save it again with that encoding."),
        Fault.FOREIGN: translate("Faults", "The file is not a saved game."),
        Fault.CONTRADICTORY: translate("Faults", "The game in the file does not add up."),
        Fault.OVER_LIMIT: translate("Faults", "The file is too large to be a game."),
        Fault.NEWER: translate(
            "Faults", "A newer version of BLDR Desktop wrote this file. Update the app to open it."
        ),
        Fault.FOREIGN_BACKUP: translate("Faults", "The file is not a backup of BLDR Desktop."),
        Fault.BROKEN_BACKUP: translate("Faults", "The backup is damaged."),
        Fault.LARGE_BACKUP: translate("Faults", "The file is too large to be a backup."),
        Fault.UNSAFE_BACKUP: translate("Faults", "The backup would write outside the app's own folder."),
        Fault.IN_USE: translate("Faults", "Another program is using the file."),
        Fault.DISK_FULL: translate("Faults", "The disk is full."),
        Fault.READ_ONLY: translate("Faults", "The folder is read-only."),
        Fault.UNWRITABLE: translate("Faults", "The file cannot be written."),
    }[error.reason]


def details_text(detail: str) -> str:
    return detail and translate("Library", "Details: {detail}").format(detail=detail)
