"""Lists the legal moves. `faults.py` tests a single one."""

from functools import lru_cache

from bldr_desktop.rules.bldr.cards import PIECES, Card, Cards, total
from bldr_desktop.rules.bldr.exchange import Shapes, exchanges_in
from bldr_desktop.rules.bldr.moves import (
    Allow,
    Block,
    Buy,
    Discard,
    Draw,
    End,
    Exchange,
    Move,
    Rob,
    Take,
    Wreck,
)
from bldr_desktop.rules.bldr.payment import payments_in
from bldr_desktop.rules.bldr.perk_use import uses
from bldr_desktop.rules.bldr.state import Phase, State

_ONLY_DRAW, _END = (Draw(),), End()


def legal_moves(state: State) -> tuple[Move, ...]:
    """Each distinct move once, in canonical order; empty when the game is over."""
    seat = state.seats[state.to_move]
    if state.phase is Phase.PLAY:
        return _plays(state)
    if state.phase is Phase.DRAW:
        return _ONLY_DRAW
    if state.phase is Phase.TAKE:
        return tuple(Take(piece) for piece in PIECES if piece not in seat.built)
    if state.attack is not None:
        needed = state.setup.rules(state.to_move).police_to_stop(state.attack.card)
        return (Block(), Allow()) if seat.action.count(Card.POLICE) >= needed else (Allow(),)
    return ()


def _plays(state: State) -> tuple[Move, ...]:
    seat, rules = state.seats[state.turn], state.setup.rules(state.turn)
    moves: list[Move] = [*_exchanges(seat.playing, rules.shapes)]
    if seat.action:
        moves += _purchases(seat.action, seat.built, rules.prices, rules.exact_payment)
    if Card.ROBBER in seat.action:
        moves += [Rob(at) for at, other in enumerate(state.seats) if at != state.turn and other.action]
    if Card.BALL in seat.action:
        moves += [Wreck(at, piece) for at, other in enumerate(state.seats) for piece in other.built]
    if rules.perks:
        moves += uses(state)
    if len(seat.playing) <= rules.hand_limit >= len(seat.action):
        return (*moves, _END)
    too_large = (hand for hand in (seat.playing, seat.action) if len(hand) > rules.hand_limit)
    return (*moves, *(Discard(card) for hand in too_large for card in dict.fromkeys(hand)))


_exchange_of = lru_cache(maxsize=2048)(Exchange)


@lru_cache(maxsize=1024)
def _exchanges(hand: Cards, shapes: Shapes) -> tuple[Exchange, ...]:
    return tuple(map(_exchange_of, exchanges_in(hand, shapes)))


@lru_cache(maxsize=1024)
def _purchases(hand: Cards, built: tuple[int, ...], prices: tuple[int, ...], exact: bool) -> tuple[Buy, ...]:
    funds = total(hand)
    return tuple(
        Buy(piece, money)
        for piece, price in zip(PIECES, prices, strict=True)
        if price <= funds and piece not in built
        for money in payments_in(hand, price, exact)
    )
