"""The rivals' ratings under their towers, and the player's own among them."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.career.ladder import LadderStanding
from bldr_desktop.match.record import Player
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.portrait import paint_portrait

_CENTRE = Qt.AlignmentFlag.AlignCenter


class RatingTrack(QWidget):
    def __init__(self, standing: LadderStanding, player: Player, presentation: Presentation) -> None:
        super().__init__()
        self._standing, self._player, self._presentation = standing, player, presentation
        if standing.rating is None:
            self.setAccessibleName(self.tr("Your first game gives you a rating"))
        else:
            self.setAccessibleName(self.tr("Your rating: {rating}").format(rating=round(standing.rating)))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, round(3.7 * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line, rungs = self._presentation.theme, self.fontMetrics().height(), self._standing.rungs
        step, middle = self.width() / len(rungs), 2.45 * line
        own = QPointF((0.5 + (self._standing.height or 0)) * step, middle)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.muted))
            for place, rung in enumerate(rungs):
                painter.drawText(QRectF(place * step, 0, step, line * 1.2), _CENTRE, str(rung.rival.rating))
            for colour, end in ((theme.line, self.width() - step / 2), (theme.accent, own.x())):
                painter.setPen(QPen(QColor(colour), line * 0.5, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(QPointF(step / 2, middle), QPointF(end, middle))
            self._paint_marker(painter, own)

    def _paint_marker(self, painter: QPainter, own: QPointF) -> None:
        theme, line, font = self._presentation.theme, self.fontMetrics().height(), QFont(self.font())
        font.setBold(True)
        painter.setFont(font)
        side = round(2.4 * line)
        width = painter.fontMetrics().horizontalAdvance(self.accessibleName()) + side
        fits_right = own.x() + width + side / 2 < self.width()
        left = own.x() if fits_right else own.x() - width - side / 4
        tag = QRectF(left, own.y() - line * 0.8, width + side / 4, line * 1.6)
        painter.setPen(QPen(QColor(theme.outline), 1.5))
        painter.setBrush(QColor(theme.highlight))
        painter.drawRoundedRect(tag, line * 0.8, line * 0.8)
        painter.setPen(QColor(theme.on_highlight))
        painter.drawText(tag.translated(side / (4 if fits_right else -4), 0), _CENTRE, self.accessibleName())
        face = QRectF(round(own.x() - side / 2), round(own.y() - side / 2), side, side)
        paint_portrait(painter, face, self._player, 0, self._presentation)
