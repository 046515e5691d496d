"""How far one seat came, and what that did to its rating."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.ratings import RatingStep
from bldr_desktop.match.match import Match
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import NameLabel
from bldr_desktop.views.widgets.portrait import Portrait
from bldr_desktop.views.widgets.text import plain_label

_MOST_OF_WINDOW = 0.2
"""Of its height, for a seat's picture. The buttons must stay in sight when lines of text are tall."""


def merit(match: Match, seat: int) -> tuple[bool, bool, int]:
    """The greater, the better the place."""
    standing = match.standing
    return (not match.record.players[seat].resigned, seat in standing.winners, standing.progress[seat])


class StandingCard(QFrame):
    def __init__(
        self, match: Match, seat: int, step: RatingStep | None, as_row: bool, presentation: Presentation
    ) -> None:
        super().__init__()
        players = match.record.players
        self._won = seat in match.winners and not players[seat].resigned
        self.setProperty("role", "winner" if self._won else "runner-up")
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(NameLabel(single_line(players[seat].name), "heading", lines=7))
        words.addWidget(plain_label(ui_of(match.record.game).standing(match.standing.progress[seat])))
        if step is not None:
            words.addWidget(self._rating(step))
        words.addStretch()
        row = QHBoxLayout()
        row.setSpacing(GAP // 2 + 2)
        row.addWidget(Portrait(presentation, players[seat], seat, 2.6))
        row.addLayout(words, 1)
        layout = QHBoxLayout(self) if as_row else QVBoxLayout(self)
        layout.setContentsMargins(GAP, GAP // 3 if as_row else GAP, GAP, GAP // 3 if as_row else GAP)
        layout.setSpacing(GAP if as_row else GAP // 2)
        lines = 4 if as_row else 9  # wrapped text on the board keeps it from shrinking
        if badge := self._badge(match, seat):
            layout.addWidget(badge, alignment=Qt.AlignmentFlag.AlignVCenter)
        layout.addWidget(_Achievement(match, seat, lines, presentation))
        layout.addLayout(row, int(as_row))

    def _badge(self, match: Match, seat: int) -> QLabel | None:
        """A game that was stopped with no winner has no places."""
        players = match.record.players
        if players[seat].resigned:
            text = self.tr("Resigned")
        elif len(players) > 1 and match.winners:
            ahead = sum(merit(match, other) > merit(match, seat) for other in range(len(players)))
            places = (self.tr("Winner"), self.tr("Second"), self.tr("Third"), self.tr("Fourth"))
            text = places[ahead if self._won else max(ahead, 1)]
        else:
            return None
        badge = plain_label(text, "badge" if self._won else "muted badge")
        badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        badge.setMinimumWidth(5 * self.fontMetrics().height())
        return badge

    def _rating(self, step: RatingStep) -> QLabel:
        now = round(step.after.value)
        change = now - round(step.before.value)
        text = self.tr("Rating {rating} ({change})").format(
            rating=now, change=f"{change:+}".replace("-", "−")
        )
        return plain_label(text, "bad" if change < 0 else "good")


class _Achievement(QWidget):
    def __init__(self, match: Match, seat: int, lines: int, presentation: Presentation) -> None:
        super().__init__()
        self._ui = ui_of(match.record.game)
        self._view = match.game.view(match.state, None)
        self._seat = seat
        self._lines = lines
        self._presentation = presentation
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        side = min(self._lines * self.fontMetrics().height(), round(self.window().height() * _MOST_OF_WINDOW))
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return QSize(3, 3) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        square = QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._ui.paint_result(painter, square, self._view, self._seat, self._presentation)
