"""A puzzle at the ordinary table, below a bar with the task and the top of the action pile."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.bots.bldr.puzzles.grading import Idea
from bldr_desktop.career.puzzle_record import rating_of
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import new_id, now
from bldr_desktop.model.bldr.coach.moments import solution_moments
from bldr_desktop.model.bldr.coach.puzzle_session import PuzzleSession
from bldr_desktop.model.bldr.coach.puzzle_words import difficulty_name, idea_name, mistake_text, rating_text
from bldr_desktop.model.bldr.table_state import Advice
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.views.bldr.puzzles.launch import PRACTISING, current_record, play_next
from bldr_desktop.views.bldr.puzzles.page import PuzzlesPage
from bldr_desktop.views.bldr.puzzles.pile_top import PileTop
from bldr_desktop.views.bldr.review.coached_replay import CoachedReplayScreen
from bldr_desktop.views.bldr.review.try_frame import TryFrame
from bldr_desktop.views.bldr.review.verdict_panel import WayOn
from bldr_desktop.views.bldr.table_view import BldrTable
from bldr_desktop.views.screens.game import GameScreen
from bldr_desktop.views.widgets.controls import NameLabel
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label


class PuzzleScreen(GameScreen):
    """It shows its own ending, and never leads to the result screen."""

    session: PuzzleSession
    table: BldrTable

    def __init__(self, match: Match, services: Services, resumed: bool) -> None:
        super().__init__(match, services, resumed)
        self._services = services
        details = (match.record.challenge or {}).get("details")
        self._details = details if isinstance(details, dict) else {}
        self._idea = next((idea for idea in Idea if idea == self._details.get("idea")), None)
        self._practised = self._idea if self._details.get(PRACTISING) else None
        self._names = [single_line(player.name) for player in match.record.players]
        self._rating_before = current_record(services).rating
        self.session.finished.disconnect(self.finished)
        self.session.finished.connect(self._conclude)

    def caption(self) -> str:
        return self.tr("Puzzle")

    def take_focus(self) -> None:
        self.frame.take_focus()

    def leave(self) -> None:
        super().leave()
        self._autosave.discard(self.session.match)

    def _new_session(self, match: Match, services: Services) -> PuzzleSession:
        autosave, preferences = services.autosave, self.presentation.preferences
        return PuzzleSession(match, services.runner, preferences, lambda: autosave.busy, self)

    def _build(self) -> QWidget:
        self._remarks, self._has_greeted = None, True
        self.table = BldrTable(self.session, self.presentation, assists=False)
        self._commands = self.table.commands()
        title = self.tr("Next action cards:")
        self.pile = PileTop(self.presentation, title)
        caption = plain_label(title, "muted", wrap=True)
        caption.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        task = QVBoxLayout()
        task.setSpacing(0)
        task.addStretch()
        task.addWidget(NameLabel(self.tr("Win this turn"), "heading", lines=14))
        task.addWidget(NameLabel(self._about(self._practised), "muted", lines=16))
        task.addStretch()
        middle = QHBoxLayout()
        middle.addLayout(task)
        middle.addWidget(caption)
        middle.addWidget(self.pile, 1)
        self.frame = TryFrame(self.table, self.presentation, middle, self._go_back, self._show_answer)
        self.table.model.frame_taken.connect(self._follow)
        self._follow()
        if self.session.match.is_over:
            self._conclude()
        return self.frame

    def _about(self, idea: Idea | None) -> str:
        rating, exact = rating_of(self._details), self.session.match.state.setup.exact_payment
        facts = (
            rating and difficulty_name(rating),
            exact and self.tr("Exact money only"),
            idea and idea_name(idea),
        )
        return " · ".join(fact for fact in facts if fact)

    def _follow(self) -> None:
        match = self.session.match
        self.pile.show_cards(self.session.face_up)
        if match.record.stopped:
            self.table.model.advise(Advice(self.tr("Not this time")))
        elif self.session.can_act and not match.state.free_pieces:
            task = self.tr("Build all your pieces before the turn ends.")
            exact = self.tr("Pay the exact price for each.") if match.state.setup.exact_payment else ""
            self.table.model.advise(Advice(f"{task} {exact}".strip()))

    def _conclude(self) -> None:
        match, mistake = self.session.match, self.session.mistake
        self._autosave.discard(match)
        retry = WayOn(self.tr("Retry"), "redo", self._retry)
        onward = WayOn(self.tr("Next puzzle"), "next", partial(play_next, self._services, self._practised))
        rating = rating_text(current_record(self._services).rating, self._rating_before)
        if match.winners:
            self.frame.show_verdict(True, (self.tr("Solved!"), self._about(self._idea), rating), [onward])
        else:
            why = mistake_text(mistake, self._names, match.state.setup.exact_payment) if mistake else ""
            ways = [retry, self.frame.to_the_answer, onward]
            self.frame.show_verdict(False, (self.tr("Not this time"), why, rating), ways)

    def _retry(self) -> None:
        start = self.session.match.rewound(0)
        self._services.navigation.begin(start.amended(id=new_id(), created=now(), played=now()))

    def _show_answer(self) -> None:
        """Before the try is over, this gives it up."""
        self.session.give_up()
        if (solved := self.session.answer()) is None:
            self.table.model.advise(Advice(self.tr("This puzzle has no sure win.")))
            return
        moments = solution_moments(solved.moves, self._names)
        self._services.navigation.visit(CoachedReplayScreen(solved, None, 0, self._services, moments))

    def _go_back(self) -> None:
        self._services.navigation.home()
        self._services.navigation.visit(PuzzlesPage(self._services))
