"""The painted wooden blocks."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from bldr_desktop.rules.block_rush.blocks import COLOURS, LENGTH, THICKNESS, Colour
from bldr_desktop.views.block_rush.art.drawing import faint, pen, plate, saved
from bldr_desktop.views.block_rush.art.pixmap_cache import quarter_turns, stamp
from bldr_desktop.views.block_rush.art.symbols import symbol
from bldr_desktop.views.style.block_rush import BLOCKS, INK, WHITE

PAINT = dict(zip((*COLOURS, None), BLOCKS, strict=True))
CORNER = 0.13
_EDGE = 0.07


def block_rect(upright: bool, unit: float = 1.0) -> QRectF:
    """A block round the origin."""
    width, height = (THICKNESS, LENGTH) if upright else (LENGTH, THICKNESS)
    return QRectF(-width * unit / 2, -height * unit / 2, width * unit, height * unit)


def paint_block(
    painter: QPainter, colour: Colour | None, centre: QPointF, angle: float, unit: float, edge: str = INK
) -> None:
    """`angle` is anticlockwise from lying, and `unit` is a block's thickness in pixels."""
    # The picture is lit from above and its symbol stands up, so each way round has its own.
    upright, tilt = quarter_turns(angle)

    def draw(drawer: QPainter) -> None:
        drawer.scale(unit, unit)
        _draw(drawer, colour, upright, edge)

    stamp(painter, f"block {colour} {edge}", block_rect(upright, unit).size(), draw, centre, tilt)


def _draw(painter: QPainter, colour: Colour | None, upright: bool, edge: str) -> None:
    paint, mark = PAINT[colour]
    face = block_rect(upright).adjusted(0.015, 0.015, -0.015, -0.015)
    plate(painter, face, QColor(paint).darker(128), CORNER)
    plate(painter, face.adjusted(0, 0, -0.09, -0.15), paint, CORNER)
    with saved(painter):
        painter.rotate(90 * upright)
        painter.strokePath(_grain(str(colour)), pen(faint(INK, 0.14), 0.035))
    painter.setPen(pen(faint(WHITE, 0.5), 0.06))
    glint = face.topLeft() + QPointF(0.2, 0.16)
    painter.drawLine(glint, glint + QPointF(face.width() * (0.4 if upright else 0.22), 0))
    plate(painter, face, faint(INK, 0), CORNER, pen(edge, _EDGE))
    if colour is not None:
        painter.translate(-0.02, -0.03)
        painter.scale(0.3, 0.3)
        painter.fillPath(symbol(colour), QColor(mark))


def _grain(tree: str) -> QPainterPath:
    """Wavy lines along the block, on both sides of its symbol."""
    luck, path = Random(tree), QPainterPath()
    for side in (-1, 1):
        for level in (-0.2, 0.02, 0.23):
            start, end, wave = luck.uniform(0.45, 0.7), luck.uniform(1.05, 1.35), luck.uniform(-0.12, 0.12)
            path.moveTo(side * start, level)
            path.cubicTo(side * 0.85, level + wave, side * 0.95, level - wave, side * end, level)
    return path
