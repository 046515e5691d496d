"""The search over a turn: each choice, followed up to the next hidden card or the end of the turn."""

from collections.abc import Iterator
from typing import NamedTuple

from bldr_desktop.bots.bldr.hand_values import moves_of, payments_by_waste, reward, rivals, unbuilt, without
from bldr_desktop.bots.bldr.normal import LEAST_USEFUL_FIRST
from bldr_desktop.rules.bldr.cards import POLICE_TO_STOP, Card, Cards, in_order, total
from bldr_desktop.rules.bldr.moves import (
    Allow,
    Attack,
    Block,
    Buy,
    Discard,
    End,
    Exchange,
    Move,
    Rob,
    Take,
    Wreck,
)
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase

PAYMENTS_TRIED = 3
_DISCARD_ORDERS = (
    LEAST_USEFUL_FIRST,
    (Card.M0, Card.POLICE, *LEAST_USEFUL_FIRST),
    (Card.M0, Card.BALL, Card.ROBBER, Card.POLICE, *LEAST_USEFUL_FIRST),
)


class Plan(NamedTuple):
    """Some moves, and where they leave the seat before any hidden card is turned."""

    moves: tuple[Move, ...]
    playing: Cards
    action: Cards
    built: tuple[int, ...]
    turn: int
    """Whose turn it then is, counted from this seat."""
    drawn: bool
    """Whether that turn's card has been drawn."""
    coming: int = 0
    """Action cards about to be drawn."""
    attack: Attack | None = None
    robbed: bool = False


def standing(view: View) -> Plan:
    """The plan of no moves: the seat as it stands."""
    own, turn = view.own, (view.turn - (view.seat or 0)) % len(view.seats)
    return Plan((), own.playing, own.action, own.built, turn, view.phase is not Phase.DRAW)


def plans(view: View, spare: Cards) -> list[Plan]:
    """`spare` are the playing cards to discard if the hand stays over the limit.

    A purchase never gains by coming before an exchange or an attack, so it only leads to the turn's end.
    """
    now = standing(view)
    if view.attack is not None:
        return [_answer(now, view.attack, move) for move in view.legal_moves]
    if view.phase is Phase.TAKE:
        return list(_endings_with(view, _taking(view, now, view.free_pieces), spare))
    if view.phase is Phase.DRAW:
        return [now._replace(moves=view.legal_moves)]
    return [
        *(_exchanging(view, now, move) for move in moves_of(view, Exchange)),
        *(attacking(now, attack, spare) for attack in _attacks(view)),
        *_endings_with(view, now, spare),
    ]


def _answer(now: Plan, attack: Attack, move: Move) -> Plan:
    if isinstance(move, Block):
        police = (Card.POLICE,) * POLICE_TO_STOP[attack.card]
        return now._replace(moves=(move,), action=without(now.action, police))
    if isinstance(attack, Wreck):
        return now._replace(moves=(Allow(),), built=tuple(set(now.built) - {attack.piece}))
    return now._replace(moves=(Allow(),), robbed=True)


def _exchanging(view: View, now: Plan, move: Exchange) -> Plan:
    paid = reward(move.cards)
    coming = min(paid.action_cards, view.action_cards_left)
    plan = now._replace(moves=(move,), playing=without(now.playing, move.cards), coming=coming)
    return _taking(view, plan, paid.pieces) if paid.pieces else plan


def _taking(view: View, now: Plan, count: int) -> Plan:
    pieces = unbuilt(view.setup, now.built)[:count]
    return now._replace(moves=(*now.moves, *map(Take, pieces)), built=(*now.built, *pieces))


def _attacks(view: View) -> Iterator[Attack]:
    for seat in rivals(view):
        rival = view.seats[seat]
        if Card.ROBBER in view.own.action and rival.action_count:
            yield Rob(seat)
        if Card.BALL in view.own.action and rival.built:
            yield Wreck(seat, max(rival.built, key=view.setup.price))


def attacking(now: Plan, attack: Attack, spare: Cards) -> Plan:
    playing, action = without(now.playing, spare), without(now.action, (attack.card,))
    return now._replace(moves=(attack,), playing=playing, action=action, attack=attack)


def _endings_with(view: View, now: Plan, spare: Cards) -> Iterator[Plan]:
    ended = now._replace(playing=without(now.playing, spare), turn=1, drawn=False)
    return _endings(view, ended, unbuilt(view.setup, now.built), (*map(Discard, spare), End()))


def _endings(view: View, now: Plan, pieces: list[int], last: tuple[Move, ...]) -> Iterator[Plan]:
    if (excess := len(now.action) - view.setup.hand_limit) > 0:
        ways = (in_order(sorted(now.action, key=order.index)[:excess]) for order in _DISCARD_ORDERS)
        for dropped in dict.fromkeys(ways):
            moves = (*now.moves, *map(Discard, dropped), *last)
            yield now._replace(moves=moves, action=without(now.action, dropped))
    else:
        yield now._replace(moves=now.moves + last)
    funds = total(now.action)
    for place, piece in enumerate(pieces):
        if funds >= view.setup.price(piece):
            for money in payments_by_waste(view.setup, now.action, piece)[:PAYMENTS_TRIED]:
                bought = now._replace(
                    moves=(*now.moves, Buy(piece, money)),
                    action=without(now.action, money),
                    built=(*now.built, piece),
                )
                yield from _endings(view, bought, pieces[place + 1 :], last)
