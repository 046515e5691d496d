"""Lists the legal moves. `faults.py` tests a single one."""

from functools import lru_cache

from bldr_desktop.rules.bldr.cards import PIECES, POLICE_TO_STOP, Card, Cards
from bldr_desktop.rules.bldr.exchange import exchanges_in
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
from bldr_desktop.rules.bldr.state import Phase, State


def legal_moves(state: State) -> tuple[Move, ...]:
    """Each distinct move once, in canonical order; empty when the game is over."""
    seat = state.seats[state.to_move]
    if state.phase is Phase.PLAY:
        return _plays(state)
    if state.phase is Phase.DRAW:
        return (Draw(),)
    if state.phase is Phase.TAKE:
        return tuple(Take(piece) for piece in PIECES if piece not in seat.built)
    if state.attack is not None:
        can_block = seat.action.count(Card.POLICE) >= POLICE_TO_STOP[state.attack.card]
        return (Block(), Allow()) if can_block else (Allow(),)
    return ()


def _plays(state: State) -> tuple[Move, ...]:
    seat, setup = state.seats[state.turn], state.setup
    moves: list[Move] = [*_exchanges(seat.playing)]
    moves += _purchases(seat.action, seat.built, setup.prices, setup.exact_payment)
    if Card.ROBBER in seat.action:
        moves += [Rob(at) for at, other in enumerate(state.seats) if at != state.turn and other.action]
    if Card.BALL in seat.action:
        moves += [Wreck(at, piece) for at, other in enumerate(state.seats) for piece in other.built]
    discards = [
        Discard(card)
        for hand in (seat.playing, seat.action)
        if len(hand) > setup.hand_limit
        for card in dict.fromkeys(hand)
    ]
    return (*moves, *discards) if discards else (*moves, End())


@lru_cache(maxsize=1024)
def _exchanges(hand: Cards) -> tuple[Exchange, ...]:
    return tuple(map(Exchange, exchanges_in(hand)))


@lru_cache(maxsize=1024)
def _purchases(hand: Cards, built: tuple[int, ...], prices: tuple[int, ...], exact: bool) -> tuple[Buy, ...]:
    return tuple(
        Buy(piece, money)
        for piece, price in zip(PIECES, prices, strict=True)
        if piece not in built
        for money in payments_in(hand, price, exact)
    )
