"""The kitchen timer."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.views.block_rush.art.drawing import letter, painting, pen, plate, square
from bldr_desktop.views.style import block_rush as colours
from bldr_desktop.views.style.block_rush import INK

HURRY_SECONDS = 10


class TimerDial(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.seconds: int | None = None
        self._share, self._urgent = 0.0, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(70, 70)
        self.setAccessibleName(self.tr("Timer"))

    def count_down(self, left_ms: float, limit_ms: int) -> None:
        """With a limit of 0 the timer is not set."""
        seconds = math.ceil(left_ms / 1000)
        if limit_ms:
            self._show(seconds, seconds * 1000 / limit_ms, seconds <= HURRY_SECONDS)
        else:
            self._show(None, 0, False)

    def count_up(self, seconds: float) -> None:
        self._show(int(seconds), int(seconds) % 60 / 60, False)

    def _show(self, seconds: int | None, share: float, urgent: bool) -> None:
        if (seconds, share) != (self.seconds, self._share):
            self.seconds, self._share, self._urgent = seconds, share, urgent
            self.setAccessibleDescription("" if seconds is None else self.tr("%n second(s)", "", seconds))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height() / 1.12) - 6
        x, y = self.width() / 2, self.height() / 2 + side * 0.055
        edge = pen(INK, side * 0.028)
        with painting(self) as painter:
            knob = QRectF(x - side * 0.13, y - side * 0.61, side * 0.26, side * 0.2)
            plate(painter, knob, colours.YELLOW, side * 0.04, edge)
            plate(
                painter, square(x, y, side), colours.ALARM if self._urgent else colours.ORANGE, side / 2, edge
            )
            face = square(x, y, side * 0.82)
            plate(painter, face, colours.CREAM, side * 0.41)
            painter.setBrush(QColor(colours.TIME_SHORT if self._urgent else colours.TIME_LEFT))
            painter.drawPie(face, 90 * 16, round(self._share * 360 * 16))
            painter.setPen(pen(INK, side * 0.016))
            for turn in (step * math.pi / 6 for step in range(12)):
                way = QPointF(math.sin(turn), math.cos(turn)) * side
                painter.drawLine(face.center() + way * 0.36, face.center() + way * 0.41)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(face)
            plate(painter, square(x, y, side * 0.54), colours.CREAM, side * 0.27)
            text = "–" if self.seconds is None else str(self.seconds)
            letter(
                painter,
                square(x, y, side * 0.5),
                text,
                colours.TIME_SHORT_TEXT if self._urgent else INK,
                side * 0.3,
            )
