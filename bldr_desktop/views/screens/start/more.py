"""All that is one step away from the start screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.registry import GAMES
from bldr_desktop.views.game_ui import GameUi, ui_of
from bldr_desktop.views.screens.challenges.daily import enter_code
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, panel
from bldr_desktop.views.widgets.framed_picture import paint_framed
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Screen, Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import plain_label

_BOARD_LINES = 21
"""The width of a game's board, in heights of a line."""


class MorePage(Page):
    fills_window = False

    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation)
        self._services = services

    def caption(self) -> str:
        return self.tr("More")

    def _build_body(self) -> QWidget:
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        games = QHBoxLayout()
        games.setSpacing(GAP)
        for key in GAMES:
            games.addWidget(self._game_board(ui_of(key)), 1)
        column.addLayout(games)
        column.addLayout(self._other_places())
        set_first_focus(body, body.findChildren(Button)[0])
        return body

    def _game_board(self, ui: GameUi) -> QWidget:
        go, board = self._services.navigation, panel()
        column = QVBoxLayout(board)
        column.setContentsMargins(GAP, GAP, GAP, GAP)
        column.setSpacing(GAP // 2)
        cover = _Cover(ui.cover, self.presentation)
        cover.clicked.connect(partial(go.new_game, ui.key))
        column.addWidget(cover)
        column.addWidget(plain_label(ui.title(), "page title"))
        column.addWidget(_Blurb(ui.blurb()))
        button = partial(Button, self.presentation)
        buttons = [
            button(self.tr("New game"), partial(go.new_game, ui.key), "play", "primary"),
            button(self.tr("Tutorial"), partial(go.tutorial, ui.key), "hint"),
        ]
        if ui.has_practice:
            buttons.append(button(self.tr("Practice"), partial(go.practice, ui.key), "clock"))
        buttons += [button(title, partial(self._visit, make), "pencil") for title, make in ui.extra_screens()]
        grid = QGridLayout()
        for place, each in enumerate(buttons):
            each.setAccessibleName(self.tr("{game}: {choice}").format(game=ui.title(), choice=each.text()))
            row, across = divmod(place, 2)
            grid.addWidget(each, row, across, 1, 2 - across if each is buttons[-1] else 1)
        column.addLayout(grid)
        column.addStretch()
        return board

    def _other_places(self) -> QHBoxLayout:
        go, row = self._services.navigation, QHBoxLayout()
        row.setSpacing(GAP)
        for text, act, icon in (
            (self.tr("Saved games"), go.library, "library"),
            (self.tr("Statistics"), go.statistics, "statistics"),
            (self.tr("Enter a code"), partial(enter_code, self, self._services), "import"),
            (self.tr("Rules"), go.rules, "book"),
            (self.tr("Settings"), go.settings, "settings"),
        ):
            row.addWidget(Button(self.presentation, text, act, icon))
        return row

    def _visit(self, make: Callable[[Services], Screen]) -> None:
        self._services.navigation.visit(make(self._services))


class _Blurb(QLabel):
    """As high as the longest game's. Left to wrap by itself, it would stop the pictures from shrinking."""

    def __init__(self, text: str) -> None:
        super().__init__(text, wordWrap=True, alignment=Qt.AlignmentFlag.AlignTop)
        self.setProperty("role", "muted")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        room = QRect(0, 0, _BOARD_LINES * metrics.height(), 0)
        blurbs = (ui_of(key).blurb() for key in GAMES)
        height = max(metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, blurb).height() for blurb in blurbs)
        return QSize(room.width(), height + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _Cover(QWidget):
    """A game's picture, cut to whatever room there is. A child will click it, so that starts a game too."""

    clicked = Signal()

    def __init__(self, name: str, presentation: Presentation) -> None:
        super().__init__()
        self._name = name
        self._presentation = presentation
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(_BOARD_LINES, 10) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 3) * self.fontMetrics().height()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_framed(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self._name, self._presentation)
