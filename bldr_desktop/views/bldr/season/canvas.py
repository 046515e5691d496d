"""Painting in a scene's own units, which grow with the window."""

from functools import lru_cache
from typing import TypeAlias

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from bldr_desktop.views.bldr.perk_badge import paint_perk
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import CONTRAST

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height."""

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
SHADOW = 5
"""How far a raised plate's shadow reaches below it."""
_SMALLEST_TEXT = 7


def inset(box: Box, margin: float) -> Box:
    x, y, width, height = box
    return (x + margin, y + margin, width - 2 * margin, height - 2 * margin)


def sized_font(family: str, pixels: float, bold: bool = False) -> QFont:
    font = QFont(family)
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def wrapped_size(font: QFont, text: str, width: int) -> QRect:
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text)


@lru_cache(maxsize=512)
def fitting_size(text: str, width: int, height: int, most: int, bold: bool, family: str) -> int:
    """The largest size, in pixels, at which the wrapped text stays inside the room."""
    for pixels in range(most, _SMALLEST_TEXT, -1):
        needed = wrapped_size(sized_font(family, pixels, bold), text, width)
        if needed.width() <= width and needed.height() <= height:
            return pixels
    return _SMALLEST_TEXT


class Canvas:
    def __init__(self, painter: QPainter, unit: float, presentation: Presentation) -> None:
        self.painter, self.unit, self.presentation = painter, unit, presentation
        self.theme = presentation.theme
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)

    def rect(self, box: Box) -> QRectF:
        return QRectF(*(round(length * self.unit) for length in box))

    def plate(
        self, box: Box, fill: str | None, edge: str | None = None, radius: float = 14, pen: float = 3
    ) -> None:
        """The edge lies inside the box."""
        painter, half = self.painter, pen * self.unit / 2 if edge else 0
        painter.setPen(QPen(QColor(edge), 2 * half) if edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(fill) if fill else QColor(Qt.GlobalColor.transparent))
        corner = radius * self.unit
        painter.drawRoundedRect(self.rect(box).adjusted(half, half, -half, -half), corner, corner)

    def card(self, box: Box, band: str | None = None, band_height: float = 0) -> None:
        """Raised paper, perhaps with a coloured band across its top. Its shadow lies inside the box."""
        x, y, width, height = box
        paper, opacity = (x, y, width, height - SHADOW), self.painter.opacity()
        self.painter.setOpacity(opacity * 0.3)
        self.plate((x, y + SHADOW, width, height - SHADOW), self.theme.shadow)
        self.painter.setOpacity(opacity)
        self.plate(inset(paper, 1), self.theme.panel)
        if band:
            self.painter.save()
            self.painter.setClipRect(self.rect((x, y, width, band_height)))
            self.plate(inset(paper, 1), band)
            self.painter.restore()
        self.plate(paper, None, self.theme.outline)

    def focus_ring(self, box: Box, radius: float = 14) -> None:
        """In two colours, since what lies under it has many."""
        self.plate(box, None, self.theme.field, radius, 5)
        self.plate(inset(box, 1), None, self.theme.focus, radius, 3)

    def art(self, name: str, box: Box, tint: str | None = None, opacity: float = 1) -> None:
        before = self.painter.opacity()
        self.painter.setOpacity(before * opacity)
        self.presentation.art.draw(self.painter, name, self.rect(box), tint)
        self.painter.setOpacity(before)

    def scenery(self, name: str, box: Box) -> None:
        """Too large for the art's cache. It has a night version, and high contrast goes without."""
        if self.theme is not CONTRAST:
            renderer = self.presentation.art.renderer(f"{name}-night" if self.theme.is_dark else name)
            renderer.render(self.painter, self.rect(box))

    def perk(self, perk_id: str, box: Box, glow: float = 0, spent: bool = False) -> None:
        paint_perk(self.painter, self.rect(box), perk_id, self.presentation, glow=glow, spent=spent)

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str | None = None,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        """It wraps, and is made smaller if it still does not fit."""
        rect, family = self.rect(box), self.painter.font().family()
        pixels = fitting_size(
            text, int(rect.width()), int(rect.height()), round(size * self.unit), bold, family
        )
        self.painter.setFont(sized_font(family, pixels, bold))
        self.painter.setPen(QColor(colour or self.theme.text))
        self.painter.drawText(rect, align | Qt.TextFlag.TextWordWrap, text)

    def coins(self, amount: str, box: Box, colour: str | None = None) -> None:
        """A coin as high as the box, and the amount to its right."""
        x, y, width, height = box
        self.art("season/coin", (x + height * 0.08, y + height * 0.08, height * 0.84, height * 0.84))
        self.text(
            amount, (x + height * 1.05, y, width - height * 1.05, height), height * 0.72, colour, True, LEFT
        )
