"""A picture of a daily deal: what there is to build, and the rivals who want the job."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.career.challenge import Challenge
from bldr_desktop.model.career.challenge_start import rival_players
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.framed_picture import paint_framed


class DealScene(QWidget):
    def __init__(self, deal: Challenge, expression: Expression, presentation: Presentation) -> None:
        super().__init__()
        self._ui, self._presentation = ui_of(deal.game), presentation
        self._picture = self._ui.challenge_picture(deal)
        self._faces = [avatar(player, 1, expression) for player in rival_players(deal.rivals)]
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(12, 5) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, room = self._presentation, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        side = round(min(room.height(), room.width() / 2) * 0.92)
        left, face = round(room.width() / 4 - side / 2), round(side * 0.8 / len(self._faces) ** 0.7)
        with QPainter(self) as painter:
            scenery = "scene/home-night" if look.theme.is_dark else "scene/home"
            paint_framed(painter, room, scenery, look, keeps_ground=True)
            place = QRectF(left, self.height() - side - 4, side, side)
            if self._picture == self._ui.cover:
                paint_framed(painter, place.adjusted(0, side * 0.1, 0, -side * 0.1), self._picture, look)
            else:
                look.art.draw(painter, self._picture, place)
            first = round(room.width() * 0.74 - face * len(self._faces) / 2)
            for number, name in enumerate(self._faces):
                look.art.draw(
                    painter, name, QRectF(first + number * face, (self.height() - face) // 2, face, face)
                )
