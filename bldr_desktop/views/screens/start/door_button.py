"""One of Home's three large doors: a picture across its top, with its title and a line beneath."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from bldr_desktop.views.screens.start.place_button import PlaceButton
from bldr_desktop.views.style.presentation import Presentation

_PICTURE_SHAPE = 150 / 320
_WORDS_LINES, _MARGIN_LINES = 3.4, 0.45


class DoorButton(PlaceButton):
    alignment = Qt.AlignmentFlag.AlignCenter
    title_scale = 1.6

    def __init__(
        self, presentation: Presentation, title: str, art: str, act: Callable[[], object], lines: float
    ) -> None:
        """It is `lines` of text wide."""
        super().__init__(presentation, title, art, act)
        self._lines, self._face = lines, ""
        self.setProperty("tall", True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Maximum)

    def set_face(self, art: str) -> None:
        self._face = art
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(self._lines * line), round((self._lines * _PICTURE_SHAPE + _WORDS_LINES) * line))

    def minimumSizeHint(self) -> QSize:
        return QSize(9, 7) * self.fontMetrics().height()

    def _places(self) -> tuple[QRectF, QRectF]:
        line = self.fontMetrics().height()
        margin, words = round(_MARGIN_LINES * line), round(_WORDS_LINES * line)
        inner = QRectF(self.rect()).adjusted(margin, margin, -margin, 0)
        picture = inner.adjusted(0, 0, 0, -words)
        return picture, QRectF(inner.left(), picture.bottom(), inner.width(), words - margin)

    def _paint_art(self, painter: QPainter, place: QRectF) -> None:
        super()._paint_art(painter, place)
        if self._face:
            side = round(place.height() * 0.86)
            corner = place.center().toPoint()
            face = QRectF(corner.x() - side // 2, corner.y() - side // 2, side, side)
            self._presentation.art.draw(painter, self._face, face)
