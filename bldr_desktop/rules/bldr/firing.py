"""Carries out what perks do during a move, and reports each as an event."""

from collections.abc import Callable

from bldr_desktop.rules.bldr.cards import Cards, Deck, total
from bldr_desktop.rules.bldr.events import PerkFired
from bldr_desktop.rules.bldr.exchange import Valid, judge
from bldr_desktop.rules.bldr.moves import Use
from bldr_desktop.rules.bldr.perk_use import active_perk, after_acting, is_ready, moment_of
from bldr_desktop.rules.bldr.perks.perk import Effect, Moment, Perk, Terms
from bldr_desktop.rules.bldr.seat_rules import Bonuses
from bldr_desktop.rules.bldr.table import Table


def use(table: Table, move: Use) -> None:
    perk = active_perk(table.before, move.perk)
    assert perk is not None
    effect = perk.effect(moment_of(table.before, table.turn), move.card, move.wanted)
    _carry_out(table, table.turn, perk, effect._replace(lose=(move.card, *effect.lose)))


def react(table: Table, seat: int, ask: Callable[[Perk, Moment], Effect | None]) -> None:
    """Ask each of the seat's perks what it does about something that has just happened."""
    state = None
    for perk in table.setup.rules(seat).perks:
        if state is None:
            moment = moment_of(state := table.state(), seat)
        if (effect := ask(perk, moment)) is not None and is_ready(state, seat, perk):
            _carry_out(table, seat, perk, effect)
            state = None


def credit(table: Table, seat: int, measure: Callable[[Terms], int], unit: str | None = None) -> None:
    """Report each perk that changed this measure of the seat's terms. `unit` is a field of the event."""
    for perk, share in table.setup.rules(seat).shares(measure):
        table.events.append(PerkFired(seat, perk.id, **{unit: share} if unit else {}))


def credit_exchange(table: Table, cards: Cards, bonuses: Bonuses) -> None:
    """First the perks that made the cards an exchange, then those that changed what it pays."""

    def worth(terms: Terms) -> int:
        verdict = judge(cards, terms.shapes)
        return verdict.reward.worth if isinstance(verdict, Valid) else 0

    credit(table, table.turn, worth, "action_cards")
    for perk, bonus in bonuses:
        table.events.append(PerkFired(table.turn, perk.id, bonus.action_cards, pieces=bonus.pieces))


def _carry_out(table: Table, seat: int, perk: Perk, effect: Effect) -> None:
    table.usage = after_acting(table.usage, seat, perk)
    taken = () if effect.take is None else (effect.take,)
    gained = {deck: sum(card.deck is deck for card in taken) for deck in Deck}
    table.events.append(
        PerkFired(
            seat,
            perk.id,
            action_cards=effect.action_cards + gained[Deck.ACTION],
            playing_cards=effect.playing_cards + gained[Deck.PLAYING],
            millions=-total(effect.lose) if perk.drawback else 0,
            coins=effect.coins,
        )
    )
    for card in effect.lose:
        table.discard(seat, card)
    if effect.take is not None:
        table.fetch(seat, effect.take, effect.from_pile)
    for deck, count in ((Deck.PLAYING, effect.playing_cards), (Deck.ACTION, effect.action_cards)):
        if count:
            table.draw(seat, deck, count)
