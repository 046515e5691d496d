"""The one bot behind every rival: the expert's ratings, bent by a style and blurred by noise."""

from collections.abc import Mapping
from math import log

from attrs import Factory, frozen

from bldr_desktop.bots.bldr.expert import with_ratings
from bldr_desktop.bots.bldr.hand_values import choices, reward_now, waste, winning_moves
from bldr_desktop.bots.bldr.plan import Plan
from bldr_desktop.bots.bldr.plans import plans
from bldr_desktop.bots.bldr.prospects import spare_cards
from bldr_desktop.bots.bldr.traits import MUCH_WASTE, TRAITS, exchanged
from bldr_desktop.rules.bldr.moves import Buy, Discard, Move
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.chance import mix

PLAUSIBLE = 0.6
"""How far below the best plan noise may reach, in log-odds: at most 15 points of winning chance."""
_STEPS = 1 << 32


@frozen
class RivalBot:
    seed: int = 0
    noise: float = 0
    """How far its ratings stray, in log-odds."""
    overlooks: Mapping[str, float] = Factory(dict)
    """For each trait, the share of turns in which it does not think of plans that have it."""
    likes: Mapping[str, float] = Factory(dict)
    """What each trait adds to a plan's rating."""

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        if win := winning_moves(view):
            return win[0]
        moment = f"{view.turns_played} {len(view.playing_discard)} {len(view.action_discard)}"
        noticed = self._noticed(view, plans(view, spare_cards(view)))
        if len(noticed) == 1:
            return noticed[0].moves[0]
        rated = with_ratings(view, noticed)
        soundest = max(rated, key=lambda one: one[0])[1]
        rated = [
            (rating + sum(liking * TRAITS[trait](view, plan) for trait, liking in self.likes.items()), plan)
            for rating, plan in rated
            if plan is soundest or not _lays_down_part(view, plan, noticed)
        ]
        top, best = max(rated, key=lambda one: one[0])
        if view.attack is not None or not self.noise:
            return best.moves[0]
        close = [(rating, plan) for rating, plan in rated if rating > top - PLAUSIBLE]
        # Gumbel noise picks each plan in proportion to exp(rating / noise).
        felt = [
            (rating - self.noise * log(-log(self._fraction(moment, place))), plan)
            for place, (rating, plan) in enumerate(close)
            if plan is best or not _looks_absurd(view, plan)
        ]
        return max(felt, key=lambda one: one[0])[1].moves[0]

    def _noticed(self, view: View, found: list[Plan]) -> list[Plan]:
        """What it overlooks holds for the whole turn, but it looks properly before it throws a card away."""
        turn = view.turns_played
        missed = [trait for trait, share in self.overlooks.items() if self._fraction(trait, turn) < share]
        noticed = [plan for plan in found if not any(TRAITS[trait](view, plan) for trait in missed)]
        return found if all(map(_discards, noticed)) else noticed

    def _fraction(self, what: str, number: int) -> float:
        return (mix(self.seed, what, number) % _STEPS + 0.5) / _STEPS


def _lays_down_part(view: View, plan: Plan, others: list[Plan]) -> bool:
    """Whether more cards would pay more. That may be a plan, but is never a slip or a liking."""
    if not (cards := exchanged(plan)):
        return False
    paid = reward_now(view, cards).worth
    return any(
        set(cards) <= set(more) and reward_now(view, more).worth > paid for more in map(exchanged, others)
    )


def _looks_absurd(view: View, plan: Plan) -> bool:
    """What nobody does by mistake: exchange for nothing, throw cards away, or overpay by much."""
    if exchanged(plan):
        return not (view.action_cards_left and reward_now(view, exchanged(plan)).worth)
    purchases = (move for move in plan.moves if isinstance(move, Buy))
    return _discards(plan) or any(waste(view.rules, buy) > MUCH_WASTE for buy in purchases)


def _discards(plan: Plan) -> bool:
    return any(isinstance(move, Discard) for move in plan.moves)
