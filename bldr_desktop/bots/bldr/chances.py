"""Every seat's chance of winning between two turns, for the review of a finished game."""

import json
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bldr_desktop import bots
from bldr_desktop.bots.bldr.expert import rate
from bldr_desktop.bots.bldr.plans import standing
from bldr_desktop.bots.bldr.reckoning import owed
from bldr_desktop.rules.bldr.seat_view import view
from bldr_desktop.rules.bldr.state import State
from bldr_desktop.shipped import shipped_path

PEOPLE_PLAY_LIKE = "normal"


def evidence(state: State, levels: Sequence[str | None]) -> NDArray[np.float64]:
    """A row for each seat: how the expert rates its hand, and who really has to play it, for how long.

    `levels` has each seat's bot, or `None` for a person.
    """
    rows = []
    to_build = [owed(state.setup, seat.built) / sum(state.setup.prices) for seat in state.seats]
    for seat, level in enumerate(levels):
        own = view(state, seat)
        rating = rate(own, standing(own))
        log_chance = -np.logaddexp(0, -rating)
        known = level if level in bots.names() else PEOPLE_PLAY_LIKE
        terms = (1, rating, log_chance, to_build[seat], min(to_build))
        rows.append([term * (name == known) for name in bots.names() for term in terms])
    return np.array(rows)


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


@cache
def _fitted(seats: int) -> NDArray[np.float64]:
    """The weights that `training.calibrate` fitted to real outcomes."""
    stored = json.loads(shipped_path("resources", "bots", "chances.json").read_bytes())
    return np.array([stored[str(seats)][name] for name in bots.names()]).ravel()
