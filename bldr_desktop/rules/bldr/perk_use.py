"""When a perk may act, and the moves that active perks offer."""

from typing import Protocol

from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.rules.bldr.moves import Use
from bldr_desktop.rules.bldr.perks.perk import ActivePerk, Moment, Perk, Sale
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.bldr.setup import Setup
from bldr_desktop.rules.bldr.state import State, Usage


class Public(Protocol):
    """What a state and every view of it share."""

    @property
    def setup(self) -> Setup: ...
    @property
    def turn(self) -> int: ...
    @property
    def round(self) -> int: ...
    @property
    def usage(self) -> Usage: ...


def uses_left(usage: Usage, seat: int, perk: Perk) -> int | None:
    most = perk.uses_a_game
    return None if most is None else max(most - usage.this_game.count((seat, perk.id)), 0)


def is_ready(table: Public, seat: int, perk: Perk) -> bool:
    if (seat, perk.id) in table.usage.this_turn or uses_left(table.usage, seat, perk) == 0:
        return False
    return not perk.active or table.round % table.setup.rules(seat).active_every == 0


def after_acting(usage: Usage, seat: int, perk: Perk) -> Usage:
    use = ((seat, perk.id),)
    this_game = usage.this_game if perk.uses_a_game is None else tuple(sorted(usage.this_game + use))
    return Usage(this_game, tuple(sorted(usage.this_turn + use)), usage.exchanges)


def sale_at(usage: Usage, hand: Cards) -> Sale:
    """For an exchange that the seat whose turn it is makes now, from this hand."""
    return Sale(len(hand), usage.exchanges, tuple(perk for _, perk in usage.this_turn))


def moment_of(state: State, seat: int) -> Moment:
    rules, hands, playing = state.setup.rules(seat), state.seats[seat], state.playing
    discards, top = (playing.discard, state.action.discard), playing.draw[: rules.cards_seen]
    return Moment(rules, state.round, hands.playing, hands.action, *discards, top)


def uses(state: State) -> list[Use]:
    """Those of the seat whose turn it is."""
    moment = moment_of(state, state.turn)
    return [
        Use(perk.id, card, wanted)
        for perk in state.setup.perks[state.turn]
        if isinstance(perk, ActivePerk) and is_ready(state, state.turn, perk)
        for card in dict.fromkeys(moment.playing + moment.action)
        for wanted in perk.wants(moment, card)
    ]


def active_perk(table: Public, name: str) -> ActivePerk | None:
    """Among those of the seat whose turn it is."""
    held = (perk for perk in table.setup.perks[table.turn] if perk.id == name)
    return next((perk for perk in held if isinstance(perk, ActivePerk)), None)


def use_fault(table: Public, moment: Moment, use: Use) -> Reason | None:
    if (perk := active_perk(table, use.perk)) is None:
        return Reason.NO_SUCH_PERK
    if not is_ready(table, table.turn, perk):
        return Reason.PERK_SPENT
    return None if use.wanted in perk.wants(moment, use.card) else Reason.PERK_REFUSES
