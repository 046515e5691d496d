"""One lot on the map: empty, open for a job, or built on."""

from PySide6.QtCore import QEasingCurve, QEvent, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QEnterEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from bldr_desktop.career.progress import JobProgress
from bldr_desktop.model.career.challenge_start import rival_players
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.career.city import Lot
from bldr_desktop.model.words.games import game_name
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.views.platform.keys import ENTER
from bldr_desktop.views.screens.challenges.stars import paint_stars
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import CONTRAST, RADIUS, Timing
from bldr_desktop.views.widgets.text import tooltip

FOOT = 0.12
"""How far the button reaches below its lot, as a share of the lot's side. The stars stand there."""
_STAR = 0.22
_FACE = 0.46
_SHADOW_OPACITY = 0.16
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class LotButton(QAbstractButton):
    def __init__(self, progress: JobProgress, lot: Lot, presentation: Presentation, parent: QWidget) -> None:
        super().__init__(parent)
        self.progress, self.lot = progress, lot
        self._presentation = presentation
        self._risen, self._is_picked = 1.0, False
        job = progress.job
        self._face = next((avatar(player, 1) for player in rival_players(job.rivals)), None)
        if progress.is_built:
            status = ChallengeWords().stars(len(progress.earned), len(job.goals))
        else:
            status = self.tr("Open job") if progress.is_open else self.tr("Not open yet")
        self.setAccessibleName(f"{translated(job.name)}, {game_name(job.game)}, {status}")
        self.setToolTip(tooltip(f"{translated(job.name)}\n{status}"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_picked(self, picked: bool) -> None:
        self._is_picked = picked
        self.update()

    def raise_building(self) -> None:
        if milliseconds := self._presentation.duration(Timing.CELEBRATION):
            self._risen = 0.0
            rising = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=milliseconds)
            rising.setEasingCurve(QEasingCurve.Type.InOutSine)
            rising.valueChanged.connect(self._rise_to)
            rising.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()  # the map knows which lot lies that way
        elif event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        square = QRectF(0, 0, self.width(), self.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.underMouse() or self._is_picked:
                self._paint_ring(painter)
            if not self.progress.is_built:
                self._paint_site(painter, square)
            elif self._risen < 1:
                self._paint_rising(painter, square)
            else:
                self._presentation.art.draw(painter, self.lot.art, square)
                self._paint_stars(painter)

    def _rise_to(self, share: float) -> None:
        self._risen = share
        self.update()

    def _paint_ring(self, painter: QPainter) -> None:
        """In two colours, since the map under it has many."""
        theme, frame = self._presentation.theme, QRectF(self.rect()).adjusted(3, 3, -3, -3)
        ink = theme.focus if self.hasFocus() else theme.accent
        for colour, width in ((theme.field, 6), (ink, 3)):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawRoundedRect(frame, RADIUS, RADIUS)

    def _paint_site(self, painter: QPainter, square: QRectF) -> None:
        """The shadow of what could stand here, and on an open lot the rival who wants the job."""
        art, theme = self._presentation.art, self._presentation.theme
        painter.setOpacity(_SHADOW_OPACITY * (2 if theme is CONTRAST else 1))
        art.draw(painter, self.lot.art, square, theme.text)
        painter.setOpacity(1)
        art.draw(painter, "city/lot-open" if self.progress.is_open else "city/lot-empty", square)
        if self.progress.is_open and self._face:
            side = round(square.width() * _FACE)
            art.draw(
                painter, self._face, QRectF(self.width() - side - 2, self.height() - side - 2, side, side)
            )

    def _paint_rising(self, painter: QPainter, square: QRectF) -> None:
        art, side = self._presentation.art, square.width()
        painter.setOpacity(1 - self._risen)
        art.draw(painter, "city/lot-open", square)
        painter.setOpacity(1)
        painter.setClipRect(square)
        art.draw(painter, self.lot.art, square.translated(0, round(side * (1 - self._risen))))
        painter.setClipping(False)
        painter.setOpacity(min(1.0, 6 * self._risen, 6 * (1 - self._risen)))
        for left in (0.0, 0.25, 0.5):
            sway = abs((self._risen * 5 + left * 3) % 1 - 0.5) * 0.2
            art.draw(painter, "effects/dust", QRectF(side * left, side * (0.6 + sway), side / 2, side * 0.4))

    def _paint_stars(self, painter: QPainter) -> None:
        side = self.width() * _STAR
        earned = [place in self.progress.earned for place in range(len(self.progress.job.goals))]
        row = QRectF(0, self.height() - side, self.width(), side)
        paint_stars(painter, self._presentation.art, row, earned)
