"""The table's background: a blueprint grid, a skyline, and the lit stage in front of it."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from bldr_desktop.views.bldr.table.painter import TablePainter, faint
from bldr_desktop.views.style.theme import CONTRAST, Theme

_SQUARES_ACROSS = 40
_STRIPES = 44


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


def paint_scene(painter: QPainter, rect: QRectF, paint: TablePainter) -> None:
    """All that lies behind the table's parts."""
    theme, deck = paint.theme, deck_rect(paint, QRectF(paint.geometry.stage))
    paint_backdrop(painter, rect, theme)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if theme is CONTRAST:
        painter.setPen(QPen(QColor(theme.disabled), paint.px(1.5)))
        painter.drawEllipse(deck)
        return
    horizon = deck.top() + deck.height() * 0.3
    height = rect.width() * 300 / 1600
    painter.setOpacity(0.2)
    paint.art.renderer("scene/skyline").render(painter, QRectF(0, horizon - height, rect.width(), height))
    painter.setOpacity(1)
    ground = QLinearGradient(0, horizon, 0, rect.bottom())
    ground.setColorAt(0, faint(theme.shadow, 0.2))
    ground.setColorAt(1, faint(theme.shadow, 0.5))
    painter.fillRect(QRectF(0, horizon, rect.width(), rect.bottom() - horizon), ground)
    _paint_platform(painter, deck, paint)
    _paint_lights(painter, deck, theme)


def deck_rect(paint: TablePainter, stage: QRectF) -> QRectF:
    """The platform's top, which is an ellipse."""
    height = min(stage.height() * 0.56, stage.width() * 0.24)
    bottom = stage.bottom() - paint.px(20)
    return QRectF(stage.left() + paint.px(14), bottom - height, stage.width() - 2 * paint.px(14), height)


def _paint_platform(painter: QPainter, deck: QRectF, paint: TablePainter) -> None:
    theme, depth = paint.theme, paint.px(13)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faint(theme.shadow, 0.25))
    painter.drawEllipse(deck.adjusted(-depth / 2, depth, depth / 2, depth * 1.5))
    side = QPainterPath()
    side.arcMoveTo(deck, 180)
    side.arcTo(deck.translated(0, depth), 180, 180)
    side.lineTo(deck.right(), deck.center().y())
    side.closeSubpath()
    painter.fillPath(side, QColor(theme.highlight))
    painter.setBrush(QColor(theme.on_highlight))
    upper, lower = QPainterPath(), QPainterPath()
    for stripe in range(0, _STRIPES, 2):
        corners = []
        for rim, ellipse, along in (
            (upper, deck, stripe),
            (upper, deck, stripe + 1),
            (lower, deck.translated(0, depth), stripe + 1.6),
            (lower, deck.translated(0, depth), stripe + 0.6),
        ):
            rim.arcMoveTo(ellipse, 180 + 180 * along / _STRIPES)
            corners.append(rim.currentPosition())
        painter.drawPolygon(QPolygonF(corners))
    outline = QPen(QColor(theme.on_highlight), paint.px(2))
    painter.strokePath(side, outline)
    top = QLinearGradient(deck.topLeft(), deck.bottomLeft())
    top.setColorAt(0, QColor(theme.table_edge))
    top.setColorAt(1, QColor(theme.table))
    painter.setPen(outline)
    painter.setBrush(top)
    painter.drawEllipse(deck)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for share, style in ((0.03, Qt.PenStyle.SolidLine), (0.16, Qt.PenStyle.DashLine)):
        across, down = deck.width() * share, deck.height() * (share + 0.03)
        painter.setPen(QPen(faint(theme.on_table, 0.16), paint.px(1.5), style))
        painter.drawEllipse(deck.adjusted(across, down, -across, -down))


def _paint_lights(painter: QPainter, deck: QRectF, theme: Theme) -> None:
    """Two beams from above, and the pool of light where they meet."""
    centre, reach = deck.center(), deck.width() * 0.3
    beam = QLinearGradient(0, 0, 0, centre.y())
    for stop, alpha in ((0, 0.13), (0.7, 0.06), (1, 0)):
        beam.setColorAt(stop, faint(theme.on_table, alpha))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(beam)
    for lamp in (deck.left(), deck.right()):
        painter.drawPolygon(
            QPolygonF(
                [QPointF(lamp, -deck.height() / 2), centre - QPointF(reach, 0), centre + QPointF(reach, 0)]
            )
        )
    pool = QRadialGradient(0.5, 0.5, 0.5)
    pool.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    pool.setColorAt(0, faint(theme.on_table, 0.2))
    pool.setColorAt(1, faint(theme.on_table, 0))
    painter.setBrush(pool)
    painter.drawEllipse(deck)
