"""The face of a building card."""

import math
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from bldr_desktop.model.block_rush.card_names import card_name
from bldr_desktop.rules.block_rush.blocks import UNIT, Colour
from bldr_desktop.rules.block_rush.cards import Badge, Card
from bldr_desktop.views.block_rush.art.blocks import paint_block
from bldr_desktop.views.block_rush.art.drawing import faint, letter, pen, plate, saved, square
from bldr_desktop.views.style import block_rush as colours
from bldr_desktop.views.style.block_rush import INK

CARD_SHAPE = QSizeF(200, 280)
_BADGES = {Badge.BLUE: colours.BLUE_BADGE, Badge.RED: colours.RED_BADGE}
# In mid-air, so that nobody takes the back for a card to build.
_TOSSED = ((Colour.BLUE, 0.3, 1.55, 12), (Colour.RED, -0.35, 0.05, -14), (Colour.YELLOW, 0.3, -1.45, 16))


def card_within(room: QRectF) -> QRectF:
    card = QRectF(QPointF(), CARD_SHAPE.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    card.moveCenter(room.center())
    return card


def paint_card(painter: QPainter, rect: QRectF, card: Card, points: int) -> None:
    side = rect.width()
    edge = side * 0.014
    plate(painter, rect.adjusted(edge, edge, -edge, -edge), colours.CREAM, side * 0.07, pen(INK, edge))
    picture = rect.adjusted(side * 0.05, side * 0.05, -side * 0.05, -side * 0.25)
    plate(painter, picture, colours.GREY_PAPER if card.grey else colours.PAPER, side * 0.035)
    ground = QRectF(picture.left(), picture.bottom() - side * 0.06, picture.width(), side * 0.06)
    plate(painter, ground, colours.CARD_GROUND, side * 0.015)
    paint_structure(painter, picture.adjusted(0, 0, 0, -ground.height()), card, grid=side > 130)
    plate(painter, picture, faint(INK, 0), side * 0.035, pen(INK, edge * 0.7))
    middle = rect.bottom() - side * 0.132
    _paint_badge(painter, square(rect.left() + side * 0.14, middle, side * 0.17), card.badge, points)
    name = QRectF(rect.left() + side * 0.26, middle - side * 0.1, side * 0.69, side * 0.2)
    letter(painter, name, card_name(card.name), INK, side * 0.1, Qt.AlignmentFlag.AlignLeft)


def paint_card_back(painter: QPainter, rect: QRectF) -> None:
    side = rect.width()
    edge = side * 0.014
    plate(painter, rect.adjusted(edge, edge, -edge, -edge), colours.CREAM, side * 0.07, pen(INK, edge))
    field = rect.adjusted(side * 0.05, side * 0.05, -side * 0.05, -side * 0.05)
    plate(painter, field, colours.CARD_BACK, side * 0.035, pen(INK, edge * 0.7))
    course = field.height() / 14
    for row in range(14):
        # A wall of bricks, with a half brick at each end of every other course.
        joints = [0, *range(1 + row % 2, 8, 2), 8]
        for start, end in pairwise(joints):
            brick = QRectF(
                field.left() + field.width() * start / 8,
                field.top() + row * course,
                field.width() * (end - start) / 8,
                course,
            )
            plate(painter, brick.adjusted(edge, edge, -edge, -edge), faint(colours.WHITE, 0.12), side * 0.012)
    x, y, unit = rect.center().x(), rect.center().y(), side * 0.095
    plate(painter, square(x, y, side * 0.64), colours.CREAM, side * 0.32, pen(INK, edge))
    for colour, across, down, angle in _TOSSED:
        paint_block(painter, colour, QPointF(x + across * unit, y + down * unit), math.radians(angle), unit)


def paint_structure(painter: QPainter, room: QRectF, card: Card, grid: bool = False) -> None:
    """The structure, standing on the bottom of `room` and as large as fits."""
    width, height = card.width / UNIT, card.height / UNIT
    unit = min(room.width() / max(6, width + 0.7), room.height() / (height + 0.6))
    left = room.center().x() - width * unit / 2
    if grid:
        _paint_grid(painter, room, left, unit)
    for slot in card.slots:
        centre = QPointF(left + slot.x / UNIT * unit, room.bottom() - slot.y / UNIT * unit)
        paint_block(painter, slot.colour, centre, slot.upright * math.pi / 2, unit)


def _paint_grid(painter: QPainter, room: QRectF, left: float, unit: float) -> None:
    """Half-unit squares, like those behind the table, to count the steps by."""
    step = unit / 2
    for line in range(-24, 48):
        painter.setPen(pen(faint(colours.CARD_GRID, 0.1 if line % 2 else 0.22), 1))
        x, y = left + line * step, room.bottom() - line * step
        if room.left() + 3 < x < room.right() - 3:
            painter.drawLine(QLineF(x, room.top(), x, room.bottom()))
        if room.top() + 3 < y < room.bottom():
            painter.drawLine(QLineF(room.left(), y, room.right(), y))


def _paint_badge(painter: QPainter, rect: QRectF, badge: Badge, points: int) -> None:
    side = rect.width()
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(45)
        shape, radius = (side, side / 2) if badge is Badge.BLUE else (side * 0.86, side * 0.12)
        plate(painter, square(0, 0, shape), _BADGES[badge], radius, pen(INK, side * 0.06))
    letter(painter, rect, str(points), colours.WHITE, side * 0.66)
