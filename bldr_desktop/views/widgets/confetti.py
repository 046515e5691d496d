"""Paper that bursts from the lower corners and flutters down, once."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bldr_desktop.views.style.theme import DARK

_PIECES = 150
_COLOURS = (DARK.accent, DARK.highlight, DARK.bad, *DARK.profiles[1:4])
_DRAG = 9.0


class _Piece(NamedTuple):
    """Distances are shares of the window, and times are shares of the whole flight."""

    side: int
    reach: float
    rise: float
    delay: float
    spin: float
    colour: QColor


class Confetti(QWidget):
    def __init__(self, parent: QWidget, milliseconds: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        between = random.Random().uniform
        self._pieces = [
            _Piece(
                side=number % 2,
                reach=between(0.02, 0.65),
                rise=between(0.5, 1.35),
                delay=between(0, 0.2),
                spin=between(-25, 25),
                colour=QColor(_COLOURS[number // 2 % len(_COLOURS)]),
            )
            for number in range(_PIECES)
        ]
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=milliseconds)
        self._flight.valueChanged.connect(self._next_frame)
        self._flight.finished.connect(self.hide)
        self._flight.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, size = self._flight.currentValue(), self.height() / 70
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 8 * (1 - now)))
            for piece in self._pieces:
                if (age := now - piece.delay) <= 0:
                    continue
                thrown = 1 - math.exp(-_DRAG * age)
                x = piece.reach * thrown + 0.012 * math.sin(piece.spin * age)
                y = 1 - piece.rise * thrown + 1.15 * age
                painter.resetTransform()
                painter.translate(abs(piece.side - x) * self.width(), y * self.height())
                painter.rotate(20 * piece.spin * age)
                flat = size * math.cos(1.7 * piece.spin * age)
                painter.fillRect(QRectF(-size, -flat / 2, 2 * size, flat).normalized(), piece.colour)

    def _next_frame(self) -> None:
        if (screen := self.parentWidget()) is not None:
            self.setGeometry(screen.rect())
        self.raise_()
        self.update()
