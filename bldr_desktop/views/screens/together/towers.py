"""The evening's stars as towers: a block for each star, with its owner on top."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.career.evening import STARS_FOR_A_WIN, Evening, Score
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import DARK, LIGHT, Timing
from bldr_desktop.views.widgets.portrait import paint_portrait
from bldr_desktop.views.widgets.text import draw_fitted

_LEAST_STOREYS = 5
_MOST_STOREYS = 9
"""Beyond this the towers grow wider instead, so that the blocks stay large enough for their stars."""
_FALL = QEasingCurve(QEasingCurve.Type.OutBounce)


class Towers(QWidget):
    def __init__(self, evening: Evening, presentation: Presentation) -> None:
        super().__init__()
        self._evening, self._presentation = evening, presentation
        # The value counts the latest game's blocks that have arrived in each tower.
        self._arrival = QVariantAnimation(self, startValue=0.0, endValue=float(STARS_FOR_A_WIN))
        self._arrival.valueChanged.connect(self._follow_arrival)
        self.arrived = float(STARS_FOR_A_WIN)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        lines = (
            self.tr("{name}: %n star(s)", "", s.total).format(name=s.person.name) for s in evening.scores
        )
        self.setAccessibleName(". ".join(lines))

    def drop_latest(self) -> None:
        """Let the latest game's blocks fall into place."""
        if duration := self._presentation.duration(STARS_FOR_A_WIN * Timing.SHOW):
            self.arrived = 0.0
            self._arrival.setDuration(duration)
            self._arrival.start()

    def minimumSizeHint(self) -> QSize:
        return QSize(20, 15) * self.fontMetrics().height()

    def _follow_arrival(self, arrived: float) -> None:
        first_bounce = 0.36
        if math.floor(arrived - first_bounce) > math.floor(self.arrived - first_bounce):
            self._presentation.sounds.play(Sound.KNOCK)
        self.arrived = arrived
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scores, line = self._evening.scores, self.fontMetrics().height()
        if not scores:
            return
        width = min(self.width() / len(scores), self.height() * 0.48)
        left = (self.width() - width * len(scores)) / 2
        most = max(score.total for score in scores)
        across = max(1, math.ceil(most / _MOST_STOREYS))
        sign, face = 3.3 * line, min(width * 0.62, self.height() * 0.22)
        room = self.height() - sign - face * 1.1
        storey = min(room / max(_LEAST_STOREYS, math.ceil(most / across)), width * 0.36)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            for place, score in enumerate(scores):
                plot = QRectF(left + place * width, self.height() - sign, width, sign)
                block = QRectF(0, 0, width * 0.7 / across, storey)
                self._paint_sign(painter, plot.adjusted(width * 0.05, 0, -width * 0.05, -2), score)
                top = self._paint_tower(painter, score, QPointF(plot.center().x(), plot.top()), block, across)
                self._paint_owner(
                    painter, score, QRectF(plot.center().x() - face / 2, top - face, face, face)
                )

    def _stars_shown(self, score: Score) -> float:
        return sum(score.stars[:-1]) + min(score.stars[-1], self.arrived)

    def _paint_tower(
        self, painter: QPainter, score: Score, foot: QPointF, block: QRectF, across: int
    ) -> float:
        """Returns the height of its top."""
        shown, colour = self._stars_shown(score), QColor(DARK.profiles[score.person.colour or 0])
        top = foot.y()
        for number in range(math.ceil(shown)):
            storey, column = divmod(number, across)
            in_storey = min(across, score.total - storey * across)
            landed = _FALL.valueForProgress(min(1.0, shown - number))
            # Blocks lie a little askew, as a hand would stack them.
            x = foot.x() + (column - in_storey / 2 + 0.05 * math.sin(2.4 * storey)) * block.width()
            y = foot.y() - (storey + 1) * block.height()
            top = min(top, y + block.height() * (1 - min(1.0, 4 * (shown - number))))
            painter.setOpacity(min(1.0, 6 * (shown - number)))
            self._paint_block(painter, block.translated(x, y - (1 - landed) * 3 * block.height()), colour)
        painter.setOpacity(1)
        return top

    def _paint_block(self, painter: QPainter, rect: QRectF, colour: QColor) -> None:
        radius, side = rect.height() / 6, round(min(rect.height(), rect.width()) * 0.72)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour.darker(125))
        painter.drawRoundedRect(rect, radius, radius)
        painter.setBrush(colour)
        painter.drawRoundedRect(rect.adjusted(0, 0, 0, -rect.height() / 7), radius, radius)
        painter.setPen(QPen(QColor(LIGHT.outline), max(2, rect.height() / 16)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect, radius, radius)
        star = QRectF(0, 0, side, side)
        star.moveCenter(rect.center() - QPointF(0, rect.height() / 20))
        self._presentation.art.draw(painter, "city/star-full", star)

    def _paint_owner(self, painter: QPainter, score: Score, face: QRectF) -> None:
        paint_portrait(painter, face, score.person, 0, self._presentation)
        if score in self._evening.leaders and self.arrived >= STARS_FOR_A_WIN:
            side = face.width() * 0.62
            cup = QRectF(face.right() - side * 0.38, face.bottom() - side, side, side)
            self._presentation.art.draw(painter, "scene/trophy", cup)

    def _paint_sign(self, painter: QPainter, rect: QRectF, score: Score) -> None:
        theme = self._presentation.theme
        leads = score in self._evening.leaders and self.arrived >= STARS_FOR_A_WIN
        painter.setPen(QPen(QColor(theme.outline), 3))
        painter.setBrush(QColor(theme.highlight if leads else theme.panel))
        painter.drawRoundedRect(rect, rect.height() / 5, rect.height() / 5)
        painter.setPen(QColor(theme.on_highlight if leads else theme.text))
        inner, font = rect.adjusted(6, 4, -6, -4), self.font()
        name = inner.adjusted(0, 0, 0, -inner.height() * 0.45)
        font.setWeight(QFont.Weight.ExtraBold)
        font.setPointSizeF(self.fontInfo().pointSizeF() * 1.35)
        draw_fitted(painter, name, Qt.AlignmentFlag.AlignCenter, score.person.name, font)
        font.setWeight(QFont.Weight.DemiBold)
        font.setPointSizeF(self.fontInfo().pointSizeF() * 1.1)
        stars = self.tr("%n star(s)", "", math.ceil(self._stars_shown(score)))
        draw_fitted(
            painter, inner.adjusted(0, name.height(), 0, 0), Qt.AlignmentFlag.AlignCenter, stars, font
        )
