"""The end of a game: who won, how far everyone came, and what to do next."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.ladder import ladder_opponent
from bldr_desktop.career.statistics import is_too_early
from bldr_desktop.match.match import Match
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.career.climb import ladder_standing
from bldr_desktop.model.words.formats import listed, single_line
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.screens.challenges.ending import ChallengeEnding
from bldr_desktop.views.screens.challenges.sharing import share_note
from bldr_desktop.views.screens.ladder.launch import play_rival
from bldr_desktop.views.screens.ladder.screen import LadderPage
from bldr_desktop.views.screens.result.sequel import Sequel
from bldr_desktop.views.screens.result.standing import Shape, StandingCard, merit
from bldr_desktop.views.style.theme import GAP, Timing
from bldr_desktop.views.widgets.choice_row import Choice, ChoiceRow
from bldr_desktop.views.widgets.confetti import Confetti
from bldr_desktop.views.widgets.controls import NameLabel, Picture, panel
from bldr_desktop.views.widgets.page import BackdropScreen, add_centred, scrolling
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus, tab_in_reading_order
from bldr_desktop.views.widgets.text import announce, plain_label


class ResultScreen(BackdropScreen):
    rematch_requested = Signal(bool)
    """True for the same deal."""
    replay_requested = Signal()
    review_requested = Signal()
    home_requested = Signal()

    def __init__(
        self, match: Match, just_won: bool, services: Services, sequel: Sequel | None = None
    ) -> None:
        super().__init__(services.presentation)
        self.match = match
        self.game_key, self.game_setup = match.record.game, match.record.setup
        self._services, self._sequel = services, sequel
        self._ui = ui_of(match.record.game)
        self._players = match.record.players
        self._winners = [self._players[seat] for seat in match.winners if not self._players[seat].resigned]
        self._unannounced = just_won
        self._ending = ChallengeEnding(match, services, self)
        self._steps, self._is_second_ending = services.profiles.ending(match)
        self._opponent = ladder_opponent(match)
        self._won = match.lone_human in match.winners and self._a_person_won()
        self._ladder = ladder_standing(services.profiles.record(), self._ui.key) if self._opponent else None

    def caption(self) -> str:
        names = [single_line(player.name) for player in self._winners]
        if not names:
            return self.tr("Not this time") if self.match.record.challenge else self.tr("The game is over")
        if len(self._players) == 1:
            return self.tr("Well built!")
        if len(names) == 1 and self._won:
            return self.tr("You win!")
        if len(names) == 1:
            return self.tr("{name} wins!").format(name=names[0])
        return self.tr("{names} share the win!").format(names=listed(names))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._unannounced:
            return
        self._unannounced = False
        announce(self, self.caption())
        if self._a_person_won():
            self.presentation.sounds.play(Sound.WIN)
            if milliseconds := self.presentation.duration(Timing.CELEBRATION * 3 // 2):
                Confetti(self, milliseconds).show()

    def _a_person_won(self) -> bool:
        return any(player.bot is None for player in self._winners)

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
        self.choices = ChoiceRow(self._choices(), self.presentation)
        column.addWidget(self.choices)
        content = QWidget()
        outer = QVBoxLayout(content)
        outer.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        add_centred(outer, board)
        tab_in_reading_order(column)
        area = scrolling(content)
        set_first_focus(area, self.choices.buttons[0])
        return area

    def _headline(self) -> QHBoxLayout:
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addStretch()
        words.addWidget(NameLabel(self.caption(), "title", lines=20, keep_end=True))
        self._summary_label = plain_label(self._summary(), "muted")
        words.addWidget(self._summary_label)
        score = self._ui.score_line(self.match.game.view(self.match.state, None))
        for line in filter(None, (score, self._sequel.note if self._sequel else "")):
            words.addWidget(plain_label(line, "heading"))
        self._ending.add_daily_news(words)
        words.addStretch()
        row = QHBoxLayout()
        row.setSpacing(GAP)
        row.addStretch()
        row.addWidget(
            Picture(self.presentation, "scene/trophy" if self._a_person_won() else "scene/foreman", 5, 3)
        )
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
        elif self._ladder and self._won:
            beaten = self.tr("Rivals beaten: {beaten} of {total}")
            lines.append(beaten.format(beaten=self._ladder.beaten, total=len(self._ladder.rungs)))
        return "\n".join(lines)

    def _standings(self, story: QWidget | None) -> QHBoxLayout:
        """Beside the story of the game there is room for two cards, or else for rows."""
        as_rows = story is not None and len(self._players) > 2
        shape = Shape.ROW if as_rows else Shape.TALL if story or len(self._players) > 2 else Shape.WIDE
        cards = QVBoxLayout() if as_rows else QHBoxLayout()
        cards.setSpacing(GAP // 2 if as_rows else GAP)
        for seat in sorted(range(len(self._players)), key=partial(merit, self.match), reverse=True):
            cards.addWidget(StandingCard(self.match, seat, self._steps.get(seat), shape, self.presentation))
        row = QHBoxLayout()
        row.setSpacing(GAP)
        row.addStretch()
        row.addLayout(cards)
        if story is None:
            row.addStretch()
        else:
            row.addWidget(story, 1)
        return row

    def _choices(self) -> list[Choice]:
        """The likeliest first, but Home is always the third."""
        looks_back = [Choice(self.tr("Replay"), self.replay_requested.emit, "eye")]
        if self._ui.can_review(self.match):
            looks_back.insert(0, Choice(self.tr("Review"), self.review_requested.emit, "statistics"))
        share = Choice(self.tr("Share"), self._share, "copy", share_note())
        if self._sequel:
            choices = [Choice(self._sequel.label, self._sequel.go, "next"), *looks_back, share]
        elif own := self._ending.choices():
            choices = [share, *own, *looks_back] if self._ending.day else [*own, *looks_back, share]
        else:
            main, *others = self._next_games()
            choices = [main, *looks_back, *others, share]
        choices.insert(2, Choice(self.tr("Home"), self.home_requested.emit, "home"))
        return choices

    def _next_games(self) -> list[Choice]:
        ask, lost = self.rematch_requested.emit, self.match.lone_human is not None and not self._won
        note = self.tr("The cards come in the same order, so the game counts as assisted.")
        games = [
            Choice(self.tr("Try again") if lost else self.tr("Rematch"), partial(ask, False), "play"),
            Choice(self.tr("Same deal again"), partial(ask, True), "redo", note),
        ]
        if self._ladder is None:
            return games
        if self._won and (rival := self._ladder.next_rival) != self._opponent:
            onward = self.tr("Next rival: {name}").format(name=bot_level(rival.id))
            games.insert(
                0, Choice(onward, partial(play_rival, self._services, self._ui.key, rival.id), "next")
            )
        return [*games, Choice(self.tr("Ladder"), self._to_ladder, "flag")]

    def _to_ladder(self) -> None:
        self._services.navigation.visit(LadderPage(self._services, self._ui.key))

    def _share(self) -> None:
        QGuiApplication.clipboard().setText(ChallengeWords(self).shared_match(self.match))
        self._summary_label.setText(self.tr("Copied. Paste it into a message."))
        announce(self, self._summary_label.text())
