"""Every seat's chance of winning between two turns, for the review of a finished game."""

import json
from collections.abc import Sequence
from functools import cache
from math import exp, inf, log, log1p

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.bots.bldr import levels as bots
from bldr_desktop.bots.bldr.expert import rate
from bldr_desktop.bots.bldr.hand_values import owed
from bldr_desktop.bots.bldr.plan import standing
from bldr_desktop.bots.bldr.report import Levels
from bldr_desktop.rivals import bot_names
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS, Card
from bldr_desktop.rules.bldr.seat_view import View, view
from bldr_desktop.rules.bldr.state import State
from bldr_desktop.shipped import shipped_path

PEOPLE_PLAY_LIKE = "normal"
_LOWEST_RATING = -20


def evidence(state: State, levels: Levels) -> NDArray[np.float64]:
    """A row for each seat: how the expert rates its hand, and who really has to play it, for how long.

    The first column is the log of the expert's chance, and the second is half its log-odds.
    """
    views = [view(state, seat) for seat in range(len(levels))]
    return _rows(views[0], [rate(own, standing(own)) for own in views], levels)


def _rows(table: View, ratings: Sequence[float], levels: Levels) -> NDArray[np.float64]:
    setup, deck = table.setup, table.setup.action_deck
    to_build = [owed(setup.rules(at), seat.built) / sum(setup.prices) for at, seat in enumerate(table.seats)]
    attacks = (deck.count(Card.ROBBER) + deck.count(Card.BALL)) / max(len(deck), 1)
    # The size of the table and the rules both change how much skill counts.
    game = (1, (setup.players - 2) / 2, 5 * attacks - 1, (setup.draw - 1) / 2)
    rows = []
    for rating, level, left in zip(ratings, levels, to_build, strict=True):
        skill = (_elo(level) - bots.elo("expert")) / 400
        hand = (_log_chance(rating), rating / 2, left)
        rows.append([*hand, *(skill * term for term in (*hand, 1, skill, min(to_build)))])
    products: NDArray[np.float64] = np.array(game)[:, None] * np.array(rows)[:, None]
    return products.reshape(len(rows), -1)


def _elo(level: str | float | None) -> float:
    if isinstance(level, int | float):
        # The weights were fitted to bots, so they say nothing of anyone weaker or stronger than those.
        return min(max(level, bots.elo("random")), bots.elo("expert"))
    return bots.elo(level if level in bot_names("bldr") else PEOPLE_PLAY_LIKE)


def _log_chance(rating: float) -> float:
    return -log1p(exp(-max(rating, _LOWEST_RATING)))


def blend(rows: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Chances that add up to one over the seats."""
    scores = rows @ weights
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    shares: NDArray[np.float64] = odds / odds.sum(-1, keepdims=True)
    return shares


def chances(state: State, levels: Levels) -> tuple[float, ...]:
    if state.winner is not None:
        return tuple(float(seat == state.winner) for seat in range(len(levels)))
    return tuple(blend(evidence(state, levels), _fitted("weights")).tolist())


def own_chance(own: View, rating: float, levels: Levels) -> float:
    """A seat's rating on the scale of `chances`, from its view alone: its rivals share the rest evenly."""
    if rating == inf:
        return 1.0
    rating = max(rating, _LOWEST_RATING)
    # The network learned among weaker players, so it rates every seat too high, the rivals as well.
    optimism = float(_fitted("optimism")[SEAT_COUNTS.index(len(levels))])
    each = exp(_log_chance(optimism - rating)) / (len(levels) - 1)
    theirs = log(each) - log1p(-each) + optimism
    ratings = [rating if seat == own.seat else theirs for seat in range(len(levels))]
    return float(blend(_rows(own, ratings, levels), _fitted("weights"))[own.seat or 0])


@cache
def _fitted(name: str) -> NDArray[np.float64]:
    """What `training.calibrate` fitted to real games."""
    return np.array(json.loads(shipped_path("resources", "bots", "chances.json").read_bytes())[name])
