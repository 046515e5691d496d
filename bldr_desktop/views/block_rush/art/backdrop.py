"""The background: sky, city, ground, the table and the tray."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from bldr_desktop.model.block_rush.scene import TRAY_BOTTOM, tray_place
from bldr_desktop.physics.geometry import HALF_WIDTH
from bldr_desktop.rules.block_rush.blocks import COLOURS
from bldr_desktop.views.block_rush.art.blocks import CORNER, block_rect
from bldr_desktop.views.block_rush.art.drawing import faint, pen, plate, saved, square
from bldr_desktop.views.block_rush.art.view_transform import GROUND, ViewTransform
from bldr_desktop.views.style.art import Art
from bldr_desktop.views.style.block_rush import INK, SCENERY, YELLOW, Scenery
from bldr_desktop.views.style.theme import Theme


def paint_backdrop(painter: QPainter, rect: QRectF, transform: ViewTransform, theme: Theme, art: Art) -> None:
    scenery = SCENERY[theme.name]
    horizon = transform.point(0, GROUND + 0.2).y()
    sky = QLinearGradient(0, rect.top(), 0, horizon)
    sky.setColorAt(0, QColor(scenery.sky_top))
    sky.setColorAt(1, QColor(scenery.sky_bottom))
    painter.fillRect(rect, sky)
    if scenery.cloud:
        for x, y, size in ((-6.3, 8.3, 1.0), (5.6, 6.9, 0.75), (13.5, 7.2, 1.1), (-14.5, 12.5, 0.9)):
            _paint_cloud(painter, transform.point(x, y), size * transform.unit, scenery.cloud)
    if scenery.city:
        height = rect.width() * 300 / 1600
        skyline = QRectF(rect.left(), horizon - height + 1, rect.width(), height)
        art.draw(painter, "scene/skyline", skyline, scenery.city)
    painter.fillRect(QRectF(QPointF(rect.left(), horizon), rect.bottomRight()), QColor(scenery.ground))
    painter.setPen(pen(scenery.edge, transform.unit * 0.07))
    painter.drawLine(QLineF(rect.left(), horizon, rect.right(), horizon))
    _paint_grid(painter, transform, scenery)
    _paint_table(painter, transform, scenery)
    _paint_tray(painter, transform, scenery, rect.top())


def _paint_cloud(painter: QPainter, at: QPointF, size: float, colour: str) -> None:
    plate(painter, QRectF(at.x() - 1.9 * size, at.y(), 3.8 * size, size * 0.8), colour, size * 0.4)
    for x, y, side in ((-0.8, 0.05, 1.3), (0.4, -0.15, 1.8)):
        plate(painter, square(at.x() + x * size, at.y() + y * size, side * size), colour, side * size / 2)


def _paint_grid(painter: QPainter, transform: ViewTransform, scenery: Scenery) -> None:
    strength = 0.12 if scenery.city else 0.3
    for step in range(round(4 * HALF_WIDTH) + 1):
        along = step / 2
        painter.setPen(pen(faint(scenery.mark, strength / 2 if step % 2 else strength), 1))
        painter.drawLine(transform.point(along - HALF_WIDTH, 0), transform.point(along - HALF_WIDTH, 10))
        if along <= 10:
            painter.drawLine(transform.point(-HALF_WIDTH, along), transform.point(HALF_WIDTH, along))


def _paint_table(painter: QPainter, transform: ViewTransform, scenery: Scenery) -> None:
    edge = pen(scenery.edge, transform.unit * 0.07)
    for x in (-6.5, 0, 6.5):
        leg = transform.rect(x - 0.6, -0.3, x + 0.6, GROUND + 0.08)
        plate(painter, leg, scenery.steel, transform.unit * 0.1, edge)
    top = transform.rect(-HALF_WIDTH, -0.02, HALF_WIDTH, -0.58)
    plate(painter, top, YELLOW, transform.unit * 0.1)
    with saved(painter):
        painter.setClipRect(top.adjusted(1, 0, -1, 0))
        stripes = QPainterPath()
        for x in range(-round(HALF_WIDTH), round(HALF_WIDTH) + 1):
            corners = ((x, 0), (x + 0.5, 0), (x, -0.58), (x - 0.5, -0.58))
            stripes.addPolygon(QPolygonF([transform.point(*corner) for corner in corners]))
        painter.fillPath(stripes, QColor(INK))
    plate(painter, top, faint(INK, 0), transform.unit * 0.1, edge)


def _paint_tray(painter: QPainter, transform: ViewTransform, scenery: Scenery, ceiling: float) -> None:
    unit, edge = transform.unit, pen(scenery.edge, transform.unit * 0.07)
    frame = transform.rect(-8.8, TRAY_BOTTOM + 3.0, 8.8, TRAY_BOTTOM - 0.1)
    painter.setPen(pen(scenery.mark, unit * 0.09))
    for x in (frame.left() + unit * 1.5, frame.right() - unit * 1.5):
        painter.drawLine(QLineF(x, ceiling, x, frame.top()))
    plate(painter, frame, scenery.steel, unit * 0.4, edge)
    inset = unit * 0.19
    inside = frame.adjusted(inset, inset, -inset, -inset)
    plate(painter, inside, scenery.tray, unit * 0.25, pen(scenery.edge, unit * 0.04))
    for colour in COLOURS:
        hollow = block_rect(False, unit).translated(transform.point(*tray_place(colour)[:2]))
        plate(painter, hollow, faint(scenery.edge, 0.16), unit * CORNER)
