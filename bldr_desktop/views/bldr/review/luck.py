"""What the cards and the choices did to each seat's chance of winning."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from bldr_desktop.bots.bldr.report import Report
from bldr_desktop.match.match import Match
from bldr_desktop.model.words.games import seat_names
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import plain_label, tooltip

_NAME_WIDTH_IN_LINES = 7
_LEAST_SCALE = 0.25


class LuckTable(QWidget):
    def __init__(self, report: Report, match: Match, presentation: Presentation) -> None:
        super().__init__()
        players, names = match.record.players, seat_names(match)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(2)
        topics = {
            self.tr("Luck of the draw"): self.tr(
                "How far the cards drawn moved the chance of winning, in all."
            ),
            self.tr("Choices"): self.tr(
                "How much chance of winning was lost by not playing the coach's moves."
            ),
        }
        for place, (topic, meaning) in enumerate(topics.items()):
            heading = plain_label(topic, "muted")
            heading.setToolTip(tooltip(meaning))
            heading.setAccessibleDescription(meaning)
            grid.addWidget(heading, 0, 2 + 2 * place, 1, 2)
            grid.setColumnStretch(3 + 2 * place, 1)
        scale = max(_LEAST_SCALE, *(max(abs(seat.luck), seat.cost) for seat in report.seats))
        metrics = self.fontMetrics()
        for at, (player, seat) in enumerate(zip(players, report.seats, strict=True)):
            name = names[at]
            short = metrics.elidedText(
                name, Qt.TextElideMode.ElideRight, _NAME_WIDTH_IN_LINES * metrics.height()
            )
            grid.addWidget(Picture(presentation, avatar(player, at), 1.4), at + 1, 0)
            grid.addWidget(plain_label(short), at + 1, 1)
            for place, (topic, change) in enumerate(zip(topics, (seat.luck, -seat.cost), strict=True)):
                figure = plain_label(_points(change))
                spoken = self.tr("{name}, {topic}: {change}")
                figure.setAccessibleName(spoken.format(name=name, topic=topic, change=figure.text()))
                grid.addWidget(figure, at + 1, 2 + 2 * place, Qt.AlignmentFlag.AlignRight)
                grid.addWidget(_Bar(presentation, change / scale), at + 1, 3 + 2 * place)
        unit = plain_label(
            self.tr("In points of winning chance, added up over the game."), "muted", wrap=True
        )
        grid.addWidget(unit, len(players) + 1, 0, 1, -1)


def _points(change: float) -> str:
    points = round(100 * change)
    return f"{points:+}".replace("-", "−") if points else "0"


class _Bar(QWidget):
    """Grows from the middle: right for a gain, left for a loss."""

    def __init__(self, presentation: Presentation, reach: float) -> None:
        super().__init__()
        self._presentation, self._reach = presentation, reach

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, thickness = self._presentation.theme, self.fontMetrics().height() * 0.6
        track = QRectF(1, (self.height() - thickness) / 2, self.width() - 2 * GAP, thickness)
        middle = track.center().x()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.line))
            painter.setBrush(QColor(theme.field))
            painter.drawRoundedRect(track, 3, 3)
            bar = QRectF(middle, track.top(), self._reach * track.width() / 2, thickness).normalized()
            painter.fillRect(bar, QColor(theme.good if self._reach > 0 else theme.bad))
            painter.setPen(QColor(theme.muted))
            painter.drawLine(QLineF(middle, track.top() - 2, middle, track.bottom() + 2))
