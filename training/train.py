"""Learns the expert's value network by self-play, and writes resources/bots/expert.npz.

Run as `python -m training.train`. Each round plays games with the present weights, then takes Adam steps
towards their TD(lambda) returns. What ships is a running average of the weights. The same seed gives the
same weights on the same processor, compiler and numpy.
"""

import argparse
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import numpy as np

from bldr_desktop.rules.chance import mix
from bldr_desktop.shipped import shipped_path
from training.engine import ALL_CHANGED, AMBUSHER, FIRST, GREEDY, SECOND, Engine, Weights
from training.inputs import layout

POSITIONS_A_ROUND = 32_768
BATCH = 1024
LAYERS = ("first", "second", "last")


class Learner:
    """A network of two hidden layers, with all its weights in one flat array for Adam."""

    def __init__(self, random: np.random.Generator) -> None:
        self.layout = layout()
        sizes = (len(self.layout["source"]), FIRST, SECOND, 1)
        self.shapes = [shape for into, out in pairwise(sizes) for shape in ((into, out), (out,))]
        self.flat = np.zeros(sum(map(np.prod, self.shapes)), np.float32)
        for matrix in self.split(self.flat)[::2]:
            matrix[:] = random.normal(0, len(matrix) ** -0.5, matrix.shape)
        self.slope, self.momentum, self.spread = (np.zeros_like(self.flat) for _ in range(3))
        self.parts, self.slopes = self.split(self.flat), self.split(self.slope)
        self.centre = np.zeros(sizes[0], np.float32)
        self.steps = 0

    def start_from(self, old: Weights) -> None:
        """Take over a network, which may be smaller. What it lacks starts out with no effect."""
        ramps = {ramp: row for row, ramp in enumerate(zip(*self.layout.values(), strict=True))}
        rows = [ramps[ramp] for ramp in zip(*(old[name] for name in self.layout), strict=True)]
        first, first_bias, second, *others = self.parts
        units = len(old["first_bias"])
        first[:, :units] = second[:] = 0
        first[rows, :units], first_bias[:units], second[:units] = (
            old["first"],
            old["first_bias"],
            old["second"],
        )
        for part, name in zip(others, ("second_bias", "last", "last_bias"), strict=True):
            part[:] = old[name]

    def centre_on(self, measures: np.ndarray) -> None:
        """Inputs that average zero are learned faster. The bias makes up for the shift."""
        self.centre = self.inputs(measures).mean(0)
        self.parts[1] += self.centre @ self.parts[0]

    def split(self, flat: np.ndarray) -> list[np.ndarray]:
        parts = np.split(flat, np.cumsum([np.prod(shape) for shape in self.shapes[:-1]]))
        return [part.reshape(shape) for part, shape in zip(parts, self.shapes, strict=True)]

    def inputs(self, measures: np.ndarray) -> np.ndarray:
        inputs = measures.take(self.layout["source"], axis=1)
        inputs -= self.layout["start"]
        inputs /= self.layout["width"]
        inputs.clip(0, 1, out=inputs)
        inputs -= self.centre
        return inputs

    def learn(self, measures: np.ndarray, targets: np.ndarray, rate: float) -> None:
        first, first_bias, second, second_bias, last, last_bias = self.parts
        inputs = self.inputs(measures)
        lower = np.maximum(inputs @ first + first_bias, 0)
        upper = np.maximum(lower @ second + second_bias, 0)
        error = 1 / (1 + np.exp(-(upper @ last + last_bias))) - targets[:, None]
        upper_error = error * last.T * (upper > 0)
        lower_error = upper_error @ second.T * (lower > 0)
        for layer, (fed, fault) in enumerate(((inputs, lower_error), (lower, upper_error), (upper, error))):
            np.matmul(fed.T, fault, out=self.slopes[2 * layer])
            fault.sum(0, out=self.slopes[2 * layer + 1])
        self.steps += 1
        # The tiny term keeps idle weights' averages from sinking into slow subnormal numbers.
        self.slope += 1e-12
        self.momentum += 0.1 * (self.slope - self.momentum)
        self.spread += max(0.002, 1 / self.steps) * (self.slope * self.slope - self.spread)
        self.flat *= 1 - 0.01 * rate
        self.flat -= rate * self.momentum / (np.sqrt(self.spread) + 1e-5)

    def weights(self, flat: np.ndarray) -> Weights:
        """As the app and the simulator read them, with the centring folded into the first bias."""
        names = [name for layer in LAYERS for name in (layer, f"{layer}_bias")]
        weights = dict(zip(names, self.split(flat.copy()), strict=True))
        weights["first_bias"] -= self.centre @ weights["first"]
        return self.layout | weights


def train(
    engine: Engine, rounds: int, seed: int, out: Path, start: Weights | None = None, pace: float = 1
) -> None:
    random = np.random.default_rng(seed)
    learner = Learner(random)
    if start:
        learner.start_from(start)
    average = learner.flat.copy()
    at_first = learner.weights(average)
    games, began = 0, time.process_time()
    for number in range(1, rounds + 1):
        left = pace * (1 - number / rounds)
        measures, targets, played = engine.gather(
            learner.weights(average),
            mix(seed, number),
            POSITIONS_A_ROUND,
            trace=0.2 + 0.6 * left,
            noise=0.005 + 0.02 * left,
            whims=0.05,
        )
        games += played
        if number == 1:
            learner.centre_on(measures)
            average = learner.flat.copy()
        for batch in random.permutation(POSITIONS_A_ROUND).reshape(-1, BATCH):
            learner.learn(measures[batch], targets[batch], rate=3e-5 + 1e-3 * left**2)
        average += max(0.02, 20 / (number + 19)) * (learner.flat - average)
        if number % max(rounds // 4, 100) == 0 or number == rounds:
            weights = learner.weights(average)
            np.savez_compressed(out, **weights)
            print(
                f"round {number}, {games} games, {time.process_time() - began:.0f} s:",
                f"its first self {engine.spar(weights, 10_000, 2, at_first):.1%},",
                f"three ambushers {engine.spar(weights, 3_000, 4, AMBUSHER):.1%},",
                f"greedy under any rules {engine.spar(weights, 1_500, 2, GREEDY, ALL_CHANGED):.1%}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=shipped_path("resources", "bots", "expert.npz"))
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument(
        "--pace", type=float, default=1, help="below 1, start with the smaller steps of later rounds"
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        start = dict(np.load(given.start)) if given.start else None
        train(Engine(folder), given.rounds, given.seed, given.out, start, given.pace)


if __name__ == "__main__":
    main()
