"""The table's background: a blueprint grid and a skyline."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from bldr_desktop.views.bldr.table.painter import faint
from bldr_desktop.views.style.art import Art
from bldr_desktop.views.style.theme import CONTRAST, Theme

_SQUARES_ACROSS = 40


def paint_backdrop(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for stop, colour in ((0, theme.table_edge), (0.4, theme.table), (1, theme.table_edge)):
        shade.setColorAt(stop, QColor(colour))
    painter.fillRect(rect, shade)
    if theme is CONTRAST:
        return
    step = max(8, round(rect.width() / _SQUARES_ACROSS))
    left, top, right, bottom = (
        round(edge) for edge in (rect.left(), rect.top(), rect.right(), rect.bottom())
    )
    painter.setPen(faint(theme.on_table, 0.06))
    painter.drawLines([QLineF(x, top, x, bottom) for x in range(left + step, right, step)])
    painter.drawLines([QLineF(left, y, right, y) for y in range(top + step, bottom, step)])


def paint_skyline(painter: QPainter, rect: QRectF, theme: Theme, art: Art) -> None:
    """Along the bottom edge of `rect`."""
    if theme is not CONTRAST:
        height = rect.width() * 300 / 1600
        painter.setOpacity(0.12)
        art.renderer("scene/skyline").render(
            painter, QRectF(rect.left(), rect.bottom() - height, rect.width(), height)
        )
        painter.setOpacity(1)
