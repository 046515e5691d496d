"""When rejecting a card pays, in the expert variant."""

from functools import lru_cache
from statistics import fmean

from bldr_desktop.bots.block_rush.skill import Skill
from bldr_desktop.rules.block_rush import View
from bldr_desktop.rules.block_rush.cards import Card

TIME_SPREAD = 0.2
"""A card seldom takes more than this share above or below its usual time."""


def rejecting_pays(view: View, card: Card, skill: Skill) -> bool:
    """Compare the lead expected from each choice, supposing that the others build as well as we do."""
    seconds = (view.limit_ms - view.used_ms) // 1000
    outlook = _outlook(skill, view.setup.cards, max(map(max, view.setup.limits_ms)) // 1000)
    gain = outlook[max(0, seconds - round(skill.seconds_to_look))] - _worth(card, seconds, skill, outlook)
    gift = 1.0
    if not view.is_last_round:
        # The neighbour must build it, which helps or hinders them.
        busy = sum(skill.usual_seconds(owed) for owed in view.owed[view.on_the_left])
        times = [max(0, round(ms / 1000 - busy)) for ms in view.setup.limits_ms[view.on_the_left]]
        gift += fmean(_worth(card, time, skill, outlook) - outlook[time] for time in times)
    return gain > gift * _rivalry(view)


def _rivalry(view: View) -> float:
    """How much a point for the neighbour hurts: fully if they are the one to beat."""
    best = max(score for seat, score in enumerate(view.scores) if seat != view.to_move)
    return 1 if view.scores[view.on_the_left] == best else 1 / (view.setup.players - 1)


def _worth(card: Card, seconds: int, skill: Skill, outlook: list[float]) -> float:
    """The points to expect from the rest of a turn that goes on with this card."""
    usual = skill.usual_seconds(card)
    in_time = min(1.0, max(0.0, 0.5 + (seconds - usual) / (2 * TIME_SPREAD * usual)))
    return in_time * (card.points + outlook[max(0, seconds - round(usual))]) if in_time else 0.0


@lru_cache(maxsize=16)
def _outlook(skill: Skill, cards: tuple[Card, ...], longest: int) -> list[float]:
    """For each number of seconds left, the points to expect from cards not yet seen."""
    outlook = [0.0]
    for seconds in range(1, longest + 1):
        outlook.append(fmean(_worth(card, seconds, skill, outlook) for card in cards))
    return outlook
