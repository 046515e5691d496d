"""Every seat's chance of winning between two turns, for the review of a finished game."""

import json
from collections.abc import Sequence
from functools import cache
from math import exp, inf, log, log1p

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.bots.bldr.expert import rate
from bldr_desktop.bots.bldr.hand_values import owed
from bldr_desktop.bots.bldr.plans import standing
from bldr_desktop.rules.bldr.seat_view import View, view
from bldr_desktop.rules.bldr.state import State
from bldr_desktop.shipped import shipped_path

PEOPLE_PLAY_LIKE = "normal"
_LOWEST_RATING = -20
NAMES = ("random", "greedy", "easy", "normal", "expert")


def evidence(state: State, levels: Sequence[str | None]) -> NDArray[np.float64]:
    """A row for each seat: how the expert rates its hand, and who really has to play it, for how long.

    `levels` has each seat's bot, or `None` for a person.
    """
    views = [view(state, seat) for seat in range(len(levels))]
    return _rows(views[0], [rate(own, standing(own)) for own in views], levels)


def _rows(table: View, ratings: Sequence[float], levels: Sequence[str | None]) -> NDArray[np.float64]:
    rows = []
    to_build = [owed(table.setup, seat.built) / sum(table.setup.prices) for seat in table.seats]
    for rating, level, left in zip(ratings, levels, to_build, strict=True):
        known = level if level in NAMES else PEOPLE_PLAY_LIKE
        terms = (1, rating, _log_chance(rating), left, min(to_build))
        rows.append([term * (name == known) for name in NAMES for term in terms])
    return np.array(rows)


def _log_chance(rating: float) -> float:
    return -log1p(exp(-rating))


def blend(rows: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Chances that add up to one over the seats."""
    scores = rows @ weights
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    shares: NDArray[np.float64] = odds / odds.sum(-1, keepdims=True)
    return shares


def chances(state: State, levels: Sequence[str | None]) -> tuple[float, ...]:
    if state.winner is not None:
        return tuple(float(seat == state.winner) for seat in range(len(levels)))
    return tuple(blend(evidence(state, levels), _fitted(len(levels))).tolist())


def own_chance(own: View, rating: float, levels: Sequence[str | None]) -> float:
    """A seat's rating on the scale of `chances`, from its view alone: its rivals share the rest evenly."""
    if rating == inf:
        return 1.0
    rating = max(rating, _LOWEST_RATING)
    each = exp(_log_chance(-rating)) / (len(levels) - 1)
    ratings = [rating if seat == own.seat else log(each) - log1p(-each) for seat in range(len(levels))]
    return float(blend(_rows(own, ratings, levels), _fitted(len(levels)))[own.seat or 0])


@cache
def _fitted(seats: int) -> NDArray[np.float64]:
    """The weights that `training.calibrate` fitted to real outcomes."""
    stored = json.loads(shipped_path("resources", "bots", "chances.json").read_bytes())
    return np.array([stored[str(seats)][name] for name in NAMES]).ravel()
