"""A few words that point at their speaker, and go by themselves."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontInfo, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QApplication, QWidget

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP, RADIUS, SMALLEST_WINDOW

_TAIL = 10
_TEXT_SIZE = 1.1
_WIDEST_LINES = 18
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class SpeechBubble(QWidget):
    def __init__(self, parent: QWidget, presentation: Presentation) -> None:
        super().__init__(parent)
        self.text = ""
        self._parent, self._presentation = parent, presentation
        self._tail_x, self._points_up = 0, True
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def say(self, text: str, speaker: QRect, milliseconds: int) -> None:
        """Below the speaker, or above if there is no room. With an empty `speaker`, at the top."""
        self.text = text
        self.setAccessibleName(text)
        room, font = self._parent.rect(), QApplication.font()
        zoom = max(1.0, min(room.width() / SMALLEST_WINDOW[0], room.height() / SMALLEST_WINDOW[1]))
        font.setPixelSize(round(QFontInfo(font).pixelSize() * _TEXT_SIZE * zoom**0.85))
        font.setBold(True)
        self.setFont(font)
        metrics = self.fontMetrics()
        speaker = speaker if speaker.isValid() else QRect(room.center().x(), 0, 1, 1)
        words = metrics.boundingRect(QRect(0, 0, _WIDEST_LINES * metrics.height(), 0), _WRAPPED, text)
        width, height = words.width() + 2 * metrics.height(), words.height() + round(GAP * zoom) + _TAIL + 4
        # It reaches away from the middle of the table, where the moves are shown.
        reach = width - 2 * GAP if speaker.center().x() < room.center().x() else 2 * GAP
        left = max(0, min(speaker.center().x() - reach, room.width() - width))
        self._points_up = speaker.bottom() + height <= room.bottom()
        self._tail_x = max(RADIUS + _TAIL, min(speaker.center().x() - left, width - RADIUS - _TAIL))
        self.setGeometry(left, speaker.bottom() if self._points_up else speaker.top() - height, width, height)
        self.show()
        self.raise_()
        self.update()
        self._timer.start(milliseconds)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, up, x = self._presentation.theme, self._points_up, self._tail_x
        body = QRectF(self.rect()).adjusted(1, 1 + _TAIL * up, -1, -1 - _TAIL * (not up))
        base, tip = (body.top() + 2, 1) if up else (body.bottom() - 2, self.height() - 1)
        shape, tail = QPainterPath(), QPainterPath()
        shape.addRoundedRect(body, RADIUS, RADIUS)
        tail.addPolygon(QPolygonF([QPointF(x - _TAIL, base), QPointF(x, tip), QPointF(x + _TAIL, base)]))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.outline), 2))
            painter.setBrush(QColor(theme.field))
            painter.drawPath(shape.united(tail))
            painter.setPen(QColor(theme.text))
            painter.drawText(body, _WRAPPED, self.text)
