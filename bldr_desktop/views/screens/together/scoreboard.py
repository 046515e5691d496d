"""The evening's scoreboard, which comes after each game that a group plays together."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.evening import Evening
from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Record
from bldr_desktop.model.career.group import tonight
from bldr_desktop.model.words.formats import listed, single_line
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.together.tiles import banner
from bldr_desktop.views.screens.together.towers import Towers
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, NameLabel, panel
from bldr_desktop.views.widgets.framed_picture import paint_framed
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip

_GAMES_LISTED = 5
_BOARD_LINES = 17
_HAZE = 0.42


class Scoreboard(Page):
    def __init__(self, services: Services, just_played: Record | None = None) -> None:
        super().__init__(services.presentation)
        self._go, self._just_played = services.navigation, just_played
        self.evening = tonight(services.profiles)
        self._is_news = just_played is not None

    def caption(self) -> str:
        return self.tr("Tonight’s scoreboard")

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scenery is paled, so that the towers stand out from its buildings."""
        super().paintEvent(event)
        haze = QColor(self.presentation.theme.field)
        haze.setAlphaF(_HAZE)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), haze)

    def _build(self) -> QWidget:
        self.towers = Towers(self.evening, self.presentation)
        self.headline = NameLabel(self._headline(self.evening), "title", 99)
        self.headline.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        left = QVBoxLayout()
        left.addWidget(banner(self.headline), 0, Qt.AlignmentFlag.AlignHCenter)
        left.addWidget(self.towers, 1)
        content = QWidget()
        row = QHBoxLayout(content)
        row.setContentsMargins(2 * GAP, GAP + 4, 2 * GAP, GAP + 4)
        row.setSpacing(2 * GAP)
        row.addLayout(left, 7)
        right = QVBoxLayout()
        right.addStretch()
        right.addWidget(self._build_board())
        row.addLayout(right, 3)
        set_first_focus(content, self.next_game)
        if self._is_news:
            self._is_news = False
            self.towers.drop_latest()
            announce(self, f"{self.headline.text()} {self.towers.accessibleName()}")
        return content

    def _build_board(self) -> QFrame:
        look, board = self.presentation, panel("board")
        column = QVBoxLayout(board)
        column.setContentsMargins(GAP + 4, GAP, GAP + 4, GAP + 4)
        column.setSpacing(GAP * 2 // 3)
        column.addWidget(plain_label(self.tr("Tonight"), "page title"))
        rule = self.tr("A win earns three stars, and taking part earns one.")
        column.addWidget(plain_label(rule, "muted", wrap=True))
        for result in self.evening.games[::-1][:_GAMES_LISTED]:
            column.addLayout(self._game_line(result))
        if (earlier := len(self.evening.games) - _GAMES_LISTED) > 0:
            column.addWidget(plain_label(self.tr("and %n earlier game(s)", "", earlier), "muted"))
        column.addSpacing(GAP)
        self.next_game = Button(look, self.tr("Next game"), self._go.play_together, "play", "primary")
        column.addWidget(self.next_game)
        others = QHBoxLayout()
        others.setSpacing(GAP // 2)
        if self._just_played is not None:
            again = partial(self._go.rematch, self._just_played, False)
            others.addWidget(Button(look, self.tr("Rematch"), again, "rotate"))
        others.addWidget(Button(look, self.tr("Home"), self._go.home, "home"))
        column.addLayout(others)
        return board

    def _game_line(self, result: Result) -> QHBoxLayout:
        ui = ui_of(result.game)
        winners = listed([single_line(result.players[seat].name) for seat in result.standing.winners])
        outcome = NameLabel(self.tr("Won by {names}").format(names=winners), None, _BOARD_LINES)
        outcome.setToolTip(tooltip(outcome.text()))
        outcome.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(plain_label(ui.title(), "heading"))
        words.addWidget(outcome)
        row = QHBoxLayout()
        row.setSpacing(GAP)
        row.addWidget(_Cover(self.presentation, ui.cover))
        row.addLayout(words, 1)
        return row

    def _headline(self, evening: Evening) -> str:
        names = [single_line(score.person.name) for score in evening.leaders]
        if not names:
            return self.tr("No games yet tonight")
        if len(names) == 1:
            return self.tr("{name} is in the lead!").format(name=names[0])
        if len(names) == len(evening.scores):
            return self.tr("You are all level!")
        return self.tr("{names} share the lead!").format(names=listed(names))


class _Cover(QWidget):
    def __init__(self, presentation: Presentation, name: str) -> None:
        super().__init__()
        self._presentation, self._name = presentation, name
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(3.6 * line), round(2.4 * line))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_framed(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self._name, self._presentation)
