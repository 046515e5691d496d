"""Everything that BLDR's table shows, and all that a player can do at it."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import frozen
from PySide6.QtCore import QObject, Signal

from bldr_desktop.model.bldr import prompts, words
from bldr_desktop.model.bldr.arrangement import CardArrangement
from bldr_desktop.model.bldr.card_list import HandCard
from bldr_desktop.model.bldr.drops import DropResolver, not_your_turn
from bldr_desktop.model.bldr.judgement import Judgement, Tone, judge_payment, judge_zone, refusal
from bldr_desktop.model.bldr.log import KEPT_LINES, LogModel
from bldr_desktop.model.bldr.prompts import Choice, TableQuestion
from bldr_desktop.model.bldr.seats import seat_summaries
from bldr_desktop.model.bldr.targets import Target, ToHand, ToSeat, ToZone
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.cards import Card, Cards, total
from bldr_desktop.rules.bldr.moves import Allow, Block, Buy, Exchange, Move, Take, Wreck
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase
from bldr_desktop.rules.game import IllegalMoveError


@frozen
class Advice:
    """From the coach or the tutorial: words, and what to light. It lasts until the next move."""

    text: str
    cards: Cards = ()
    move: Move | None = None


class TableModel(QObject):
    frame_taken = Signal(object)
    """The models hold a new `Frame`, which is now to be acted out."""
    changed = Signal()
    refused = Signal(object)
    """Carries the `Judgement` that says why."""
    said = Signal(str)
    """Something that a screen reader should speak."""

    def __init__(self, source: GameSource, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.source = source
        self.names = [player.name for player in source.players]
        self.view: View = source.frame.view
        self.home = next((seat for seat, player in enumerate(source.players) if player.bot is None), 0)
        """The seat at the near edge of the table."""
        self.arrangement = CardArrangement(preferences, self)
        self.log = LogModel(self.names, self)
        self.advice: Advice | None = None
        self.objection: Callable[[Move], str | None] = lambda move: None
        """Lets a tutorial turn down a legal move, with these words."""
        self.is_own_move = False
        self._spent: Sequence[HandCard] = ()
        self._asking: TableQuestion | None = None
        self._follow(source.frame, retell=True)
        source.frame_ready.connect(self._take_frame)
        source.status_changed.connect(self._take_status)

    @property
    def can_arrange(self) -> bool:
        return self.source.is_live and self.view.seat is not None and self.view.winner is None

    @property
    def drops(self) -> DropResolver:
        return DropResolver(self.view, self.arrangement, self.names, self.source.can_act)

    @property
    def prompt(self) -> str:
        if self.advice is not None:
            return self.advice.text
        if self.source.can_act and any(
            held.card in (Card.ROBBER, Card.BALL) for held in self.arrangement.selection
        ):
            return self.tr("Now pick a target.")
        return prompts.next_step(self.view, self.names, self.source.can_act, self.laid_out)

    @property
    def laid_out(self) -> prompts.LaidOut:
        payment, zones = self.payment_judgement(), range(len(self.arrangement.zones))
        return prompts.LaidOut(
            exchange=any(self.zone_judgement(zone).is_complete for zone in zones),
            money=payment is not None,
            enough_money=payment is not None and payment.is_complete,
        )

    @property
    def question(self) -> TableQuestion | None:
        if (seat := self.source.hand_over) is not None:
            return prompts.hand_over_question(self.names[seat], self.source.reveal)
        if self.source.can_act and self.view.phase is Phase.ANSWER:
            # Both answers are always offered: leaving one out would show the table what the hand holds.
            answers = (Block(), Allow())
            choices = tuple(
                Choice(words.move_text(move, self.names), partial(self.play, move)) for move in answers
            )
            return prompts.attack_question(self.view, self.names, choices)
        return self._asking

    def may(self, move: Move) -> bool:
        return self.source.can_act and move in self.view.legal_moves

    def zone_judgement(self, zone: int) -> Judgement:
        return judge_zone(self.arrangement.zones[zone].cards, self.view)

    def payment_judgement(self) -> Judgement | None:
        piece = self.arrangement.paying_for
        return None if piece is None else judge_payment(self.arrangement.payment.cards, piece, self.view)

    def advise(self, advice: Advice) -> None:
        self.advice = advice
        self.said.emit(advice.text)
        self.changed.emit()

    def ask(self, question: TableQuestion) -> None:
        self._asking = question
        self.changed.emit()

    def play(self, move: Move, spent: Sequence[HandCard] = ()) -> None:
        if not self.source.can_act:
            self.refused.emit(not_your_turn())
        elif objection := self.objection(move):
            self.refused.emit(Judgement(Tone.WRONG, objection))
        else:
            self._spent, self.is_own_move = list(spent), True
            try:
                self.source.play(move, self.frame)
            except IllegalMoveError as error:
                assert isinstance(error.reason, Reason)
                self.refused.emit(refusal(error.reason))
            finally:
                self._spent, self.is_own_move = (), False

    def toggle(self, held: HandCard) -> None:
        if self.can_arrange:
            self.arrangement.toggle(held)
            self.changed.emit()

    def drop(self, cards: Sequence[HandCard], target: Target) -> None:
        if not self.can_arrange:
            return
        drop = self.drops.resolve(cards, target)
        if not drop.accepted:
            self.refused.emit(drop.judgement)
        elif isinstance(drop.move, Wreck) and drop.move.target == self.view.seat:
            wreck = partial(self._confirmed, drop.move, list(cards))
            self._asking = prompts.own_wreck_question(wreck, self.deselect)
        elif drop.move is not None:
            self.play(drop.move, cards)
        else:
            self._lay_out(cards, drop.target)
            self.said.emit(str(drop.judgement))
        self.changed.emit()

    def send(self, held: HandCard) -> None:
        """Put the card, with those selected, where it obviously goes."""
        if not self.can_arrange:
            return
        cards = self.arrangement.with_selection(held)
        if (target := self.drops.obvious(cards)) is not None:
            self.drop(cards, target)
        else:
            self.arrangement.selection = cards
            self.said.emit(self.prompt)
            self.changed.emit()

    def pick(self, target: Target) -> None:
        """A place was clicked: it takes the selection, or a piece is chosen."""
        if self.arrangement.selection:
            self.drop(list(self.arrangement.selection), target)
        elif (
            isinstance(target, ToSeat) and target.seat == self.view.seat and target.piece and self.can_arrange
        ):
            self._pick_own_piece(target, target.piece)

    def exchange(self, zone: int) -> None:
        model = self.arrangement.zones[zone]
        if model.held:
            self.play(Exchange(model.cards), model.held)

    def buy(self) -> None:
        if self.arrangement.paying_for is not None:
            self.play(
                Buy(self.arrangement.paying_for, self.arrangement.payment.cards),
                self.arrangement.payment.held,
            )

    def sort(self) -> None:
        self.arrangement.sort()
        self.changed.emit()

    def clear_payment(self) -> None:
        self.arrangement.take_back(self.arrangement.payment)
        self.changed.emit()

    def deselect(self) -> None:
        """Clear the selection, and dismiss a question that can wait."""
        self.arrangement.selection = []
        if self.view.winner is None:
            self._asking = None
        self.changed.emit()

    def back_out(self) -> None:
        """One step back: first the selection, then everything that is laid out."""
        if not self.arrangement.selection and self._asking is None:
            for place in (*self.arrangement.zones, self.arrangement.payment):
                self.arrangement.take_back(place)
        self.deselect()

    def _confirmed(self, move: Move, spent: Sequence[HandCard]) -> None:
        self.deselect()
        self.play(move, spent)

    def _lay_out(self, cards: Sequence[HandCard], target: Target) -> None:
        match target:
            case ToHand(row):
                self.arrangement.put_in_hand(cards, row)
            case ToZone(zone):
                self.arrangement.put_in_zone(cards, zone)
            case ToSeat(_, int(piece)):
                self.arrangement.put_on_piece(cards, piece)

    def _pick_own_piece(self, target: ToSeat, piece: int) -> None:
        if self.view.phase is not Phase.PLAY or piece in self.view.own.built:
            self.play(Take(piece))
            return
        buys = [move for move in self.view.legal_moves if isinstance(move, Buy) and move.piece == piece]
        if buys:
            self.arrangement.take_back(self.arrangement.payment)
            self.drop(self.arrangement.find(min(buys, key=lambda buy: total(buy.money)).money), target)
        elif self.source.can_act:
            short = total(self.view.own.action) < self.view.setup.price(piece)
            self.refused.emit(refusal(Reason.TOO_LITTLE if short else Reason.NOT_EXACT))

    def _follow(self, frame: Frame, retell: bool) -> None:
        self.frame, self.view, self._status = frame, frame.view, self._status_now()
        self.advice = self._asking = None
        if frame.viewer is not None:
            self.home = frame.viewer
        near = self.view.seats[self.home]
        in_sight = len(near.playing + near.action) == near.playing_count + near.action_count
        self.arrangement.follow(
            self.home if in_sight else None, near.playing + near.action if in_sight else (), self._spent
        )
        if self.view.phase is not Phase.PLAY or self.arrangement.paying_for in near.built:
            self.arrangement.take_back(self.arrangement.payment)
        self.seats = seat_summaries(self.view, self.source.players)
        if retell:
            self.log.retell(self.view.opening, self.source.recent_events(KEPT_LINES))
        else:
            self.log.add(frame.events)

    def _take_frame(self, frame: Frame) -> None:
        self._follow(frame, retell=not frame.events or frame.viewer != self.view.seat)
        self.frame_taken.emit(frame)
        news = [line.text for line in self.log.lines[-len(frame.events) :]] if frame.events else []
        self.said.emit("\n".join([*news, self.prompt] if self.source.can_act else news))

    def _take_status(self) -> None:
        if (status := self._status_now()) != self._status:
            self._status = status
            self.seats = seat_summaries(self.view, self.source.players)
            self.changed.emit()

    def _status_now(self) -> object:
        return self.source.can_act, self.source.hand_over, self.source.players
