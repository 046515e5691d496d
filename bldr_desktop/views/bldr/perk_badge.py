"""A perk's picture, as every screen paints it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QRadialGradient

from bldr_desktop.views.style.presentation import Presentation

HALO = 0.15
"""How far a glowing badge's light reaches beyond it, as a share of its side."""
_SPENT_OPACITY = 0.4
_COUNT_SIDE = 0.4


def paint_perk(
    painter: QPainter,
    rect: QRectF,
    perk_id: str,
    presentation: Presentation,
    *,
    glow: float = 0.0,
    spent: bool = False,
    count: int = 0,
) -> None:
    """`rect` is a square. `glow`, from 0 to 1, shows that the perk fires; `count` goes in its corner."""
    theme = presentation.theme
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    if glow > 0:
        reach, light = rect.width() * HALO, QColor(theme.highlight)
        halo = QRadialGradient(rect.center(), rect.width() / 2 + reach)
        for place, strength in ((0.8, glow), (1.0, 0.0)):
            light.setAlphaF(min(1.0, strength))
            halo.setColorAt(place, light)
        painter.setBrush(halo)
        painter.drawEllipse(rect.adjusted(-reach, -reach, reach, reach))
    opacity = painter.opacity()
    painter.setOpacity(opacity * (_SPENT_OPACITY if spent else 1))
    presentation.art.draw(painter, f"perks/{perk_id}", rect)
    if glow > 0:
        painter.setOpacity(opacity * glow * 0.35)
        presentation.art.draw(painter, f"perks/{perk_id}", rect, theme.highlight)
    painter.setOpacity(opacity)
    if count:
        side = rect.width() * _COUNT_SIDE
        corner, font = QRectF(rect.right() - side, rect.top(), side, side), QFont(painter.font())
        font.setPixelSize(max(8, round(side * 0.75)))
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(theme.on_highlight))
        painter.setBrush(QColor(theme.highlight))
        painter.drawEllipse(corner)
        painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, str(count))
    painter.restore()
