"""A piece of art among the review's text."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.views.style.presentation import Presentation


class Picture(QWidget):
    def __init__(self, presentation: Presentation, name: str, lines: float) -> None:
        """It is as tall as that many lines of text."""
        super().__init__()
        self._art, self._name, self._lines = presentation.art, name, lines
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        shape, height = self._art.renderer(self._name).viewBoxF(), self._lines * self.fontMetrics().height()
        return QSize(round(height * shape.width() / shape.height()), round(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._art.draw(painter, self._name, QRectF(self.rect()))
