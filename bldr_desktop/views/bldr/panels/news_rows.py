"""A line of news as the log and the recap show it: its seat's colour, its picture and its words."""

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from bldr_desktop.model.bldr.narration.wording import NewsLine
from bldr_desktop.views.bldr.table.geometry import centred
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter

_WRAPPED = LEFT | Qt.TextFlag.TextWordWrap
_PICTURE_WIDTH, _PICTURE_HEIGHT = 23, 28
_STRIPE, _INDENT = 3, 34


def row_height(paint: TablePainter, line: NewsLine, width: int, size: float) -> int:
    room = QRect(0, 0, width - _indent(paint, line), 0)
    words = QFontMetrics(paint.font(size, line.is_heading)).boundingRect(room, _WRAPPED, line.text)
    return max(words.height(), paint.px(_PICTURE_HEIGHT) if line.picture else 0)


def paint_row(
    painter: QPainter, paint: TablePainter, rect: QRectF, line: NewsLine, colour: str, ink: str, size: float
) -> None:
    px = paint.px
    painter.fillRect(QRectF(rect.left(), rect.top(), px(_STRIPE), rect.height()), QColor(colour))
    if line.picture:
        column = QRectF(rect.left() + px(2 * _STRIPE), rect.top(), px(_PICTURE_WIDTH), rect.height())
        shape = paint.fitted(line.picture, QSizeF(column.width(), px(_PICTURE_HEIGHT)))
        paint.art.draw(painter, line.picture, QRectF(centred(column.center(), shape).toRect()))
    painter.setFont(paint.font(size, line.is_heading))
    painter.setPen(QColor(colour if line.is_heading else ink))
    painter.drawText(rect.adjusted(_indent(paint, line), 0, 0, 0), _WRAPPED, line.text)


def _indent(paint: TablePainter, line: NewsLine) -> int:
    return paint.px(_INDENT if line.picture else 3 * _STRIPE)
