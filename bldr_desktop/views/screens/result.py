"""The end of a game: who won, how far everyone came, and what to do next."""

from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP, Timing
from bldr_desktop.views.widgets.confetti import Confetti
from bldr_desktop.views.widgets.controls import Button, NameLabel, Picture, panel
from bldr_desktop.views.widgets.page import BackdropScreen, add_centred, scrolling
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ResultScreen(BackdropScreen):
    rematch_requested = Signal(bool)
    """True for the same deal."""
    replay_requested = Signal()
    review_requested = Signal()
    home_requested = Signal()

    def __init__(self, match: Match, just_won: bool, presentation: Presentation) -> None:
        super().__init__(presentation)
        self.match = match
        self.game_key, self.game_setup = match.record.game, match.record.setup
        self._ui = ui_of(match.record.game)
        self._players = match.record.players
        self._uncelebrated = just_won

    def caption(self) -> str:
        names = [single_line(self._players[seat].name) for seat in self.match.winners]
        if len(self._players) == 1:
            return self.tr("Well built, {name}!").format(name=names[0])
        if len(names) == 1:
            return self.tr("{name} wins!").format(name=names[0])
        return self.tr("{names} share the win!").format(names=QLocale().createSeparatedList(names))

    def showEvent(self, event: QShowEvent) -> None:
        if self._uncelebrated:
            self._uncelebrated = False
            announce(self, self.caption())
            self.presentation.sounds.play(Sound.WIN)
            if milliseconds := self.presentation.duration(Timing.CELEBRATION * 3 // 2):
                Confetti(self, milliseconds).show()

    def _build(self) -> QWidget:
        board = panel("board")
        column = QVBoxLayout(board)
        column.setContentsMargins(2 * GAP, GAP, 2 * GAP, GAP + 4)
        column.setSpacing(GAP + 2)
        column.addLayout(self._headline())
        standings = QHBoxLayout()
        standings.setSpacing(GAP)
        column.addLayout(standings)
        game, state = self.match.game, self.match.state
        progress, winners = game.progress(state), self.match.winners
        merit = [(seat in winners, progress[seat]) for seat in range(len(self._players))]
        standings.addStretch()
        for seat in sorted(range(len(merit)), key=merit.__getitem__, reverse=True):
            place = 1 + sum(other > merit[seat] for other in merit)
            standings.addWidget(self._standing(seat, place, self._ui.standing(progress[seat])))
        standings.addStretch()
        column.addLayout(self._choices())
        content = QWidget()
        outer = QVBoxLayout(content)
        outer.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        add_centred(outer, board)
        area = scrolling(content)
        set_first_focus(area, self._rematch)
        return area

    def _headline(self) -> QHBoxLayout:
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addStretch()
        words.addWidget(NameLabel(self.caption(), "title", lines=20, keep_end=True))
        words.addWidget(plain_label(self._summary(), "muted"))
        words.addStretch()
        row = QHBoxLayout()
        row.setSpacing(GAP)
        row.addStretch()
        row.addWidget(Picture(self.presentation, "scene/trophy", 6, least=3))
        row.addLayout(words)
        row.addStretch()
        return row

    def _summary(self) -> str:
        rounds = self.match.game.round(self.match.state)
        lines = [self.tr("The game took %n round(s).", "", rounds)]
        if self.match.record.assisted:
            lines.append(self.tr("It counts as assisted."))
        return "\n".join(lines)

    def _standing(self, seat: int, place: int, progress: str) -> QWidget:
        player, won = self._players[seat], seat in self.match.winners
        card = panel("winner" if won else "runner-up")
        column = QVBoxLayout(card)
        column.setContentsMargins(GAP, GAP, GAP, GAP)
        column.setSpacing(GAP // 2)
        places = (self.tr("Winner"), self.tr("Second"), self.tr("Third"), self.tr("Fourth"))
        if len(self._players) > 1:
            rank = plain_label(places[place - 1], "badge" if won else "muted badge")
            rank.setAlignment(_CENTRE)
            column.addWidget(rank)
        column.addWidget(_Result(self.match, seat, self.presentation))
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(NameLabel(single_line(player.name), "heading", lines=7))
        words.addWidget(plain_label(progress))
        row = QHBoxLayout()
        row.addWidget(Picture(self.presentation, avatar(player, seat), 2.6))
        row.addLayout(words, 1)
        column.addLayout(row)
        return card

    def _choices(self) -> QHBoxLayout:
        button, ask = partial(Button, self.presentation), self.rematch_requested.emit
        self._rematch = button(self.tr("Rematch"), partial(ask, False), "play", "primary")
        same = button(self.tr("Same deal again"), partial(ask, True), "redo")
        note = self.tr("The cards come in the same order, so the game counts as assisted.")
        same.setToolTip(tooltip(note))
        same.setAccessibleDescription(note)
        buttons = [self._rematch, same, button(self.tr("Replay"), self.replay_requested.emit, "eye")]
        if self._ui.has_review:
            buttons.append(button(self.tr("Review"), self.review_requested.emit, "statistics"))
        buttons.append(button(self.tr("Home"), self.home_requested.emit, "home"))
        row = QHBoxLayout()
        row.setSpacing(GAP)
        for choice in buttons:
            row.addWidget(choice)
        return row


class _Result(QWidget):
    def __init__(self, match: Match, seat: int, presentation: Presentation) -> None:
        super().__init__()
        self._ui = ui_of(match.record.game)
        self._view = match.game.view(match.state, None)
        self._seat = seat
        self._lines = 11 if len(match.record.players) > 2 else 15
        self._presentation = presentation
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * self._lines * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(4, 4) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        square = QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._ui.paint_result(painter, square, self._view, self._seat, self._presentation)
