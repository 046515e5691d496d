"""What a rival may like, dislike or overlook about a plan. resources/rivals/bldr.json uses these names."""

from collections.abc import Callable
from functools import lru_cache

from bldr_desktop.bots.bldr.hand_values import waste
from bldr_desktop.bots.bldr.plan import Plan
from bldr_desktop.rules.bldr.cards import RANKS, Card, Cards
from bldr_desktop.rules.bldr.exchange import LONGEST, Kind
from bldr_desktop.rules.bldr.moves import Buy, Exchange, Rob
from bldr_desktop.rules.bldr.seat_view import View

LONG_RUN = 5
MUCH_WASTE = 30
"""The most, in millions, that a careless player overpays."""


def exchanged(plan: Plan) -> Cards:
    """The cards that the plan begins by exchanging, if any."""
    return plan.moves[0].cards if isinstance(plan.moves[0], Exchange) else ()


def run_length(view: View, cards: Cards) -> int:
    """0 unless these cards are exchanged as a run."""
    return len(cards) if cards and view.rules.reading(cards).kind is Kind.RUN else 0


def owes_an_attack(view: View, seat: int) -> bool:
    """Whether the last attack between the viewer and that seat came from that seat."""
    for past in reversed(view.past_attacks):
        if {past.attacker, past.attack.target} == {view.seat, seat}:
            return past.attacker == seat
    return False


def _purchases(plan: Plan) -> int:
    return sum(isinstance(move, Buy) for move in plan.moves)


def _change_lost(view: View, plan: Plan) -> int:
    """In tens of millions. A payment that wastes much is no liking of anyone's."""
    wastes = [waste(view.rules, move) for move in plan.moves if isinstance(move, Buy)]
    return sum(wastes) // 10 if max(wastes, default=0) <= MUCH_WASTE else 0


def _has_room(view: View) -> bool:
    return len(view.own.action) <= view.rules.hand_limit


@lru_cache(maxsize=256)
def _towards_a_run(hand: Cards) -> int:
    """The most cards of the hand that fit into one longest run."""
    ranks = set(hand) & set(RANKS)
    fitting = max((sum(low <= rank < low + LONGEST for rank in ranks) for low in ranks), default=0)
    return min(fitting + hand.count(Card.WILD), LONGEST)


def _run_cards_lost(view: View, plan: Plan) -> int:
    if run_length(view, exchanged(plan)) >= LONG_RUN:
        return 0
    return _towards_a_run(view.own.playing) - _towards_a_run(plan.playing)


TRAITS: dict[str, Callable[[View, Plan], int]] = {
    "set": lambda view, plan: bool(exchanged(plan)) and not run_length(view, exchanged(plan)),
    "run": lambda view, plan: run_length(view, exchanged(plan)) > 0,
    "long_run": lambda view, plan: run_length(view, exchanged(plan)) >= LONG_RUN,
    "run_cards_lost": _run_cards_lost,
    "purchases": lambda _, plan: _purchases(plan),
    "purchases_with_room": lambda view, plan: _purchases(plan) * _has_room(view),
    "change_lost": _change_lost,
    "attack": lambda _, plan: plan.attack is not None,
    "robbery": lambda _, plan: isinstance(plan.attack, Rob),
    "payback": lambda view, plan: plan.attack is not None and owes_an_attack(view, plan.attack.target),
    "attack_cards_kept": lambda _, plan: plan.action.count(Card.ROBBER) + plan.action.count(Card.BALL),
}
"""How much of each trait a plan has."""
