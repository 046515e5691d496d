"""Each block's symbol, so that colour is never the only clue. They fit the square from -1 to 1."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from bldr_desktop.rules.block_rush.blocks import Colour


@cache
def symbol(colour: Colour) -> QPainterPath:
    path = QPainterPath()
    match colour:
        case Colour.RED:
            path.moveTo(0, 0.92)
            path.cubicTo(-1.7, -0.3, -0.6, -1.4, 0, -0.45)
            path.cubicTo(0.6, -1.4, 1.7, -0.3, 0, 0.92)
        case Colour.ORANGE:
            _add_corners(path, [(0, -0.9), (1, 0.8), (-1, 0.8)])
        case Colour.YELLOW:
            spokes = [(step * math.pi / 5, 0.48 if step % 2 else 1.08) for step in range(10)]
            _add_corners(path, [(r * math.sin(a), 0.08 - r * math.cos(a)) for a, r in spokes])
        case Colour.GREEN:
            path.moveTo(-0.72, 0.72)
            path.cubicTo(-1.1, -0.4, -0.3, -0.95, 0.92, -0.92)
            path.cubicTo(0.95, 0.3, 0.4, 1.1, -0.72, 0.72)
            _add_corners(path, [(-0.72, 0.72), (0.3, -0.45), (0.42, -0.33)])
        case Colour.TURQUOISE:
            path.addEllipse(QPointF(), 0.92, 0.92)
            path.addEllipse(QPointF(), 0.46, 0.46)
        case Colour.BLUE:
            path.moveTo(0, -1.05)
            path.cubicTo(0.9, 0.05, 1.0, 0.95, 0, 0.98)
            path.cubicTo(-1.0, 0.95, -0.9, 0.05, 0, -1.05)
        case Colour.VIOLET:
            path.moveTo(0.3, -0.95)
            path.cubicTo(-1.3, -0.9, -1.1, 1.15, 0.25, 0.95)
            path.quadTo(0.7, 0.85, 0.9, 0.5)
            path.cubicTo(-0.1, 0.7, -0.45, -0.4, 0.3, -0.95)
        case Colour.PINK:
            path.setFillRule(Qt.FillRule.WindingFill)
            for turn in (step * 2 * math.pi / 5 for step in range(5)):
                path.addEllipse(QPointF(0.62 * math.sin(turn), -0.62 * math.cos(turn)), 0.39, 0.39)
        case Colour.BROWN:
            path.addRoundedRect(QRectF(-0.78, -0.78, 1.56, 1.56), 0.15, 0.15)
        case Colour.WHITE:
            _add_corners(
                path, [(0.4, -1.05), (0.18, -0.2), (0.78, -0.2), (-0.4, 1.05), (-0.18, 0.2), (-0.78, 0.2)]
            )
    return path


def _add_corners(path: QPainterPath, corners: list[tuple[float, float]]) -> None:
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
