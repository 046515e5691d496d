"""What every hand of playing cards is worth when played alone, solved once by `training.hands`."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.shipped import shipped_path

COPIES = np.array([4] * 13 + [2])
"""The most of each rank that the table knows, from 2 to the Crane, then wilds."""
LARGEST_HAND = 9
PROMISE_STEPS = 16
"""A promise is stored in this many steps to an action card."""

_RANKS = np.arange(len(COPIES))


@cache
def offsets() -> NDArray[np.int32]:
    """`[rank, cards of lower ranks, copies]`, which add up over the ranks to a hand's row."""
    table = np.zeros((len(COPIES), LARGEST_HAND + 1, COPIES.max() + 1), np.int32)
    endings = [1] * (LARGEST_HAND + 1)
    for rank in reversed(_RANKS):
        for held in range(LARGEST_HAND + 1):
            ways = np.cumsum(endings[held : held + COPIES[rank] + 1])
            table[rank, held, 1 : len(ways)] = ways[:-1]
            endings[held] = ways[-1]
    return table


def rows(hands: NDArray[np.integer]) -> NDArray[np.integer]:
    """The row of each hand, given as counts by rank along the last axis."""
    found: NDArray[np.integer] = offsets()[_RANKS, hands.cumsum(-1) - hands, hands].sum(-1)
    return found


@cache
def load() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Each hand's cash (the action cards it pays now) and promise (what waiting adds to that)."""
    with np.load(shipped_path("resources", "bots", "hands.npz"), allow_pickle=False) as stored:
        return stored["cash"], stored["promise"]
