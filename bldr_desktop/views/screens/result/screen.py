"""The end of a game: who won, how far everyone came, and what to do next."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.statistics import is_too_early
from bldr_desktop.match.match import Match
from bldr_desktop.model.words.formats import listed, single_line
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.screens.challenges.ending import ChallengeEnding
from bldr_desktop.views.screens.result.standing import StandingCard, merit
from bldr_desktop.views.style.theme import GAP, Timing
from bldr_desktop.views.widgets.confetti import Confetti
from bldr_desktop.views.widgets.controls import Button, NameLabel, Picture, panel
from bldr_desktop.views.widgets.page import BackdropScreen, add_centred, scrolling
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus, tab_in_reading_order
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip


class ResultScreen(BackdropScreen):
    rematch_requested = Signal(bool)
    """True for the same deal."""
    replay_requested = Signal()
    review_requested = Signal()
    home_requested = Signal()

    def __init__(self, match: Match, just_won: bool, services: Services) -> None:
        super().__init__(services.presentation)
        self.match = match
        self.game_key, self.game_setup = match.record.game, match.record.setup
        self._services = services
        self._ui = ui_of(match.record.game)
        self._players = match.record.players
        self._winners = [self._players[seat] for seat in match.winners if not self._players[seat].resigned]
        self._unannounced = just_won
        self._ending = ChallengeEnding(match, services, self)
        self._steps, self._is_second_ending = services.profiles.ending(match)

    def caption(self) -> str:
        names = [single_line(player.name) for player in self._winners]
        if not names:
            return self.tr("Not this time") if self.match.record.challenge else self.tr("The game is over")
        if len(self._players) == 1:
            return self.tr("Well built, {name}!").format(name=names[0])
        if len(names) == 1:
            return self.tr("{name} wins!").format(name=names[0])
        return self.tr("{names} share the win!").format(names=listed(names))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._unannounced:
            return
        self._unannounced = False
        announce(self, self.caption())
        if any(player.bot is None for player in self._winners):
            self.presentation.sounds.play(Sound.WIN)
            if milliseconds := self.presentation.duration(Timing.CELEBRATION * 3 // 2):
                Confetti(self, milliseconds).show()

    def _build(self) -> QWidget:
        board = panel("board")
        column = QVBoxLayout(board)
        column.setContentsMargins(2 * GAP, GAP, 2 * GAP, GAP + 4)
        column.setSpacing(GAP + 2)
        column.addLayout(self._headline())
        story = self._ui.result_story(self.match, self._services)
        is_tall = story is not None and story.sizePolicy().verticalPolicy() == QSizePolicy.Policy.Expanding
        column.addLayout(self._standings(story if is_tall else None))
        if story is not None and not is_tall:
            column.addWidget(story)
        choices, row = self._choices(), QHBoxLayout()
        row.setSpacing(GAP)
        column.addLayout(row)
        for choice in choices:
            row.addWidget(choice)
        content = QWidget()
        outer = QVBoxLayout(content)
        outer.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        add_centred(outer, board)
        tab_in_reading_order(column)
        area = scrolling(content)
        set_first_focus(area, choices[0])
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
        row.addWidget(Picture(self.presentation, "scene/trophy" if self._winners else "scene/foreman", 5, 3))
        row.addLayout(words)
        row.addStretch()
        if stars := self._ending.stars():
            row.addWidget(stars)
            row.addStretch()
        return row

    def _summary(self) -> str:
        standing, record = self.match.standing, self.match.record
        lines = [self.tr("The game took %n round(s).", "", standing.round)]
        if self._is_second_ending:
            lines.append(self.tr("Only its first ending counts."))
        elif is_too_early(standing) and record.challenge is None:
            lines.append(self.tr("It does not count."))
        elif record.assisted:
            lines.append(self.tr("It counts as assisted."))
        return "\n".join(lines)

    def _standings(self, story: QWidget | None) -> QHBoxLayout:
        """Beside the story of the game there is room for two cards, or else for rows."""
        as_rows = story is not None and len(self._players) > 2
        cards = QVBoxLayout() if as_rows else QHBoxLayout()
        cards.setSpacing(GAP // 2 if as_rows else GAP)
        for seat in sorted(range(len(self._players)), key=partial(merit, self.match), reverse=True):
            cards.addWidget(StandingCard(self.match, seat, self._steps.get(seat), as_rows, self.presentation))
        row = QHBoxLayout()
        row.setSpacing(GAP)
        row.addStretch()
        row.addLayout(cards)
        if story is None:
            row.addStretch()
        else:
            row.addWidget(story, 1)
        return row

    def _choices(self) -> list[Button]:
        """The likeliest first."""
        button = partial(Button, self.presentation)
        buttons = self._ending.choices() or self._rematches()
        buttons.append(button(self.tr("Replay"), self.replay_requested.emit, "eye"))
        if self._ui.has_review and self.match.moves:
            buttons.append(button(self.tr("Review"), self.review_requested.emit, "statistics"))
        buttons += [self._ending.share_button(), button(self.tr("Home"), self.home_requested.emit, "home")]
        return buttons

    def _rematches(self) -> list[Button]:
        button, ask = partial(Button, self.presentation), self.rematch_requested.emit
        same = button(self.tr("Same deal again"), partial(ask, True), "redo")
        note = self.tr("The cards come in the same order, so the game counts as assisted.")
        same.setToolTip(tooltip(note))
        same.setAccessibleDescription(note)
        return [button(self.tr("Rematch"), partial(ask, False), "play", "primary"), same]
