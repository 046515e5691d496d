"""The application's typeface. Qt takes any character that it lacks from the system's fonts."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from bldr_desktop.shipped import shipped_path

FAMILY = "Nunito"
_ENLARGEMENT = 1.1
"""Nunito's letters are smaller than those of the systems' fonts at the same size."""


@cache
def use_typeface() -> None:
    """Call it before the language is set, which may put a Japanese or Chinese font in its place."""
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(shipped_path("resources", "fonts", f"{FAMILY}-{weight}.ttf")))
    font = QApplication.font()
    font.setFamilies([FAMILY])
    font.setPointSizeF(font.pointSizeF() * _ENLARGEMENT)
    # Full hinting snaps its round letters to whole pixels, which spaces them unevenly.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    QApplication.setFont(font)


def in_place_of_typeface(font: QFont, families: list[str]) -> QFont:
    """At the system's size again."""
    other = QFont(font)
    other.setFamilies(families)
    if FAMILY in font.families():
        other.setPointSizeF(font.pointSizeF() / _ENLARGEMENT)
    return other
