"""The search over a turn: each choice, followed up to the next hidden card or the end of the turn."""

from collections.abc import Iterator
from functools import partial

from bldr_desktop.bots.bldr.hand_values import moves_of, payments_by_waste, rivals, unbuilt
from bldr_desktop.bots.bldr.normal import LEAST_USEFUL_FIRST
from bldr_desktop.bots.bldr.perk_plans import exchanges_worth_rating, reacting, uses_worth_rating
from bldr_desktop.bots.bldr.plan import Plan, standing
from bldr_desktop.rules.bldr.cards import Card, Cards, in_order, total, without
from bldr_desktop.rules.bldr.exchange import Valid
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
from bldr_desktop.rules.bldr.perks.perk import Lay
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase

PAYMENTS_TRIED = 3
_DISCARD_ORDERS = (
    LEAST_USEFUL_FIRST,
    (Card.M0, Card.POLICE, *LEAST_USEFUL_FIRST),
    (Card.M0, Card.BALL, Card.ROBBER, Card.POLICE, *LEAST_USEFUL_FIRST),
)


def plans(view: View, spare: Cards) -> list[Plan]:
    """`spare` are the playing cards to discard if the hand stays over the limit.

    A purchase never gains by coming before an exchange or an attack, so it only leads to the turn's end.
    """
    now = standing(view)
    if view.attack is not None:
        return [_answer(view, now, view.attack, move) for move in view.legal_moves]
    if view.phase is Phase.TAKE:
        return list(_endings_with(view, _taking(view, now, view.free_pieces), spare))
    if view.phase is Phase.DRAW:
        return [now._replace(moves=view.legal_moves)]
    exchanging = partial(_exchanging, view, now)
    if view.rules.perks:
        found = [*uses_worth_rating(view, now), *exchanges_worth_rating(view, exchanging)]
    else:
        found = list(map(exchanging, moves_of(view, Exchange)))
    return [
        *found,
        *(attacking(now, attack, spare) for attack in _attacks(view)),
        *_endings_with(view, now, spare),
    ]


def _answer(view: View, now: Plan, attack: Attack, move: Move) -> Plan:
    if isinstance(move, Block):
        police = (Card.POLICE,) * view.rules.police_to_stop(attack.card)
        blocked = now._replace(moves=(move,), action=without(now.action, police))
        return reacting(view, blocked, lambda perk, _: perk.on_block())
    if isinstance(attack, Wreck):
        return now._replace(moves=(Allow(),), built=tuple(set(now.built) - {attack.piece}))
    return now._replace(moves=(Allow(),), robbed=True)


def _exchanging(view: View, now: Plan, move: Exchange) -> Plan:
    reading = view.judge(move.cards)
    assert isinstance(reading, Valid)
    paid, lay = reading.reward, Lay(reading.kind, reading.ranks)
    coming = min(paid.action_cards, view.action_cards_left)
    plan = now._replace(moves=(move,), playing=without(now.playing, move.cards), coming=coming)
    if view.rules.perks:
        plan = reacting(view, plan, lambda perk, moment: perk.on_exchange(moment, lay, move.cards))
    return _taking(view, plan, paid.pieces) if paid.pieces else plan


def _taking(view: View, now: Plan, count: int) -> Plan:
    pieces = unbuilt(view.rules, now.built)[:count]
    return now._replace(moves=(*now.moves, *map(Take, pieces)), built=(*now.built, *pieces))


def _attacks(view: View) -> Iterator[Attack]:
    for seat in rivals(view):
        rival = view.seats[seat]
        if Card.ROBBER in view.own.action and rival.action_count:
            yield Rob(seat)
        if Card.BALL in view.own.action and rival.built:
            yield Wreck(seat, max(rival.built, key=view.setup.rules(seat).price))


def attacking(now: Plan, attack: Attack, spare: Cards) -> Plan:
    playing, action = without(now.playing, spare), without(now.action, (attack.card,))
    return now._replace(moves=(attack,), playing=playing, action=action, attack=attack)


def _endings_with(view: View, now: Plan, spare: Cards) -> Iterator[Plan]:
    ended = now._replace(playing=without(now.playing, spare), turn=1, drawn=False)
    return _endings(view, ended, unbuilt(view.rules, now.built), (*map(Discard, spare), End()))


def _endings(view: View, now: Plan, pieces: list[int], last: tuple[Move, ...]) -> Iterator[Plan]:
    if (excess := len(now.action) - view.rules.hand_limit) > 0:
        ways = (in_order(sorted(now.action, key=order.index)[:excess]) for order in _DISCARD_ORDERS)
        for dropped in dict.fromkeys(ways):
            moves = (*now.moves, *map(Discard, dropped), *last)
            yield now._replace(moves=moves, action=without(now.action, dropped))
    else:
        yield now._replace(moves=now.moves + last)
    funds = total(now.action)
    for place, piece in enumerate(pieces):
        if funds >= view.rules.price(piece):
            for money in payments_by_waste(view.rules, now.action, piece)[:PAYMENTS_TRIED]:
                bought = now._replace(
                    moves=(*now.moves, Buy(piece, money)),
                    action=without(now.action, money),
                    built=(*now.built, piece),
                )
                if view.rules.perks:
                    bought = _after_paying(view, bought, total(money) - view.rules.price(piece))
                yield from _endings(view, bought, pieces[place + 1 :], last)


def _after_paying(view: View, plan: Plan, overpaid: int) -> Plan:
    return reacting(view, plan, lambda perk, _: perk.on_build(overpaid))
