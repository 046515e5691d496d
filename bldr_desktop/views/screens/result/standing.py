"""How far one seat came, and what that did to its rating."""

from enum import Enum

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.ratings import RatingStep
from bldr_desktop.match.match import Match
from bldr_desktop.model.words.games import seat_names
from bldr_desktop.model.words.rivals import Occasion, rival_line
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import NameLabel
from bldr_desktop.views.widgets.portrait import Portrait
from bldr_desktop.views.widgets.text import plain_label


class Shape(Enum):
    """Each with the height of the seat's picture and of its portrait, in lines of text."""

    WIDE = (13, 6.5)
    TALL = (7.6, 3.6)
    ROW = (3.6, 3.4)


_LINES_IN_WINDOW = 34
"""A picture shrinks in a window that holds fewer, since the buttons must stay in sight."""


def merit(match: Match, seat: int) -> tuple[bool, bool, int]:
    """The greater, the better the place."""
    standing = match.standing
    return (not match.record.players[seat].resigned, seat in standing.winners, standing.progress[seat])


def _speaker(match: Match) -> int | None:
    """The rival who came furthest has the last word."""
    rivals = (seat for seat, player in enumerate(match.record.players) if player.bot)
    return max(rivals, key=lambda seat: merit(match, seat), default=None)


class StandingCard(QFrame):
    def __init__(
        self, match: Match, seat: int, step: RatingStep | None, shape: Shape, presentation: Presentation
    ) -> None:
        super().__init__()
        player = match.record.players[seat]
        self._won = seat in match.winners and not player.resigned
        self.setProperty("role", "winner" if self._won else "runner-up")
        picture_lines, face_lines = shape.value
        # A game that stopped with no winner was given up or failed by the player.
        occasion = Occasion.WINS if self._won or not match.winners else Occasion.LOSES
        self.portrait = Portrait(presentation, player, seat, face_lines)
        self.portrait.set_expression(occasion.expression)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(NameLabel(seat_names(match)[seat], "heading", lines=7))
        words.addWidget(plain_label(ui_of(match.record.game).standing(match.standing.progress[seat])))
        if step is not None:
            words.addWidget(self._rating(step))
        line = rival_line(player.bot, occasion, 0, match.record.seed)
        speaks = seat == _speaker(match) and presentation.preferences.current.rival_reactions
        remark = plain_label(line, "speech", wrap=True) if line and speaks else None
        picture = _Achievement(match, seat, picture_lines, presentation)
        badge = self._badge(match, seat)
        margin = GAP // 3 if shape is Shape.ROW else GAP
        layout = QVBoxLayout(self) if shape is Shape.TALL else QHBoxLayout(self)
        layout.setContentsMargins(GAP, margin, GAP, margin)
        layout.setSpacing(GAP // 2 if shape is Shape.TALL else GAP)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        if shape is Shape.WIDE:
            _fill(layout, picture, _fill(QVBoxLayout(), badge, self.portrait, remark, words, fills=True))
        elif shape is Shape.TALL:
            _fill(layout, badge, picture, _fill(QHBoxLayout(), self.portrait, words), remark, fills=True)
        else:
            _fill(layout, badge, picture, self.portrait, words, remark, fills=True)
        if badge and shape is Shape.ROW:
            layout.setAlignment(badge, Qt.AlignmentFlag.AlignVCenter)
        if remark:
            remark.setMinimumWidth((11 if shape is Shape.TALL else 9) * self.fontMetrics().height())

    def _badge(self, match: Match, seat: int) -> QLabel | None:
        """A game that was stopped with no winner has no places."""
        players = match.record.players
        if players[seat].resigned:
            text = self.tr("Resigned")
        elif len(players) > 1 and match.winners:
            # The winners hold one place between them, as they may be a team of four.
            others = (other for other in range(len(players)) if other not in match.winners)
            ahead = 1 + sum(merit(match, other) > merit(match, seat) for other in others)
            places = (self.tr("Winner"), self.tr("Second"), self.tr("Third"), self.tr("Fourth"))
            text = places[0 if self._won else min(ahead, len(places) - 1)]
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


def _fill(layout: QBoxLayout, *parts: QWidget | QBoxLayout | None, fills: bool = False) -> QBoxLayout:
    """With `fills`, spare room gathers at the end."""
    for part in parts:
        if isinstance(part, QBoxLayout):
            layout.addLayout(part)
        elif part is not None:
            layout.addWidget(part)
    if fills:
        layout.addStretch()
    return layout


class _Achievement(QWidget):
    def __init__(self, match: Match, seat: int, lines: float, presentation: Presentation) -> None:
        super().__init__()
        self._ui = ui_of(match.record.game)
        self._view = match.game.view(match.state, None)
        self._seat = seat
        self._lines = lines
        self._presentation = presentation
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        side = round(
            self._lines * min(self.fontMetrics().height(), self.window().height() / _LINES_IN_WINDOW)
        )
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return QSize(3, 3) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        square = QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._ui.paint_result(painter, square, self._view, self._seat, self._presentation)
