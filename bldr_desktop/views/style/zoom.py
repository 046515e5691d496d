"""Text and gaps grow with the window, so that a large screen is not mostly empty."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication, QBoxLayout, QFormLayout, QGridLayout, QLayout, QWidget

from bldr_desktop.views.style.style_sheet import control_sizes, type_sizes
from bldr_desktop.views.style.theme import SMALLEST_WINDOW

_MIN_TEXT_PIXELS = 13
_GROWTH = 0.7
"""More slowly than the window, which leaves room for the scenery."""
_UNZOOMED_GAPS = "unzoomed gaps"


def zoom_for(room: QSize) -> float:
    """In steps of one pixel of text, since each step restyles every widget."""
    scale = max(1.0, min(room.width() / SMALLEST_WINDOW[0], room.height() / SMALLEST_WINDOW[1]))
    return round(_MIN_TEXT_PIXELS * float(scale**_GROWTH)) / _MIN_TEXT_PIXELS


def zoom_text(widget: QWidget, zoom: float) -> None:
    """Never smaller than the system's size, and larger where that is larger."""
    system = QFontInfo(QApplication.font()).pixelSize()
    pixels = max(system, _MIN_TEXT_PIXELS) + _MIN_TEXT_PIXELS * (zoom - 1)
    points = pixels * 72 / widget.logicalDpiY()
    sheet = f"QWidget {{ font-size: {points:.2f}pt; }} {type_sizes(points)} {control_sizes(zoom)}"
    if sheet != widget.styleSheet():
        widget.setStyleSheet(sheet)


def zoom_gaps(widget: QWidget, zoom: float) -> None:
    for layout in widget.findChildren(QLayout):
        if layout.property(_UNZOOMED_GAPS) is None:
            layout.setProperty(_UNZOOMED_GAPS, _gaps(layout))
    for layout in widget.findChildren(QLayout):
        *margins, across, down = (round(gap * zoom) for gap in layout.property(_UNZOOMED_GAPS))
        layout.setContentsMargins(*margins)
        if isinstance(layout, QGridLayout | QFormLayout):
            layout.setHorizontalSpacing(across)
            layout.setVerticalSpacing(down)
        elif isinstance(layout, QBoxLayout):
            layout.setSpacing(across)


def _gaps(layout: QLayout) -> list[int]:
    edge = layout.contentsMargins()
    margins = [edge.left(), edge.top(), edge.right(), edge.bottom()]
    if isinstance(layout, QGridLayout | QFormLayout):
        return [*margins, layout.horizontalSpacing(), layout.verticalSpacing()]
    return [*margins, layout.spacing(), layout.spacing()]
