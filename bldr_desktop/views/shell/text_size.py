"""Text grows with the window, so that a large screen is not mostly empty."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication, QWidget

from bldr_desktop.views.style import type_sizes
from bldr_desktop.views.theme import SMALLEST_WINDOW

_LEAST_PIXELS = 13
_GROWTH = 0.7
"""More slowly than the window, which leaves room for the scenery."""


def fit_text(widget: QWidget, room: QSize) -> None:
    """Never smaller than the system's size, and larger where that is larger."""
    scale = max(1, min(room.width() / SMALLEST_WINDOW[0], room.height() / SMALLEST_WINDOW[1]))
    system = QFontInfo(QApplication.font()).pixelSize()
    pixels = max(system, _LEAST_PIXELS) + round(_LEAST_PIXELS * (scale**_GROWTH - 1))
    points = pixels * 72 / widget.logicalDpiY()
    sheet = f"QWidget {{ font-size: {points:.2f}pt; }} {type_sizes(points)}"
    if sheet != widget.styleSheet():
        widget.setStyleSheet(sheet)
