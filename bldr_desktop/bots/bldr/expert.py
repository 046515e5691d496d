"""`expert`: searches its turn, and lets a learned network judge where each plan ends."""

from math import inf

from bldr_desktop.bots.bldr.hand_values import choices, winning_moves
from bldr_desktop.bots.bldr.measures import PlanMeasurer
from bldr_desktop.bots.bldr.network import log_odds
from bldr_desktop.bots.bldr.perk_plans import as_rated
from bldr_desktop.bots.bldr.plan import Plan, standing
from bldr_desktop.bots.bldr.plans import plans
from bldr_desktop.bots.bldr.prospects import spare_cards
from bldr_desktop.rules.bldr.moves import Exchange, Move, Use
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase

COIN = 0.12
"""What a season's coin adds to a plan's rating."""
_NO_GAIN, _SMALL_GAIN = 0.005, 0.05


class ExpertBot:
    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        return best_plan(view)[1].moves[0]


def best_plan(view: View) -> tuple[float, Plan]:
    """The log-odds of winning, and the plan that has them."""
    if view.phase is not Phase.DRAW and (win := winning_moves(view)):
        return inf, standing(view)._replace(moves=win)
    return max(rated_plans(view), key=lambda rated: rated[0])


def rated_plans(view: View) -> list[tuple[float, Plan]]:
    return with_ratings(view, plans(view, spare_cards(view)))


def with_ratings(view: View, found: list[Plan]) -> list[tuple[float, Plan]]:
    measurer = PlanMeasurer(view)
    if not view.rules.perks:
        return list(zip(log_odds([measurer.measures(plan) for plan in found]), found, strict=True))
    uses = [plan for plan in found if plan.moves and isinstance(plan.moves[0], Use)]
    others = [plan for plan in found if plan not in uses] if uses else found
    # In the middle of a turn, the network only knows plans that draw an action card. So a use of a perk is
    # measured against doing nothing, with one such card added to both.
    drawing = [plan._replace(coming=plan.coming + 1) for plan in (*uses, standing(view))] if uses else []
    ends = [*others, *drawing]
    ratings = log_odds([measurer.measures(as_rated(view, plan)) for plan in ends])
    ratings = [rating + COIN * plan.coins for rating, plan in zip(ratings, ends, strict=True)]
    rated = list(zip(ratings, others, strict=False))
    best, otherwise = max(rated, key=lambda one: one[0])
    for rating, use in zip(ratings[len(others) :], uses, strict=False):
        rated.append((best + _gain_by_going_first(view, use, otherwise, rating - ratings[-1]), use))
    return rated


def _gain_by_going_first(view: View, use: Plan, otherwise: Plan, gain: float) -> float:
    """A perk can still be used after an exchange, and then has more action cards to choose from."""
    if not isinstance(otherwise.moves[0], Exchange):
        return gain - _NO_GAIN
    return gain - _SMALL_GAIN if use.fresh or use.playing != view.own.playing else min(gain, 0) - _NO_GAIN


def rate(view: View, plan: Plan) -> float:
    return with_ratings(view, [plan])[0][0]
