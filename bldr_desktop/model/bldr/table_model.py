"""The moves that a player makes at BLDR's table, and how the table follows the game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from bldr_desktop.model.bldr import prompts, words
from bldr_desktop.model.bldr.assists.offers import cards_of
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.card_list import HandCard
from bldr_desktop.model.bldr.drops import not_your_turn
from bldr_desktop.model.bldr.guidance import Guidance
from bldr_desktop.model.bldr.judgement import Judgement, Tone, refusal
from bldr_desktop.model.bldr.narration.wording import NewsLine
from bldr_desktop.model.bldr.prompts import Choice, TableQuestion
from bldr_desktop.model.bldr.saved_layout import layout_of, restore_layout
from bldr_desktop.model.bldr.seats import seat_summaries
from bldr_desktop.model.bldr.table_state import Advice, TableState
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.moves import Allow, Block, Draw, End, Move
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.bldr.state import Phase
from bldr_desktop.rules.game import IllegalMoveError


class TableModel(TableState):
    frame_coming = Signal(object)
    """A new `Frame` is to be acted out. The models take it at once, unless a listener calls `withhold`."""
    frame_taken = Signal(object)
    """The models hold a new `Frame`."""
    noticed = Signal(object)
    """Carries a `Judgement` to show for a moment, such as why a move was refused."""
    said = Signal(str)
    """Something that a screen reader should speak."""

    def __init__(
        self, source: GameSource, preferences: Preferences, assists: bool, is_lesson: bool, parent: QObject
    ) -> None:
        super().__init__(source, preferences, assists, is_lesson, parent)
        self.objection: Callable[[Move], str | None] = lambda move: None
        """Lets a tutorial turn down a legal move, with these words."""
        self.is_own_move = self.is_decision = self._is_shown = False
        self._coming: Frame | None = None
        self._spent: Sequence[HandCard] = ()
        self._asking: TableQuestion | None = None
        self._follow(source.frame, retell=True)
        self._welcome: TableQuestion | None = None
        if source.resumed and source.frame.number and self.is_on(Assist.RECAP):
            last_round = self.narrator.last_round()
            self._welcome = prompts.resume_question(self.view, self.names, last_round, self._carry_on)
        source.frame_ready.connect(self._receive)
        source.status_changed.connect(self._take_status)
        preferences.changed.connect(self._follow_preferences)
        self.changed.connect(self._keep_layout)
        self.changed.connect(self._steer_autopilot)
        self.autopilot.due.connect(self._play_automatically)

    @property
    def guidance(self) -> Guidance:
        return Guidance(self)

    @property
    def recap(self) -> list[NewsLine]:
        if self._welcome is not None:
            return list(self._welcome.news)
        is_due = self.is_deciding and self.view.turn == self.view.seat and self.is_on(Assist.RECAP)
        return self.narrator.recap if is_due else []

    @property
    def question(self) -> TableQuestion | None:
        if self._welcome is not None or self.is_showing:
            return self._welcome
        if (seat := self.source.hand_over) is not None:
            return prompts.hand_over_question(self.names[seat], self.source.reveal)
        if self.source.can_act and self.view.phase is Phase.ANSWER and self._asking is None:
            # Both answers are always offered: leaving one out would show the table what the hand holds.
            answers = (Block(), Allow())
            choices = tuple(
                Choice(words.move_text(move, self.names), partial(self.play, move)) for move in answers
            )
            return prompts.attack_question(self.view, self.names, self.you, choices)
        return self._asking

    def advise(self, advice: Advice) -> None:
        self.advice = advice
        self.said.emit(advice.text)
        self.changed.emit()

    def ask(self, question: TableQuestion) -> None:
        self._asking = question
        self.changed.emit()

    def explain(self, text: str) -> None:
        """Answer a click that has nothing to do."""
        self.noticed.emit(Judgement(Tone.PLAIN, text))

    def play(self, move: Move, spent: Sequence[HandCard] = ()) -> None:
        """`spent` are the very cards played, where the hand may hold others like them."""
        self.settle()
        if not self.source.can_act:
            self.noticed.emit(not_your_turn())
        elif objection := self.objection(move):
            self.noticed.emit(Judgement(Tone.WRONG, objection))
        else:
            automatic = move == self.autopilot.move
            self._spent = list(spent) or self.arrangement.find(cards_of(move))
            self.is_own_move = True
            self.is_decision = not automatic and not isinstance(move, Draw | Block | Allow)
            try:
                self.source.play(move, self.frame, automatic)
            except IllegalMoveError as error:
                assert isinstance(error.reason, Reason)
                self.noticed.emit(refusal(error.reason, self.view))
            finally:
                self._spent, self.is_own_move = (), False
                self.is_decision &= self.is_showing

    def end_turn(self, hold: bool = False) -> None:
        """With `hold`, the next turns pass too, until something is worth a look."""
        view = self.view
        if self.guidance.win:
            self.ask(prompts.missed_win_question(self.play_win, partial(self.play, End())))
            return
        self.play(End())
        if hold and self.source.frame.view is not view:
            self.autopilot.hold(view)
            self.said.emit(self.guidance.prompt)
            self.changed.emit()

    def stop_holding(self) -> None:
        self.autopilot.release()
        self.said.emit(self.guidance.prompt)
        self.changed.emit()

    def play_win(self) -> None:
        if moves := self.guidance.win:
            self.autopilot.plan(moves[1:])
            self.play(moves[0])

    def deselect(self) -> None:
        """Clear the selection, and dismiss a question that can wait."""
        self.arrangement.selection = []
        if self.view.winner is None:
            self._asking = None
        self.changed.emit()

    def withhold(self) -> None:
        """Keep the coming frame out of the models until `settle`, so that nothing tells its outcome early."""
        self.is_showing = True

    def settle(self) -> None:
        """Take the coming frame, if there is one."""
        frame, self._coming, self.is_showing = self._coming, None, False
        if frame is not None:
            self._take_frame(frame)

    def frame_shown(self) -> None:
        """The table has acted out the frame, so the game may go on."""
        if self._welcome is not None:
            return
        self._is_shown = True
        if self.autopilot.hurrying:
            self.source.hurry()
        self.source.frame_shown(pause=not self.is_on(Assist.QUICK_BOTS))
        if self.assists and self.is_deciding and (tip := self.narrator.find_tip(self.is_on(Assist.HOLD))):
            self.said.emit(tip.text)
        self._steer_autopilot()

    def _carry_on(self) -> None:
        self._welcome = None
        self.narrator.clear()
        self.changed.emit()
        self.frame_shown()

    def _steer_autopilot(self) -> None:
        aiming = any(held.card is Card.BALL for held in self.arrangement.selection) and self.may(End())
        is_free = self._is_shown and not self.source.paused and self.question is None
        self.autopilot.set_running(is_free and (self.autopilot.is_holding or not aiming))

    def _play_automatically(self, move: Move) -> None:
        if move == End() and not self.autopilot.is_holding:
            self.narrator.headline = self.guidance.passing_text
        self.play(move)

    def _follow_preferences(self) -> None:
        self.arrangement.set_grouped(self.shows_groups)
        self.changed.emit()

    def _keep_layout(self) -> None:
        if self.can_arrange and (layout := layout_of(self.arrangement, self.home)) != self.source.layout:
            self.source.keep_layout(layout)

    def _follow(self, frame: Frame, retell: bool) -> None:
        self.frame, self.view, self._status = frame, frame.view, self._status_now()
        self.advice = self._asking = self._welcome = None
        self._is_shown = False
        if frame.viewer is not None:
            self.home = frame.viewer
        elif self.source.is_live and self._awaits_a_person():
            self.home = self.view.to_move
        if self.is_decision:
            self.narrator.clear()
            self.autopilot.interruption = ""
        self.seats = seat_summaries(frame, self.source.players, self.you)
        self._follow_hand(frame)
        self.narrator.follow(frame, retell)
        self.autopilot.follow()

    def _awaits_a_person(self) -> bool:
        """Whoever must answer, or is about to be handed the screen, sees their own building."""
        if self.view.phase is Phase.ANSWER:
            return self.source.can_act
        return self.source.players[self.view.to_move].played_by is None

    def _follow_hand(self, frame: Frame) -> None:
        near, arrangement = self.seats[self.home].holds, self.arrangement
        cards, owner = near.playing + near.action, arrangement.owner
        in_sight = len(cards) == near.playing_count + near.action_count
        if self.is_decision:
            arrangement.fresh.clear()
        self.arrangement.set_grouped(self.shows_groups)
        arrangement.follow(self.home if in_sight else None, cards if in_sight else (), self.rules)
        if not frame.events or not self.source.is_live:
            arrangement.fresh.clear()
        if self.view.phase is not Phase.PLAY or arrangement.paying_for in near.built:
            arrangement.take_back(arrangement.payment)
        if self.can_arrange and arrangement.owner != owner:
            restore_layout(arrangement, self.source.layout, self.view)

    def _receive(self, frame: Frame) -> None:
        self.settle()
        self._coming, self._is_shown, self.advice, self._asking = frame, False, None, None
        self.arrangement.remove(self._spent)
        self.frame_coming.emit(frame)
        if self.is_showing:
            self.changed.emit()
        else:
            self.settle()

    def _take_frame(self, frame: Frame) -> None:
        self._follow(frame, retell=not frame.events or frame.viewer != self.view.seat)
        self._keep_layout()
        self.frame_taken.emit(frame)
        self.is_decision = False
        spoken = self.narrator.speech(frame.events, self.recap, brief=self.is_on(Assist.QUICK_BOTS))
        if self.is_deciding:
            spoken += filter(None, [self.autopilot.interruption, self.guidance.prompt])
        self.said.emit("\n".join(spoken))
        if self.narrator.explanation:
            self.noticed.emit(Judgement(Tone.WARNING, self.narrator.explanation))

    def _take_status(self) -> None:
        self._steer_autopilot()
        if (status := self._status_now()) != self._status:
            self._status = status
            self.seats = seat_summaries(self.frame, self.source.players, self.you)
            self.changed.emit()

    def _status_now(self) -> object:
        return self.source.can_act, self.source.hand_over, self.source.players
