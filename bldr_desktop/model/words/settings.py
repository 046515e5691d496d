"""Names that several of the shared screens use."""

from PySide6.QtCore import QCoreApplication


def pace_names() -> dict[str, str]:
    return {
        "slow": QCoreApplication.translate("Pace", "Slow"),
        "normal": QCoreApplication.translate("Pace", "Normal"),
        "fast": QCoreApplication.translate("Pace", "Fast"),
        "instant": QCoreApplication.translate("Pace", "Instant"),
    }
