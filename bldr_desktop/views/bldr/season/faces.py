"""Rivals, bosses and the foreman, as the season's scenes show them."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

from bldr_desktop.match.record import Player
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.views.bldr.season.canvas import Box, Canvas
from bldr_desktop.views.style.art import avatar

FOREMAN = "scene/foreman"


def paint_rival(
    canvas: Canvas, rival: str, box: Box, expression: Expression = Expression.CALM, is_boss: bool = False
) -> None:
    """A boss's crown reaches above the box by a quarter of its side."""
    x, y, side, _ = box
    canvas.art(avatar(Player(rival, rival), 1, expression), box)
    if is_boss:
        canvas.art("season/crown", (x + side * 0.28, y - side * 0.27, side * 0.44, side * 0.44))


def paint_speech(canvas: Canvas, text: str, box: Box) -> None:
    """A bubble whose tail, inside the box, points down at the speaker."""
    x, y, width, height = box
    painter, unit, corner = canvas.painter, canvas.unit, 16 * canvas.unit
    body, bubble, tail = canvas.rect((x + 2, y + 2, width - 4, height - 26)), QPainterPath(), QPainterPath()
    bubble.addRoundedRect(body, corner, corner)
    root = QPointF(body.left() + body.width() * 0.24, body.bottom() - unit)
    tail.addPolygon(QPolygonF([root, root + QPointF(26, 21) * unit, root + QPointF(26 * unit, 0)]))
    painter.setPen(QPen(QColor(canvas.theme.outline), 3 * unit, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(canvas.theme.field))
    painter.drawPath(bubble.united(tail))
    canvas.text(text, (x + 12, y + 7, width - 24, height - 38), 16)
