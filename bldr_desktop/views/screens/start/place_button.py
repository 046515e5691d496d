"""One of Home's buttons: a picture, where it leads, and a line about it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.framed_picture import paint_framed

_SHRINKING = (1.0, 0.92, 0.85, 0.78)
"""A long language gets smaller letters before it is cut."""
_TITLE_SHARE = 0.56


class PlaceButton(Button):
    alignment = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
    title_scale = 1.2

    def __init__(self, presentation: Presentation, title: str, art: str, act: Callable[[], object]) -> None:
        super().__init__(presentation, "", act)
        self._title, self._art, self._detail = title, art, ""
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_detail(self, detail: str) -> None:
        self._detail = detail
        self.setAccessibleDescription(detail)
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(12 * line, round(3.2 * line))

    def minimumSizeHint(self) -> QSize:
        return QSize(6 * self.fontMetrics().height(), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, (picture, words) = self._presentation.theme, self._places()
        split = words.height() * _TITLE_SHARE
        plain = QFont(self.font())
        plain.setWeight(QFont.Weight.Normal)
        with QPainter(self) as painter:
            painter.translate(0, 2 * self.isDown())
            self._paint_art(painter, picture)
            painter.setPen(QColor(theme.on_accent if self.property("role") == "primary" else theme.text))
            above, below = words.adjusted(0, 0, 0, split - words.height()), words.adjusted(0, split, 0, 0)
            self._write(painter, above, self._title, self.font(), self.title_scale)
            self._write(painter, below, self._detail, plain, 1)

    def _places(self) -> tuple[QRectF, QRectF]:
        """Of the picture and of the words."""
        line = self.fontMetrics().height()
        side = round(2.3 * line)
        square = QRectF(line // 2, (self.height() - side) // 2 - 1, side, side)
        left = square.right() + line * 0.4
        return square, QRectF(left, square.top(), self.width() - left - line * 0.4, side)

    def _write(self, painter: QPainter, place: QRectF, text: str, base: QFont, scale: float) -> None:
        font = QFont(base)
        for share in _SHRINKING:
            font.setPointSizeF(base.pointSizeF() * scale * share)
            if QFontMetrics(font).horizontalAdvance(text) <= place.width():
                break
        painter.setFont(font)
        fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(place.width()) + 1)
        painter.drawText(place, self.alignment | Qt.TextFlag.TextDontClip, fitted)

    def _paint_art(self, painter: QPainter, place: QRectF) -> None:
        """An emblem stands free, and a wider picture is cut to a frame."""
        art = self._presentation.art
        shape = art.renderer(self._art).viewBoxF().size()
        if shape.width() == shape.height():
            art.draw(painter, self._art, place)
        else:
            paint_framed(painter, place, self._art, self._presentation)
