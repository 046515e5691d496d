"""What a seat's perks add to its plans. It goes by their effects, so most perks need nothing here."""

from collections.abc import Callable, Iterable, Iterator

from bldr_desktop.bots.bldr.hand_values import moves_of, owed, reward_now, rivals
from bldr_desktop.bots.bldr.hand_worth import ACTION_CARD, hand_worth
from bldr_desktop.bots.bldr.plan import Plan
from bldr_desktop.bots.bldr.tracker import unseen
from bldr_desktop.rules.bldr.cards import MILLIONS, Card, Cards, Deck, in_order, total, without
from bldr_desktop.rules.bldr.moves import Exchange, Use
from bldr_desktop.rules.bldr.perk_use import sale_at
from bldr_desktop.rules.bldr.perks.actives import BigDay, Delivery, LostAndFound, MagicHat
from bldr_desktop.rules.bldr.perks.perk import ActivePerk, Effect, Moment, Perk, Sale
from bldr_desktop.rules.bldr.seat_view import View

EXCHANGES_SKIMMED = 24
EXCHANGES_RATED = 6
USES_RATED = 2
"""For each perk."""
COIN = 0.5
"""What a season's coin is worth, in action cards."""

_WORTH_WAITING_FOR = {BigDay: 4.5, Delivery: 3.2, LostAndFound: 2.4, MagicHat: 0.9}
"""What a use must gain, in action cards, while there is time for a better chance to spend it."""
_CLEAR_LOSS = 0.5
_CARDS_OF_TIME = 9
"""Nobody has that time once a seat is fewer action cards than this from winning."""
_IN_ACTION_CARDS = {
    **{card: value / ACTION_CARD for card, value in MILLIONS.items()},
    **{Card.ROBBER: 1.6, Card.BALL: 1.4, Card.POLICE: 0.7},
}
_DRAWN = 1.2
"""An action card yet to be drawn, which may be one of the last three."""
_PUT_OFF = 0.3
"""What an exchange loses by waiting for a turn in which it pays in full."""


def reacting(view: View, plan: Plan, ask: Callable[[Perk, Moment], Effect | None]) -> Plan:
    """The plan once each ready perk has answered what it did last."""
    moment = _moment(view, plan)
    for perk in view.rules.perks:
        if (effect := ask(perk, moment)) and perk.id not in plan.used and view.is_ready(view.to_move, perk):
            plan = _with_effect(view, plan, perk, effect)
    return plan


def as_rated(view: View, plan: Plan) -> Plan:
    """With what the seat's perks will make of the hand that it keeps, in a form that the network knows."""
    # It only knows cards to come as the pay of an exchange. Any others stand as money of average worth.
    paid = plan.coming if plan.turn == 0 and plan.attack is None else 0
    moment = _moment(view, plan)
    for perk in view.rules.perks:
        if perk.uses_a_game is None and (effect := perk.on_turn(moment)) and effect.take is None:
            plan = _with_effect(view, plan, perk, effect)
    if plan.coming == paid:
        return plan
    return plan._replace(coming=paid, action=in_order(plan.action + (Card.M30,) * (plan.coming - paid)))


def exchanges_worth_rating(view: View, planned: Callable[[Exchange], Plan]) -> list[Plan]:
    """Perks can make a hand hold hundreds of exchanges, so rough sums pick those for the network."""
    moves, rules = moves_of(view, Exchange), view.rules
    if any(perk.drawback for perk in rules.perks):
        moves = [move for move in moves if reward_now(view, move.cards).worth]
    if len(moves) <= EXCHANGES_RATED:
        return list(map(planned, moves))
    if len(moves) > EXCHANGES_SKIMMED:
        worth, hand = hand_worth(rules), view.own.playing
        sale, wilds = sale_at(view.usage, hand), rules.shapes.wilds

        def surplus(move: Exchange) -> float:
            spent = len(move.cards) + sum(card in wilds for card in move.cards)
            return rules.payout(move.cards, sale)[0].reward.worth - worth.usual_yield * spent

        moves = sorted(moves, key=surplus, reverse=True)[:EXCHANGES_SKIMMED]
    found = sorted(map(planned, moves), key=lambda plan: -rough_worth(view, plan))
    # At the end of a game, what is left in the hand no longer counts.
    richest = max(found, key=lambda plan: (len(plan.built), plan.coming))
    return list(dict.fromkeys([*found[: EXCHANGES_RATED - 1], richest]))


def uses_worth_rating(view: View, now: Plan) -> Iterator[Plan]:
    if not (moves := moves_of(view, Use)):
        return
    actives = [perk for perk in view.rules.perks if isinstance(perk, ActivePerk)]
    moment, standing = view.moment, rough_worth(view, now)
    for perk in actives:
        found = [_using(view, now, moment, perk, move) for move in moves if move.perk == perk.id]
        found += [longer for plan in found for longer in _passing_on(view, plan, now, actives)]
        gains = [(rough_worth(view, plan) - standing, plan) for plan in found]
        wanted = _WORTH_WAITING_FOR.get(type(perk))
        least = -_CLEAR_LOSS if wanted is None else wanted * time_left(view)
        gains.sort(key=lambda gain: -gain[0])
        yield from (plan for gain, plan in gains[:USES_RATED] if gain > least)


def playing_worth(view: View, plan: Plan) -> tuple[float, float]:
    """The cash of the plan's playing cards, and what waiting adds to that."""
    worth = hand_worth(view.rules)
    whole, cash, exchanges = worth.split(plan.playing)
    timing = _timing(view, plan, exchanges) if exchanges else 0
    fresh = plan.fresh * worth.fresh_card
    return cash + timing + fresh * 0.7, whole - cash + fresh * 0.3


def rough_worth(view: View, plan: Plan) -> float:
    """All that the plan leaves the seat with, in action cards."""
    held = sum(map(_IN_ACTION_CARDS.__getitem__, plan.action)) + plan.coming * _DRAWN + plan.coins * COIN
    return held + hand_worth(view.rules).piece * _DRAWN * len(plan.built) + sum(playing_worth(view, plan))


def _timing(view: View, plan: Plan, exchanges: Iterable[Cards]) -> float:
    """What the exchanges gain from perks that depend on when they are made, at the better of two times."""
    rules = view.rules
    if not (timed := [perk for perk in rules.perks if perk.timed]):
        return 0
    in_turn = sorted(exchanges, key=len)

    def gain(held: int, earlier: int, used: tuple[str, ...]) -> float:
        gained = 0.0
        for place, cards in enumerate(in_turn):
            paid = rules.payout(cards, Sale(held, earlier + place, used))[0].reward.worth
            gained += max(paid - rules.reading(cards).reward.worth, -_PUT_OFF)
            held -= len(cards)
        return gained

    # The next draw may well bring an exchange that goes before these.
    held = len(plan.playing) + plan.fresh
    later = (gain(held + rules.draw, 0, ()) + gain(held + rules.draw, 1, ())) / 2
    if plan.turn or not plan.drawn:
        return later
    made = view.usage.exchanges + sum(isinstance(move, Exchange) for move in plan.moves)
    acted = (*sale_at(view.usage, ()).used, *plan.used)
    return max(later, gain(held, made, tuple(perk.id for perk in timed if perk.id in acted)) - _PUT_OFF)


def _using(view: View, plan: Plan, moment: Moment, perk: ActivePerk, move: Use) -> Plan:
    effect = perk.effect(moment, move.card, move.wanted)._replace(lose=(move.card,))
    return _with_effect(view, plan._replace(moves=(*plan.moves, move)), perk, effect)


def _passing_on(view: View, plan: Plan, before: Plan, actives: list[ActivePerk]) -> Iterator[Plan]:
    """An action card that one perk fetched may be just what another takes."""
    if plan.action is before.action:
        return
    moment = _moment(view, plan)
    for card in set(plan.action) - set(before.action):
        for perk in actives:
            if perk.id not in plan.used and perk.uses_a_game is None and view.is_ready(view.to_move, perk):
                for wanted in perk.wants(moment, card):
                    yield _using(view, plan, moment, perk, Use(perk.id, card, wanted))


def _with_effect(view: View, plan: Plan, perk: Perk, effect: Effect) -> Plan:
    playing, action = plan.playing, plan.action
    fresh, coming = plan.fresh + effect.playing_cards, plan.coming + effect.action_cards
    for card in effect.lose:
        if card <= Card.WILD:
            playing = without(playing, (card,))
        else:
            action = without(action, (card,))
    if (taken := effect.take) is not None:
        is_there = _is_in_the_piles(view, plan, taken)
        if taken <= Card.WILD:
            playing, fresh = (in_order((*playing, taken)), fresh) if is_there else (playing, fresh + 1)
        else:
            action, coming = (in_order((*action, taken)), coming) if is_there else (action, coming + 1)
    coins, used = plan.coins + effect.coins, (*plan.used, perk.id)
    return plan._replace(playing=playing, action=action, fresh=fresh, coming=coming, coins=coins, used=used)


def _is_in_the_piles(view: View, plan: Plan, card: Card) -> bool:
    """More likely than not."""
    if card in view.playing_discard or card in view.action_discard or card in view.playing_top:
        return True
    if any(isinstance(move, Exchange) and card in move.cards for move in plan.moves):
        return True
    if card.deck is Deck.PLAYING:
        copies, pile = view.setup.playing_deck.count(card) - view.own.playing.count(card), view.playing_pile
        in_hands = sum(view.seats[seat].playing_count for seat in rivals(view))
    else:
        copies, pile = unseen(view, Deck.ACTION)[card], view.action_pile
        in_hands = sum(view.seats[seat].action_count - len(view.seats[seat].action) for seat in rivals(view))
    return bool((in_hands / max(in_hands + pile, 1)) ** copies < 0.5 and pile)


def _moment(view: View, plan: Plan) -> Moment:
    discards = view.playing_discard, view.action_discard
    return Moment(view.rules, view.round, plan.playing, plan.action, *discards, view.playing_top)


def time_left(view: View) -> float:
    """From 1, early in a game, to 0 as any seat is about to win."""
    gaps = []
    for place, seat in enumerate(view.seats):
        money = total(seat.action) + (seat.action_count - len(seat.action)) * ACTION_CARD
        gaps.append(
            (owed(view.setup.rules(place), seat.built) - money) / ACTION_CARD - seat.playing_count / 2
        )
    return min(max(min(gaps) / _CARDS_OF_TIME, 0), 1)
