"""The score of a team game: the people's points against the rivals', as one bar that each side pushes."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.rules.block_rush import View
from bldr_desktop.views.block_rush.art.drawing import letter, painting, pen, plate, saved
from bldr_desktop.views.block_rush.table.tween import Tween
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import Timing
from bldr_desktop.views.widgets.text import tooltip

_STEADYING_POINTS = 3
"""Added to both sides, so that the first card does not push the bar all the way."""


class TeamScore(QWidget):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self.scores = (0, 0)
        self._share_before = 0.5
        self._sliding = Tween(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(170, max(round(self.width() * 0.24), round(self.fontMetrics().height() * 2.6)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def show_scores(self, view: View, finished_points: int) -> None:
        """`finished_points` are this turn's so far, so that everyone sees each card move the bar."""
        ours, theirs = (
            score + finished_points * (view.to_move in side)
            for side, score in zip(view.setup.sides, view.side_scores, strict=True)
        )
        if (ours, theirs) != self.scores:
            self._share_before, self.scores = self._share(), (ours, theirs)
            self._sliding.play(self._presentation.duration(Timing.SHOW))
        self.setAccessibleName(self.tr("Team {ours}, rivals {theirs}").format(ours=ours, theirs=theirs))
        self.setToolTip(tooltip(self.accessibleName()))
        self.update()

    def _share(self) -> float:
        return (self.scores[0] + _STEADYING_POINTS) / (sum(self.scores) + 2 * _STEADYING_POINTS)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect = self._presentation.theme, QRectF(self.rect()).adjusted(2, 2, -2, -2)
        step = rect.height() / 10
        share = self._share_before + (self._share() - self._share_before) * self._sliding.progress
        with painting(self) as painter:
            plate(painter, rect, theme.panel, step * 2.5, pen(theme.outline, 2))
            rect.adjust(step * 1.6, step * 0.6, -step * 1.6, -step * 1.3)
            bar = QRectF(rect.left(), rect.bottom() - step * 2.2, rect.width(), step * 2.2)
            plate(painter, bar, theme.bad, step * 1.1)
            with saved(painter):
                painter.setClipRect(bar.adjusted(0, -1, (share - 1) * bar.width(), 1))
                plate(painter, bar, theme.good, step * 1.1)
            knob = QRectF(
                bar.left() + share * bar.width() - step * 0.6, bar.top() - 2, step * 1.2, bar.height() + 4
            )
            plate(painter, knob, theme.panel, step * 0.6, pen(theme.outline, 2))
            row, side = QRectF(rect.left(), rect.top(), rect.width(), step * 5.4), rect.width() * 0.31
            left, right = row.adjusted(0, 0, side - row.width(), 0), row.adjusted(row.width() - side, 0, 0, 0)
            letter(painter, left, self.tr("Team"), theme.good, step * 3, Qt.AlignmentFlag.AlignLeft)
            letter(painter, right, self.tr("Rivals"), theme.bad, step * 3, Qt.AlignmentFlag.AlignRight)
            score = "{} : {}".format(*self.scores)
            letter(painter, row.adjusted(side, 0, -side, 0), score, theme.text, step * 4.4)
