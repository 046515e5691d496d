"""One of the start screen's big buttons: a picture, where it leads, and a line about it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import RADIUS
from bldr_desktop.views.widgets.controls import Button

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_TITLE_SCALES = (1.35, 1.2, 1.1, 1.0)
"""A long language gets smaller letters before it is cut."""


class PlaceButton(Button):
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
        return QSize(12 * line, round(3.3 * line))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, line = self._presentation.theme, self.fontMetrics().height()
        is_primary = self.property("role") == "primary"
        middle, side = self.height() // 2 - 1 + 2 * self.isDown(), round(2.4 * line)
        square = QRectF(line // 2, middle - side // 2, side, side)
        left = square.right() + line / 2
        width = int(self.width() - left - line / 2)
        with QPainter(self) as painter:
            self._paint_art(painter, square)
            painter.setPen(QColor(theme.on_accent if is_primary else theme.text))
            painter.setFont(self._title_font(width))
            title = painter.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideRight, width)
            painter.drawText(QRectF(left, middle - 1.3 * line, width, 1.5 * line), _LEFT, title)
            small = QFont(self.font())
            small.setWeight(QFont.Weight.Normal)
            painter.setFont(small)
            detail = painter.fontMetrics().elidedText(self._detail, Qt.TextElideMode.ElideRight, width)
            painter.drawText(QRectF(left, middle + 0.1 * line, width, 1.2 * line), _LEFT, detail)

    def _title_font(self, width: int) -> QFont:
        font = QFont(self.font())
        for scale in _TITLE_SCALES:
            font.setPointSizeF(self.font().pointSizeF() * scale)
            if QFontMetrics(font).horizontalAdvance(self._title) <= width:
                break
        return font

    def _paint_art(self, painter: QPainter, square: QRectF) -> None:
        """A picture that is not square is cut to a framed one."""
        art = self._presentation.art
        shape = art.renderer(self._art).viewBoxF().size()
        if shape.width() == shape.height():
            art.draw(painter, self._art, square)
            return
        whole = QRectF(
            square.topLeft(), shape.scaled(square.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        frame = QPainterPath()
        frame.addRoundedRect(square, RADIUS - 2, RADIUS - 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(frame)
        art.draw(painter, self._art, whole)
        painter.setClipping(False)
        painter.strokePath(frame, QPen(QColor(self._presentation.theme.outline), 2))
