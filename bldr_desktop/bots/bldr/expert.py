"""`expert`: searches its turn, and lets a learned network judge where each plan ends."""

from math import inf

from bldr_desktop.bots.bldr.hand_values import choices, winning_moves
from bldr_desktop.bots.bldr.measures import PlanMeasurer
from bldr_desktop.bots.bldr.network import log_odds
from bldr_desktop.bots.bldr.perk_plans import into_next_turn
from bldr_desktop.bots.bldr.plan import Plan, standing
from bldr_desktop.bots.bldr.plans import plans
from bldr_desktop.bots.bldr.prospects import spare_cards
from bldr_desktop.rules.bldr.moves import Move
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase

COIN = 0.2
"""What a season's coin adds to a plan's rating."""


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
    ends = [into_next_turn(view, plan) for plan in found] if view.rules.perks else found
    ratings = log_odds([measurer.measures(plan) for plan in ends])
    return [(rating + COIN * plan.coins, plan) for rating, plan in zip(ratings, found, strict=True)]


def rate(view: View, plan: Plan) -> float:
    return with_ratings(view, [plan])[0][0]
