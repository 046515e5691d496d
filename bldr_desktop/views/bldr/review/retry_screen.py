"""Try again: the table at each costly decision of a game, with the answer hidden."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bldr_desktop.bots.bldr.report import Retry, Slip
from bldr_desktop.match.match import Match
from bldr_desktop.model.bldr.coach.retry_session import RetrySession
from bldr_desktop.model.bldr.coach.story import levels_of
from bldr_desktop.model.bldr.coach_words import hint_text, played_text
from bldr_desktop.model.bldr.table_state import Advice
from bldr_desktop.model.words.formats import percent, single_line
from bldr_desktop.views.bldr.review.try_frame import TryFrame
from bldr_desktop.views.bldr.review.verdict_panel import WayOn
from bldr_desktop.views.bldr.table_view import BldrTable
from bldr_desktop.views.widgets.controls import NameLabel
from bldr_desktop.views.widgets.screen import Screen, Services


class RetryScreen(Screen):
    answered = Signal(object)
    """Carries a `Slip` whose better move is no secret any more."""

    shows_table = True

    def __init__(self, match: Match, slips: Sequence[Slip], services: Services) -> None:
        super().__init__(services.presentation)
        self.game_key, self.game_setup = match.record.game, match.record.setup
        self._match, self._slips, self._runner = match, slips, services.runner
        self._names = [single_line(player.name) for player in match.record.players]
        self._levels = levels_of(match, services.profiles)
        self._sit_down(0, shows_answer=False)

    def caption(self) -> str:
        return self.tr("Try again")

    def commands(self) -> list[QAction]:
        return self._commands

    def take_focus(self) -> None:
        self.frame.take_focus()

    def set_paused(self, paused: bool) -> None:
        self.cancel_drag()
        self.session.set_paused(paused)

    def cancel_drag(self) -> None:
        self.table.cancel_drag()

    def leave(self) -> None:
        self.session.close()

    def _sit_down(self, place: int, shows_answer: bool) -> None:
        self._place, self._shows_answer = place, shows_answer
        preferences = self.presentation.preferences
        self.session = RetrySession(
            self._match, self._slips[place], self._levels, self._runner, preferences, self
        )
        self.session.judged.connect(self._speak)

    def _start(self, place: int, shows_answer: bool = False) -> None:
        self.cancel_drag()
        self.session.close()
        earlier = self.session
        self._sit_down(place, shows_answer)
        earlier.setParent(self.table)  # the two are deleted together
        self.rebuild()
        self.take_focus()
        self.status_changed.emit()
        if shows_answer:
            self.answered.emit(self.session.slip)

    def _build(self) -> QWidget:
        self.table = BldrTable(self.session, self.presentation, assists=False)
        self._commands = self.table.commands()
        count = self.tr("Decision {number} of {total}").format(number=self._place + 1, total=len(self._slips))
        task = QHBoxLayout()
        task.addWidget(NameLabel(count, "heading", lines=14))
        task.addWidget(NameLabel(played_text(self.session.slip.played, self._names), None, lines=24), 1)
        show_answer = partial(self._start_again, shows_answer=True)
        self.frame = TryFrame(self.table, self.presentation, task, self.back_requested.emit, show_answer)
        self._speak()
        return self.frame

    def _start_again(self, shows_answer: bool = False) -> None:
        self._start(self._place, shows_answer)

    def _speak(self) -> None:
        better, verdict = self.session.slip.better, self.session.verdict
        if verdict is Retry.PUT_OFF:
            advice = Advice(self.tr("That does no harm. What next?"))
        elif verdict is not None:
            advice = Advice(self._judge(verdict is Retry.GOOD))
        elif self._shows_answer:
            advice = Advice(hint_text(better, self._names), better.cards, better.move)
        else:
            advice = Advice(self.tr("Can you find a better move?"))
        self.table.model.advise(advice)

    def _judge(self, is_good: bool) -> str:
        """Shows the verdict, and returns its heading."""
        slip, following = self.session.slip, self._place + 1
        again = WayOn(self.tr("Retry"), "redo", self._start_again)
        onward = WayOn(self.tr("Done"), "check", self.back_requested.emit)
        if following < len(self._slips):
            onward = WayOn(self.tr("Next"), "next", partial(self._start, following))
        if is_good:
            is_best = self.session.match.moves[-1] == slip.better.move
            heading = self.tr("That is the best move!") if is_best else self.tr("That is good too!")
            why = self.tr("The coach’s move: {advice}").format(advice=hint_text(slip.better, self._names))
            ways = [onward]
            self.answered.emit(slip)
        else:
            heading = self.tr("There is a better move")
            why = self.tr("That costs {share} of the chance to win.").format(share=percent(self.session.cost))
            ways = [again, self.frame.to_the_answer, onward]
        self.frame.show_verdict(is_good, (heading, why), ways)
        return heading
