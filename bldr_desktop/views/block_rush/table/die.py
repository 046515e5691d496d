"""The die, which tumbles before it shows its face."""

import math

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.views.block_rush.art.drawing import faint, letter, painting, pen, plate, square
from bldr_desktop.views.block_rush.table.tween import Tween
from bldr_desktop.views.style.block_rush import DIE_FACE, DIE_SIDE, INK

_PIPS = {1: (0,), 2: (-1, 1), 3: (-1, 0, 1)}
_TUMBLES = 7


class Die(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.face: int | None = None
        self.tumble = Tween(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(50, 50)
        self.setAccessibleName(self.tr("Die"))

    def show_face(self, face: int | None) -> None:
        if face != self.face:
            self.face = face
            self.setAccessibleDescription(str(face or ""))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        to_go = (1 - self.tumble.progress) ** 2
        side = min(self.width(), self.height()) * 0.66
        with painting(self) as painter:
            hop = abs(math.sin(to_go * 3 * math.pi)) * to_go * side * 0.12
            painter.translate(self.width() / 2, self.height() / 2 - hop)
            painter.rotate(-8 - 540 * to_go)
            plate(painter, square(0, 0, side), DIE_SIDE, side * 0.2)
            plate(painter, square(-side * 0.03, -side * 0.04, side * 0.92), DIE_FACE, side * 0.18)
            plate(painter, square(0, 0, side), faint(INK, 0), side * 0.2, pen(INK, side * 0.05))
            if self.face is None:
                letter(painter, square(0, 0, side), "?", INK, side * 0.6)
                return
            for pip in _PIPS[(self.face - 1 + int(to_go * _TUMBLES)) % 3 + 1]:
                plate(painter, square(pip * side * 0.24, -pip * side * 0.24, side * 0.2), INK, side * 0.1)
