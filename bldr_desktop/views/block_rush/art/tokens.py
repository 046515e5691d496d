"""The point tokens: hexagon nuts worth ten, and round ones worth one."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from bldr_desktop.views.block_rush.art.drawing import letter, pen, square
from bldr_desktop.views.style.block_rush import BRASS, INK, NO_TOKEN, ORANGE


def paint_tokens(painter: QPainter, row: QRectF, score: int, centred: bool = False) -> None:
    """A row of tokens as high as `row`, which overlap when there are many."""
    tens, ones = divmod(score, 10)
    side, count = row.height(), tens + ones
    stride = min(side * 1.04, (row.width() - side) / max(1, count - 1))
    left = row.center().x() - stride * (count - 1) / 2 if centred else row.left() + side / 2
    if not score:
        painter.setPen(pen(NO_TOKEN, side * 0.06, Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(
            QPointF(row.center().x() if centred else left, row.center().y()), side * 0.38, side * 0.38
        )
    for index in reversed(range(count)):
        centre = QPointF(left + index * stride, row.center().y())
        painter.setPen(pen(INK, side * 0.07))
        painter.setBrush(QColor(ORANGE if index < tens else BRASS))
        if index < tens:
            turns = (step * math.pi / 3 for step in range(6))
            painter.drawPolygon(
                QPolygonF([centre + QPointF(math.cos(t), math.sin(t)) * side * 0.54 for t in turns])
            )
        else:
            painter.drawEllipse(centre, side * 0.41, side * 0.41)
        value = "10" if index < tens else "1"
        letter(painter, square(centre.x(), centre.y(), side * 0.8), value, INK, side * 0.5)
