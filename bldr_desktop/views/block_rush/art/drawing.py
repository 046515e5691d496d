"""The look that all of Block Rush's painted parts share."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPaintDevice, QPainter, QPen


def pen(colour: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faint(colour: str, opacity: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(opacity)
    return tint


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        yield painter


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def plate(
    painter: QPainter, rect: QRectF, fill: str | QColor, radius: float, edge: QPen | None = None
) -> None:
    painter.setPen(edge or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def square(x: float, y: float, side: float) -> QRectF:
    """The square with this centre."""
    return QRectF(x - side / 2, y - side / 2, side, side)


def letter(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str,
    size: float,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    """One bold line, `size` pixels high. What is too long is made smaller, and then cut short."""
    font = QFont(QGuiApplication.font())
    font.setWeight(QFont.Weight.Bold)
    font.setPixelSize(max(1, round(size)))
    if (width := QFontMetricsF(font).horizontalAdvance(text)) > rect.width():
        font.setPixelSize(max(1, int(size * max(0.65, 0.97 * rect.width() / width))))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
    painter.drawText(rect, flags, shown)
