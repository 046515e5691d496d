"""The player's city as Home's skyline. A building site marks where the next job will stand."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.progress import JobProgress, next_job
from bldr_desktop.views.style.presentation import Presentation

_SCENE = (1600, 900)
_ROWS = ((790, 124, 0.0), (740, 128, 0.5), (690, 136, 0.0))
"""From the front: each terrace's ground in the scenery's units, its buildings' size, and its shift."""
_IN_A_ROW = 15
_GROUND_SHARE = 131 / 140
_AT_ONCE, _STEP_MS = 5, 20
"""A few at a time, since drawing all the pictures at once would keep the window from answering."""
_SIZE_STEP = 8
"""Sizes go in steps, so that resizing the window seldom draws the pictures anew."""


class Skyline(QObject):
    def __init__(self, screen: QWidget, presentation: Presentation) -> None:
        super().__init__(screen)
        self._screen, self._presentation = screen, presentation
        self.buildings: Sequence[JobProgress] = ()
        self._shown = 0
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(self._show_more)

    def show_city(self, buildings: Sequence[JobProgress]) -> None:
        self.buildings = buildings
        self._timer.start()

    def paint(self, painter: QPainter) -> None:
        site = next_job(self.buildings) if self.buildings else None
        for number, each in reversed(list(enumerate(self.buildings[: self._shown]))):
            if each.is_built or each is site:
                name = f"city/buildings/{each.job.id}" if each.is_built else "city/lot-open"
                self._presentation.art.draw(painter, name, self._place(number))

    def _place(self, number: int) -> QRectF:
        """Each row fills from the middle outwards, so that a young city stands together."""
        width, height = self._screen.width(), self._screen.height()
        scale = max(width / _SCENE[0], height / _SCENE[1])
        row, order = divmod(number, _IN_A_ROW)
        ground, size, shift = _ROWS[row % len(_ROWS)]
        steps = (order + 1) // 2 * (-1 if order % 2 else 1) + shift - 0.25
        side = round(size * width / _SCENE[0] / _SIZE_STEP) * _SIZE_STEP
        left = width / 2 + steps * width / (_IN_A_ROW + 0.7) - side / 2
        top = height - (_SCENE[1] - ground) * scale - side * _GROUND_SHARE
        return QRectF(round(left), round(top), side, side)

    def _show_more(self) -> None:
        self._shown += _AT_ONCE
        if self._shown >= len(self.buildings):
            self._shown = len(self.buildings)
            self._timer.stop()
        top = min(self._place(row * _IN_A_ROW).top() for row in range(len(_ROWS)))
        self._screen.update(self._screen.rect().adjusted(0, int(top), 0, 0))
