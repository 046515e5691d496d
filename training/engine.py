"""Builds the C simulator with gcc and calls it."""

import ctypes
import subprocess
from pathlib import Path

import numpy as np

from bldr_desktop.bots.bldr import hand_table
from training.hands import exchanges
from training.inputs import RAMPS

Weights = dict[str, np.ndarray]

FIRST, SECOND = 192, 32
LEARNER, GREEDY, HABITUAL, AMBUSHER = range(4)
PRINTED, QUICK, PEACEFUL, MAYHEM, TYCOON, SOME_CHANGED, ALL_CHANGED = range(7)
_MOST_INPUTS = 512


def address(array: np.ndarray) -> ctypes.c_void_p:
    return array.ctypes.data_as(ctypes.c_void_p)


def packed(weights: Weights) -> np.ndarray:
    """The weights laid out as the simulator's `Network`."""
    spare = _MOST_INPUTS - len(weights["source"])
    parts = [np.full(16, len(weights["source"]), np.int32)]
    for name in ("source", "start", "width", "first"):
        parts += [weights[name], np.zeros((spare, *weights[name].shape[1:]), np.float32)]
    parts += [weights[name] for name in ("first_bias", "second", "second_bias", "last", "last_bias")]
    flat = np.concatenate([part.ravel().view(np.int32) for part in parts])
    # Rows that straddle the processor's cache lines take twice as long to add.
    room = np.empty(len(flat) + 16, np.int32)
    aligned = room[-room.ctypes.data % 64 // 4 :][: len(flat)]
    aligned[:] = flat
    return aligned


class Engine:
    def __init__(self, folder: str | Path) -> None:
        """The library is built in `folder`."""
        source, built = Path(__file__).parent / "simulator" / "self_play.c", Path(folder) / "self_play.so"
        speed = [
            "-O3",
            "-march=native",
            "-mprefer-vector-width=512",
            "-fno-semantic-interposition",
            "-ffinite-math-only",
            "-fno-signed-zeros",
            "-fno-math-errno",
        ]
        subprocess.run(["gcc", *speed, "-Wall", "-shared", "-fPIC", source, "-o", built, "-lm"], check=True)
        self.library = ctypes.CDLL(str(built))
        table = np.int32([(*cards, *reward) for cards, reward in exchanges().items()])
        self.library.set_exchanges(address(table), len(table))
        self.library.set_hand_table(*map(address, (hand_table.offsets(), *hand_table.load())))

    def gather(
        self, weights: Weights, seed: int, count: int, trace: float, noise: float, whims: float
    ) -> tuple[np.ndarray, np.ndarray, int]:
        """Measures of `count` positions, the winning chance to learn for each, and the games played."""
        measures, targets = np.empty((count, len(RAMPS)), np.float32), np.empty(count, np.float32)
        lesson = np.float32([trace, noise, whims])
        games = self.library.gather(
            address(packed(weights)),
            address(lesson),
            ctypes.c_uint64(seed),
            count,
            address(measures),
            address(targets),
        )
        return measures, targets, games

    def spar(
        self, weights: Weights, games: int, seats: int, rivals: Weights | int, rules: int = PRINTED
    ) -> float:
        """The share of games won against a table of one style, or of another network."""
        style, theirs = (rivals, weights) if isinstance(rivals, int) else (LEARNER, rivals)
        networks = packed(weights), packed(theirs)
        wins: int = self.library.spar(*map(address, networks), ctypes.c_uint64(1), games, seats, style, rules)
        return wins / games
