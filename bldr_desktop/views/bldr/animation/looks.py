"""How sprites are painted. Nearly all are drawn once, as a bitmap that is then moved about."""

import math
from collections.abc import Callable, Collection

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QRegion,
)

from bldr_desktop.match.record import Player
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rules.bldr.cards import PIECES, Structure
from bldr_desktop.views.bldr.animation.script import Look
from bldr_desktop.views.bldr.table.painter import TablePainter, faint
from bldr_desktop.views.style.theme import DARK, LIGHT, RADIUS
from bldr_desktop.views.widgets.portrait import paint_portrait

WHITE, GOLD, RED, GREEN = LIGHT.field, LIGHT.highlight, DARK.bad, DARK.good
"""Lettering has a dark outline, so it has the same colours in every theme."""
_SMOOTH_AT_REST, _SMOOTH_IN_MOTION = 320, 150
"""A sprite taller than this is not filtered, which takes long and hardly shows at such a size."""
_RAYS = 14
_SAMPLE_SIDE = 80


class DrawnOnce:
    """A look that is drawn at its largest size when it is first needed."""

    def __init__(self, draw: Callable[[QPainter, QRectF], None]) -> None:
        self._draw = draw
        self._whole: QPixmap | None = None
        self._resting = QPixmap()
        self._last_size = QSize()

    def prepare(self, largest: QSizeF, ratio: float) -> QPixmap:
        if self._whole is None:
            self._whole = self._resting = QPixmap((largest * ratio).toSize().expandedTo(QSize(1, 1)))
            self._whole.setDevicePixelRatio(ratio)
            self._whole.fill(Qt.GlobalColor.transparent)
            with QPainter(self._whole) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw(painter, QRectF(QPointF(), largest))
        return self._whole

    def __call__(self, painter: QPainter, rect: QRectF, largest: QSizeF) -> None:
        """Copying pixels is far quicker than scaling them, so a size that lasts gets its own bitmap."""
        ratio, place = painter.device().devicePixelRatio(), painter.transform()
        whole, size = self.prepare(largest, ratio), (rect.size() * ratio).toSize()
        is_lasting, self._last_size = size == self._last_size and not size.isEmpty(), size
        if not place.isScaling() and not place.isRotating() and (is_lasting or size == self._resting.size()):
            if size != self._resting.size():
                self._resting = whole.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
            painter.resetTransform()
            painter.drawPixmap(place.map(rect.topLeft()).toPoint(), self._resting)
        else:
            is_smooth = rect.height() < (_SMOOTH_AT_REST if is_lasting else _SMOOTH_IN_MOTION)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
            painter.drawPixmap(rect, whole, QRectF(whole.rect()))


def picture(paint: TablePainter, name: str) -> Look:
    return DrawnOnce(lambda painter, rect: paint.art.draw(painter, name, rect))


def face(paint: TablePainter, player: Player, seat: int, expression: Expression) -> Look:
    return DrawnOnce(
        lambda painter, rect: paint_portrait(painter, rect, player, seat, paint.presentation, expression)
    )


def building(paint: TablePainter, structure: Structure, built: Collection[int]) -> Look:
    def draw(painter: QPainter, rect: QRectF) -> None:
        plans = [f"plan-{piece}" for piece in PIECES if piece not in built]
        for part in (*plans, *sorted(built)):
            paint.art.draw(painter, f"structures/{structure}-{part}", rect)

    return DrawnOnce(draw)


def piece_outline(paint: TablePainter, structure: Structure, piece: int, square: QRectF) -> QRectF:
    """The part of a building's `square` that one of its pieces fills."""
    sample = paint.art.pixmap(f"structures/{structure}-{piece}", QSize(_SAMPLE_SIDE, _SAMPLE_SIDE), 1)
    filled, scale = QRectF(QRegion(sample.mask()).boundingRect()), square.width() / _SAMPLE_SIDE
    return QRectF(square.topLeft() + filled.topLeft() * scale, filled.size() * scale)


def lettering(paint: TablePainter, text: str, colour: str = WHITE) -> Look:
    """One outlined line, as tall as its rectangle allows."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        font, edge = paint.font(bold=True), rect.height() * 0.085
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        room, pixels = rect.width() - 2 * edge, rect.height() * 0.7
        font.setPixelSize(max(1, round(pixels)))
        needed = max(1.0, QFontMetricsF(font).horizontalAdvance(text))
        font.setPixelSize(max(1, int(pixels * max(0.5, min(1, room / needed)))))
        metrics = QFontMetricsF(font)
        line = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room + 2)
        path = QPainterPath()
        start = rect.center() + QPointF(
            -metrics.horizontalAdvance(line) / 2, metrics.capHeight() / 2 - edge / 2
        )
        path.addText(start, font, line)
        pen = QPen(QColor(LIGHT.outline), 2 * edge)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path.translated(0, edge / 3), pen)
        painter.fillPath(path, QColor(colour))

    return DrawnOnce(draw)


def caption(paint: TablePainter, text: str) -> Look:
    """A sentence on a plate that is as wide as it needs."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        needed = QFontMetricsF(paint.font(1.1, bold=True)).horizontalAdvance(text) + paint.px(28)
        spare = max(0.0, rect.width() - needed) / 2
        theme = paint.theme
        paint.badge(painter, rect.adjusted(spare, 0, -spare, 0), text, theme.panel, theme.text, 1.1)

    return DrawnOnce(draw)


def spotlight(paint: TablePainter, colour: str) -> Look:
    """A dark backdrop that glows in the middle."""

    def fill(painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(DARK.table_edge))
        painter.fillRect(rect, _glow(rect, QColor(colour), rect.width() * 0.6))

    return _backdrop(paint, fill)


def outdoors(paint: TablePainter) -> Look:
    """Sky and grass, cropped at the sides to fit."""

    def fill(painter: QPainter, rect: QRectF) -> None:
        width = max(rect.width(), paint.fitted("effects/site", QSizeF(math.inf, rect.height())).width())
        whole = QRectF(rect.center().x() - width / 2, rect.top(), width, rect.height())
        paint.art.renderer("effects/site").render(painter, whole)

    return _backdrop(paint, fill)


def sides(paint: TablePainter, colours: list[str]) -> Look:
    """A slanted band for each player."""

    def fill(painter: QPainter, rect: QRectF) -> None:
        width, slant = rect.width() / len(colours), rect.height() * 0.12
        for order, colour in enumerate(colours):
            left = order * width if order else -slant
            corners = (left + slant, 0), (rect.width() * 2, 0), (left - slant, rect.height())
            painter.setPen(QPen(QColor(WHITE), paint.px(4)))
            painter.setBrush(QColor(colour))
            top, right, bottom = (QPointF(*corner) for corner in corners)
            painter.drawPolygon(QPolygonF([top, right, QPointF(right.x(), bottom.y()), bottom]))

    return _backdrop(paint, fill)


def glow(colour: str) -> Look:
    return DrawnOnce(
        lambda painter, rect: painter.fillRect(rect, _glow(rect, QColor(colour), rect.width() / 2))
    )


def rays(colour: str) -> Look:
    """Painted afresh in each frame, which is quicker than turning so large a bitmap."""

    def look(painter: QPainter, rect: QRectF, largest: QSizeF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        reach = rect.width() / 2
        ray = QPolygonF([QPointF(), QPointF(reach, 0), QPointF(reach, reach * math.tan(math.pi / _RAYS))])
        for _ in range(_RAYS):
            painter.drawConvexPolygon(ray)
            painter.rotate(360 / _RAYS)

    return look


def paper(colour: str) -> Look:
    ink = QColor(colour)
    return lambda painter, rect, largest: painter.fillRect(rect.adjusted(0, rect.height() / 2, 0, 0), ink)


def _glow(rect: QRectF, colour: QColor, radius: float) -> QBrush:
    gradient = QRadialGradient(rect.center(), radius)
    gradient.setColorAt(0, colour)
    gradient.setColorAt(1, faint(colour.name(), 0))
    return QBrush(gradient)


def _backdrop(paint: TablePainter, fill: Callable[[QPainter, QRectF], None]) -> Look:
    def draw(painter: QPainter, rect: QRectF) -> None:
        fill(painter, rect)
        # Rubbing the corners out afterwards is quicker than painting through a rounded clip.
        outside, inset, radius = QPainterPath(), paint.px(1), paint.px(RADIUS)
        outside.addRect(rect)
        outside.addRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillPath(outside, QBrush(Qt.BrushStyle.SolidPattern))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        paint.plate(painter, rect, None, paint.theme.highlight, 3)

    return DrawnOnce(draw)
