"""Each event as one sentence. It is given only events that the reader may know."""

from collections.abc import Sequence
from typing import assert_never

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.perk_words import perk_name
from bldr_desktop.rules.bldr import events
from bldr_desktop.rules.bldr.cards import Card, Deck, Structure, total
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.moves import Attack, Rob
from bldr_desktop.rules.bldr.perks import perk_named

translate = QCoreApplication.translate


@frozen
class NewsLine:
    seat: int | None
    """Whose colour it has."""
    text: str
    picture: str = ""
    is_heading: bool = False


@frozen
class Wording:
    """Sentences with "you" are written out whole, since most languages change more than the name."""

    names: Sequence[str]
    structures: Sequence[Structure]
    you: int | None

    def name(self, seat: int) -> str:
        return (
            translate("News", "You", "under the player's picture") if seat == self.you else self.names[seat]
        )

    def line(self, event: Event) -> NewsLine:
        match event:
            case events.TurnBegan(seat):
                yours, theirs = translate("News", "Your turn"), translate("News", "{name}’s turn")
                return NewsLine(seat, self._either(seat, yours, theirs), is_heading=True)
            case events.Drew():
                return self._drew(event)
            case events.Reshuffled(Deck.PLAYING):
                return NewsLine(
                    None, translate("News", "The playing discards were shuffled into a new pile.")
                )
            case events.Reshuffled():
                return NewsLine(None, translate("News", "The action discards were shuffled into a new pile."))
            case events.Exchanged(seat, cards):
                yours = translate("News", "You exchanged: {cards}")
                theirs = translate("News", "{name} exchanged: {cards}")
                text = self._either(seat, yours, theirs, cards=words.card_names(cards))
                return NewsLine(seat, text, f"cards/{cards[-1]}")
            case events.Built():
                return self._built(event)
            case events.Attacked(seat, attack):
                return NewsLine(seat, self._attacked(seat, attack), f"cards/{attack.card}")
            case events.Blocked(seat):
                yours = translate("News", "You called the police and stopped it.")
                theirs = translate("News", "{name} called the police and stopped it.")
                return NewsLine(seat, self._either(seat, yours, theirs), f"cards/{Card.POLICE}")
            case events.Robbed():
                return NewsLine(event.thief, self._robbed(event), f"cards/{Card.ROBBER}")
            case events.Wrecked(owner, piece):
                yours = translate("News", "You lost piece {piece}.")
                theirs = translate("News", "{name} lost piece {piece}.")
                return NewsLine(owner, self._either(owner, yours, theirs, piece=piece), f"cards/{Card.BALL}")
            case events.Discarded(seat, card):
                yours = translate("News", "You discarded: {card}")
                theirs = translate("News", "{name} discarded: {card}")
                text = self._either(seat, yours, theirs, card=words.card_name(card))
                return NewsLine(seat, text, f"cards/{card}")
            case events.Recovered(seat, card):
                yours = translate("News", "You took from the piles: {card}")
                theirs = translate("News", "{name} took from the piles: {card}")
                text = self._either(seat, yours, theirs, card=words.card_name(card))
                return NewsLine(seat, text, f"cards/{card}")
            case events.PerkFired():
                return NewsLine(event.seat, self._fired(event), f"perks/{event.perk}")
            case events.Won(seat):
                yours, theirs = translate("News", "You won!"), translate("News", "{name} won!")
                return NewsLine(seat, self._either(seat, yours, theirs), is_heading=True)
        assert_never(event)

    def turned_up(self, seat: int, card: Card) -> NewsLine:
        yours = translate("News", "You turned up {card} in the draw to start.")
        theirs = translate("News", "{name} turned up {card} in the draw to start.")
        return NewsLine(seat, self._either(seat, yours, theirs, card=words.card_name(card)), f"cards/{card}")

    def starts(self, seat: int) -> str:
        return self._either(seat, translate("News", "You go first."), translate("News", "{name} goes first."))

    def only_drew(self, seats: Sequence[int]) -> NewsLine:
        if len(seats) > len(self.names):
            return NewsLine(None, translate("News", "%n turn(s) with only a draw.", "", len(seats)))
        names = words.in_a_row(map(self.name, seats))
        return NewsLine(None, translate("News", "Only drew: {names}").format(names=names))

    def _either(self, seat: int, yours: str, theirs: str, **fields: object) -> str:
        return (yours if seat == self.you else theirs).format(name=self.names[seat], **fields)

    def _drew(self, event: events.Drew) -> NewsLine:
        seat, count = event.seat, event.count
        if event.cards:
            yours, theirs = translate("News", "You drew: {cards}"), translate("News", "{name} drew: {cards}")
            text = self._either(seat, yours, theirs, cards=words.card_names(event.cards))
            return NewsLine(seat, text, f"cards/{event.cards[-1]}")
        if event.deck is Deck.PLAYING:
            yours = translate("News", "You drew %n card(s).", "", count)
            theirs = translate("News", "{name} drew %n card(s).", "", count)
        else:
            yours = translate("News", "You got %n action card(s).", "", count)
            theirs = translate("News", "{name} got %n action card(s).", "", count)
        return NewsLine(seat, self._either(seat, yours, theirs), f"cards/back-{event.deck}")

    def _built(self, event: events.Built) -> NewsLine:
        if event.money:
            yours = translate("News", "You bought piece {piece} for {money}.")
            theirs = translate("News", "{name} bought piece {piece} for {money}.")
        else:
            yours = translate("News", "You took piece {piece} for free.")
            theirs = translate("News", "{name} took piece {piece} for free.")
        seat, paid = event.seat, words.money_text(total(event.money))
        text = self._either(seat, yours, theirs, piece=event.piece, money=paid)
        return NewsLine(seat, text, f"structures/{self.structures[seat]}-card-{event.piece}")

    def _fired(self, event: events.PerkFired) -> str:
        gain = gain_text(event)
        if perk_named(event.perk).active:
            yours, theirs = translate("News", "You used {perk}."), translate("News", "{name} used {perk}.")
        elif gain:
            yours = translate("News", "Your {perk}: {gain}")
            theirs = translate("News", "{name}’s {perk}: {gain}")
        else:
            yours = translate("News", "Your {perk} took effect.")
            theirs = translate("News", "{name}’s {perk} took effect.")
        return self._either(event.seat, yours, theirs, perk=perk_name(event.perk), gain=gain)

    def _attacked(self, seat: int, attack: Attack) -> str:
        target = self.names[attack.target]
        if isinstance(attack, Rob):
            yours = translate("News", "You sent a robber to {target}.")
            theirs = translate("News", "{name} sent a robber to {target}.")
            if attack.target == self.you:
                theirs = translate("News", "{name} sent a robber to you.")
            return self._either(seat, yours, theirs, target=target)
        yours = translate("News", "You swung a wrecking ball at {target}’s piece {piece}.")
        theirs = translate("News", "{name} swung a wrecking ball at {target}’s piece {piece}.")
        if attack.target == self.you:
            yours = translate("News", "You swung a wrecking ball at your own piece {piece}.")
            theirs = translate("News", "{name} swung a wrecking ball at your piece {piece}.")
        return self._either(seat, yours, theirs, target=target, piece=attack.piece)

    def _robbed(self, event: events.Robbed) -> str:
        if event.cards:
            yours = translate("News", "You robbed {target} and took: {cards}")
            theirs = translate("News", "{name} robbed {target} and took: {cards}")
            if event.victim == self.you:
                theirs = translate("News", "{name} robbed you and took: {cards}")
        else:
            yours = theirs = translate("News", "{name} took %n card(s) from {target}.", "", event.count)
        cards = words.card_names(event.cards or ())
        return self._either(event.thief, yours, theirs, target=self.names[event.victim], cards=cards)


def gain_text(event: events.PerkFired) -> str:
    """What a perk earned or cost, such as "+2 action cards"; empty if that cannot be counted."""
    amounts = (
        (event.action_cards, translate("News", "%n action card(s)", "", abs(event.action_cards))),
        (event.playing_cards, translate("News", "%n playing card(s)", "", abs(event.playing_cards))),
        (event.pieces, translate("News", "%n free piece(s)", "", abs(event.pieces))),
        (event.millions, words.money_text(abs(event.millions))),
        (event.coins, translate("News", "%n coin(s)", "", abs(event.coins))),
    )
    return words.in_a_row(("+" if amount > 0 else "−") + text for amount, text in amounts if amount)
