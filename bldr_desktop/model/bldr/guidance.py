"""What BLDR's table points out to the player: the prompt, the offers, and the move that it advises."""

from typing import TYPE_CHECKING

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.hand_values import winning_moves
from bldr_desktop.match.record import Help
from bldr_desktop.model.bldr import prompts, words
from bldr_desktop.model.bldr.assists.next_move import useful_move
from bldr_desktop.model.bldr.assists.offers import cards_of, offered_exchanges, offered_purchases
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck, in_order
from bldr_desktop.rules.bldr.events import Drew
from bldr_desktop.rules.bldr.moves import Block, Buy, End, Move

if TYPE_CHECKING:
    from bldr_desktop.model.bldr.table_model import TableModel

translate = QCoreApplication.translate


@frozen
class Guidance:
    _model: "TableModel"

    @property
    def win(self) -> tuple[Move, ...]:
        """The moves that would win at once, if the table may point them out."""
        model = self._model
        return winning_moves(model.view) if model.assists and model.may_play else ()

    @property
    def advised_move(self) -> Move | None:
        """That of a hint or a lesson, or else the next useful one for a person who plays with help."""
        model = self._model
        if model.advice is not None:
            return model.advice.move
        is_due = model.help is not Help.NONE and model.is_deciding and not model.arrangement.has_laid_out
        return useful_move(model.view, model.groups) if is_due else None

    @property
    def advised_cards(self) -> Cards:
        model = self._model
        if model.advice is not None:
            return model.advice.cards
        move, attack = self.advised_move, model.view.attack
        if isinstance(move, Block) and attack is not None:
            return (Card.POLICE,) * model.rules.police_to_stop(attack.card)
        return () if move is None else cards_of(move)

    @property
    def offers(self) -> tuple[Cards, ...]:
        """Exchanges of the cards that are not laid out, one for each zone that is empty."""
        model = self._model
        if not model.can_arrange or model.arrangement.selection or not model.is_on(Assist.OFFERS):
            return ()
        hand = in_order(model.arrangement.hands[Deck.PLAYING].cards)
        return offered_exchanges(hand, model.rules, sum(not zone.held for zone in model.arrangement.zones))

    @property
    def purchases(self) -> dict[int, Buy]:
        model = self._model
        is_open = model.may_play and model.is_on(Assist.OFFERS) and model.arrangement.paying_for is None
        return offered_purchases(model.view) if is_open else {}

    @property
    def prompt(self) -> str:
        model = self._model
        if model.advice is not None:
            return model.advice.text
        if model.autopilot.is_holding:
            return translate("Guidance", "Holding… Any key or click takes your turn back.")
        if model.is_showing:
            return model.narrator.opening_line(model.source.frame.events)
        if model.autopilot.move == End():
            return self.passing_text
        is_watching = not model.is_deciding and model.view.winner is None
        if is_watching and model.narrator.headline and model.is_on(Assist.QUICK_BOTS):
            return model.narrator.headline  # quick turns would change the usual line too often to read
        if model.source.can_act and any(
            held.card in (Card.ROBBER, Card.BALL) for held in model.arrangement.selection
        ):
            return translate("Guidance", "Now pick a target.")
        if self.win:
            return translate("Guidance", "You can win right now!")
        return prompts.next_step(
            model.view, model.names, model.you, model.source.can_act, self.laid_out, model.shows_groups
        )

    @property
    def prompt_detail(self) -> str:
        model = self._model
        if model.autopilot.is_holding:
            return model.narrator.headline
        is_news = model.advice is None and model.is_deciding and not model.arrangement.has_laid_out
        return model.autopilot.interruption if is_news else ""

    @property
    def laid_out(self) -> prompts.LaidOut:
        model = self._model
        payment, zones = model.payment_judgement(), range(len(model.arrangement.zones))
        return prompts.LaidOut(
            exchange=any(model.zone_judgement(zone).is_complete for zone in zones),
            money=payment is not None,
            enough_money=payment is not None and payment.is_complete,
        )

    @property
    def passing_text(self) -> str:
        model = self._model
        match model.frame.events:
            case [*_, Drew(_, Deck.PLAYING, _, cards)] if cards:
                return translate("Guidance", "Drawn: {cards}. Nothing to play yet.").format(
                    cards=words.card_names(cards)
                )
        return translate("Guidance", "Nothing more to play this turn.")
