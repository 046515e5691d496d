"""What BLDR's table points out to the player: the prompt, the offers, and the move that it advises."""

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.hand_values import winning_moves
from bldr_desktop.match.record import Help
from bldr_desktop.model.bldr import prompts, words
from bldr_desktop.model.bldr.assists.next_move import useful_move
from bldr_desktop.model.bldr.assists.offers import cards_of, offered_exchanges, offered_purchases
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.table_state import TableState
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck, in_order
from bldr_desktop.rules.bldr.events import Drew
from bldr_desktop.rules.bldr.moves import Block, Buy, End, Move

translate = QCoreApplication.translate


@frozen
class Guidance:
    _table: TableState

    @property
    def win(self) -> tuple[Move, ...]:
        """The moves that would win at once, if the table may point them out."""
        table = self._table
        return winning_moves(table.view) if table.assists and table.may_play else ()

    @property
    def advised_move(self) -> Move | None:
        """That of a hint or a lesson, or else the next useful one for a person who plays with help."""
        table = self._table
        if table.advice is not None:
            return table.advice.move
        is_due = table.help is not Help.NONE and table.is_deciding and not table.arrangement.has_laid_out
        return useful_move(table.view, table.groups) if is_due else None

    @property
    def advised_cards(self) -> Cards:
        table = self._table
        if table.advice is not None:
            return table.advice.cards
        move, attack = self.advised_move, table.view.attack
        if isinstance(move, Block) and attack is not None:
            return (Card.POLICE,) * table.rules.police_to_stop(attack.card)
        return () if move is None else cards_of(move)

    @property
    def offers(self) -> tuple[Cards, ...]:
        """Exchanges of the cards that are not laid out, one for each zone that is empty."""
        table = self._table
        if not table.can_arrange or table.arrangement.selection or not table.is_on(Assist.OFFERS):
            return ()
        hand = in_order(table.arrangement.hands[Deck.PLAYING].cards)
        return offered_exchanges(hand, table.rules, sum(not zone.held for zone in table.arrangement.zones))

    @property
    def purchases(self) -> dict[int, Buy]:
        table = self._table
        is_open = table.may_play and table.is_on(Assist.OFFERS) and table.arrangement.paying_for is None
        return offered_purchases(table.view) if is_open else {}

    @property
    def prompt(self) -> str:
        table = self._table
        if table.advice is not None:
            return table.advice.text
        if table.autopilot.is_holding:
            return translate("Guidance", "Holding… Any key or click takes your turn back.")
        if table.is_showing:
            return table.narrator.opening_line(table.source.frame.events)
        if table.autopilot.move == End():
            return self.passing_text
        is_watching = not table.is_deciding and table.view.winner is None
        if is_watching and table.narrator.headline and table.is_on(Assist.QUICK_BOTS):
            return table.narrator.headline  # quick turns would change the usual line too often to read
        if table.source.can_act and any(
            held.card in (Card.ROBBER, Card.BALL) for held in table.arrangement.selection
        ):
            return translate("Guidance", "Now pick a target.")
        if self.win:
            return translate("Guidance", "You can win right now!")
        return prompts.next_step(
            table.view, table.names, table.you, table.source.can_act, self.laid_out, table.shows_groups
        )

    @property
    def prompt_detail(self) -> str:
        table = self._table
        if table.autopilot.is_holding:
            return table.narrator.headline
        is_news = table.advice is None and table.is_deciding and not table.arrangement.has_laid_out
        return table.autopilot.interruption if is_news else ""

    @property
    def laid_out(self) -> prompts.LaidOut:
        table = self._table
        payment, zones = table.payment_judgement(), range(len(table.arrangement.zones))
        return prompts.LaidOut(
            exchange=any(table.zone_judgement(zone).is_complete for zone in zones),
            money=payment is not None,
            enough_money=payment is not None and payment.is_complete,
        )

    @property
    def passing_text(self) -> str:
        table = self._table
        match table.frame.events:
            case [*_, Drew(_, Deck.PLAYING, _, cards)] if cards:
                return translate("Guidance", "Drawn: {cards}. Nothing to play yet.").format(
                    cards=words.card_names(cards)
                )
        return translate("Guidance", "Nothing more to play this turn.")
