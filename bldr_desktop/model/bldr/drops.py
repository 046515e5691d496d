"""What dropping some cards somewhere would do. The rules decide what is legal."""

from collections.abc import Sequence

from attrs import evolve, frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.hand_values import moves_of
from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.arrangement import CardArrangement
from bldr_desktop.model.bldr.card_list import HandCard, faces
from bldr_desktop.model.bldr.judgement import Judgement, Tone, judge_payment, judge_zone, refusal
from bldr_desktop.model.bldr.perk_words import perk_name
from bldr_desktop.model.bldr.targets import Target, ToDiscard, ToHand, ToPerk, ToSeat, ToZone
from bldr_desktop.rules.bldr.cards import MILLIONS, PIECES, Card, Deck, total
from bldr_desktop.rules.bldr.faults import fault
from bldr_desktop.rules.bldr.moves import Block, Buy, Discard, Exchange, Move, Rob, Use, Wreck
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.bldr.seat_view import View

translate = QCoreApplication.translate


@frozen
class Drop:
    target: Target
    """With the piece filled in, where one is meant."""
    judgement: Judgement
    move: Move | None = None
    """`None` if the cards are only laid out."""
    swaps: tuple[Use, ...] = ()
    """The moves to choose from, where a perk offers several cards for the one dropped."""

    @property
    def accepted(self) -> bool:
        return self.judgement.tone is not Tone.WRONG


def not_your_turn() -> Judgement:
    return Judgement(Tone.WRONG, translate("Bldr", "Wait for your turn."))


@frozen
class DropResolver:
    view: View
    arrangement: CardArrangement
    names: Sequence[str]
    can_act: bool
    at_once: bool = False
    """A whole exchange or payment is made by the drop itself, and not laid out to be confirmed."""

    def resolve(self, cards: Sequence[HandCard], target: Target) -> Drop:
        card = cards[0].card
        match target:
            case ToHand():
                return Drop(target, Judgement(Tone.PLAIN, ""))
            case _ if card is Card.POLICE and self.view.attack is not None:
                return self._move(target, Block())
            case ToZone(zone):
                return self._in_zone(cards, zone)
            case ToDiscard() if len(cards) > 1:
                return _refused(target, translate("Bldr", "Discard one card at a time."))
            case ToDiscard():
                return self._move(target, Discard(card))
            case ToPerk():
                return self._on_perk(cards, target)
            case ToSeat():
                return self._on_seat(cards, target)

    def destinations(self, cards: Sequence[HandCard]) -> list[Target]:
        """Everywhere but the hand that would take these cards."""
        targets: list[Target] = [ToZone(zone) for zone in range(len(self.arrangement.zones))]
        if cards[0].card is Card.POLICE and self.view.attack is not None:
            return [target for target in targets if self.resolve(cards, target).accepted]
        for seat in range(len(self.view.seats)):
            robbing = cards[0].card is Card.ROBBER
            targets += [ToSeat(seat)] if robbing else [ToSeat(seat, piece) for piece in PIECES]
        if (viewer := self.view.seat) is not None:
            targets += [ToPerk(viewer, perk.id) for perk in self.view.rules.perks if perk.active]
        return [
            target
            for target in [*targets, ToDiscard(cards[0].card.deck)]
            if self.resolve(cards, target).accepted
        ]

    def obvious(self, cards: Sequence[HandCard]) -> Target | None:
        """Where a double click sends these cards; `None` if the player must say."""
        card, viewer = cards[0].card, self.view.to_move if self.view.seat is None else self.view.seat
        if self.arrangement.place_of(cards[0]) is not self.arrangement.hands[card.deck]:
            return ToHand()
        if card.deck is Deck.PLAYING:
            return ToZone(
                min(range(len(self.arrangement.zones)), key=lambda zone: self._zone_rank(cards, zone))
            )
        if card not in (Card.ROBBER, Card.BALL):
            return ToSeat(viewer)
        aims = [aim for aim in self.destinations(cards) if isinstance(aim, ToSeat) and aim.seat != viewer]
        if len(aims) > 1:
            return None
        # With nobody to attack, the next seat's refusal says why.
        return aims[0] if aims else ToSeat((viewer + 1) % len(self.view.seats))

    def _zone_rank(self, cards: Sequence[HandCard], zone: int) -> tuple[bool, bool, int]:
        drop, there = self.resolve(cards, ToZone(zone)), self.arrangement.zones[zone]
        spoils = judge_zone(there.cards, self.view).is_complete and not drop.judgement.is_complete
        closeness = 2 if not there.held else 0 if drop.judgement.is_complete else 1
        return (not drop.accepted, spoils, closeness)

    def _in_zone(self, cards: Sequence[HandCard], zone: int) -> Drop:
        """Cards that join others are only laid out, since more may follow."""
        there = self.arrangement.zones[zone].held
        together = faces(dict.fromkeys([*there, *cards]))
        judgement, move = judge_zone(together, self.view), Exchange(together)
        is_made = self.at_once and self.can_act and not there and judgement.tone is Tone.GOOD
        return Drop(ToZone(zone), judgement, move if is_made and not fault(self.view, move) else None)

    def _on_perk(self, cards: Sequence[HandCard], target: ToPerk) -> Drop:
        if target.seat != self.view.seat:
            return _refused(target, translate("Bldr", "You can use only your own perks."))
        if len(cards) > 1:
            return _refused(target, translate("Bldr", "A perk takes one card."))
        plain = Use(target.perk, cards[0].card)
        uses = tuple(use for use in moves_of(self.view, Use) if evolve(use, wanted=None) == plain)
        if len(uses) < 2 or not self.can_act:
            return self._move(target, uses[0] if uses else plain)
        text = translate("Bldr", "{perk}: swap {card}")
        text = text.format(perk=perk_name(target.perk), card=words.card_name(plain.card))
        wanted = words.card_names(use.wanted for use in uses if use.wanted is not None)
        detail = translate("Bldr", "You pick from: {cards}").format(cards=wanted)
        return Drop(target, Judgement(Tone.GOOD, text, detail), swaps=uses)

    def _on_seat(self, cards: Sequence[HandCard], target: ToSeat) -> Drop:
        card, seat = cards[0].card, target.seat
        if card is Card.ROBBER:
            return self._move(ToSeat(seat), Rob(seat))
        if card is Card.BALL:
            piece = target.piece or max(
                self.view.seats[seat].built, key=self.view.setup.rules(seat).price, default=PIECES[0]
            )
            return self._move(ToSeat(seat, piece), Wreck(seat, piece))
        if card is Card.POLICE:
            return Drop(target, refusal(Reason.NO_ATTACK, self.view))
        if card not in MILLIONS:
            return _refused(target, translate("Bldr", "Playing cards go in the exchange zones."))
        if seat != self.view.seat:
            return _refused(target, translate("Bldr", "Money buys only your own pieces."))
        return self._on_piece(cards, target)

    def _on_piece(self, cards: Sequence[HandCard], target: ToSeat) -> Drop:
        if not self.can_act:
            return Drop(target, not_your_turn())
        money = faces(dict.fromkeys([*self.arrangement.payment.held, *cards]))
        piece = target.piece or self.arrangement.paying_for or self._likeliest_piece(total(money))
        target = ToSeat(target.seat, piece)
        reason = fault(self.view, Buy(piece, money))
        if reason not in (None, Reason.TOO_LITTLE):
            assert reason is not None
            return Drop(target, refusal(reason, self.view))
        move = Buy(piece, money) if self.at_once and reason is None else None
        return Drop(target, judge_payment(money, piece, self.view), move)

    def _likeliest_piece(self, offered: int) -> int:
        """The one that this money pays for with least waste, or else the cheapest."""
        price, unbuilt = self.view.rules.price, self.view.own.unbuilt
        exact = self.view.rules.exact_payment
        paid_for = [piece for piece in unbuilt if price(piece) <= offered and not exact]
        within_reach = [piece for piece in unbuilt if price(piece) >= offered]
        return max(paid_for, key=price) if paid_for else min(within_reach or unbuilt, key=price)

    def _move(self, target: Target, move: Move) -> Drop:
        if not self.can_act:
            return Drop(target, not_your_turn())
        if reason := fault(self.view, move):
            return Drop(target, refusal(reason, self.view))
        return Drop(target, Judgement(Tone.GOOD, words.move_text(move, self.names)), move)


def _refused(target: Target, text: str) -> Drop:
    return Drop(target, Judgement(Tone.WRONG, text))
