"""The value network that `training.train` learned: from a plan's measures to its odds of winning."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.shipped import shipped_path


@cache
def weights() -> dict[str, NDArray[np.float64]]:
    with np.load(shipped_path("resources", "bots", "expert.npz"), allow_pickle=False) as stored:
        return {name: array.astype(np.float64) for name, array in stored.items()}


def log_odds(measures: Sequence[Sequence[float]]) -> list[float]:
    net = weights()
    layer = np.array(measures, np.float64).take(net["source"].astype(int), axis=1)
    layer = ((layer - net["start"]) / net["width"]).clip(0, 1)
    for name in ("first", "second"):
        layer = np.maximum(_product(layer, net[name]) + net[f"{name}_bias"], 0)
    # The order of adding differs by processor and by row. Rounded, it cannot decide between equal plans.
    found: list[float] = (layer @ net["last"] + net["last_bias"]).ravel().round(8).tolist()
    return found


def _product(left: NDArray[np.float64], right: NDArray[np.float64]) -> NDArray[np.float64]:
    """In slices: past 128 terms, OpenBLAS 0.3.34 in numpy 2.5 crashes on Windows with AMD Zen 4 and 5."""
    total = left[:, :128] @ right[:128]
    for first in range(128, len(right), 128):
        total += left[:, first : first + 128] @ right[first : first + 128]
    return total
