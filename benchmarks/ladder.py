"""BLDR's ladder: each rival against the one below, and Elo ratings fitted to two-seat games.

Run as `python -m benchmarks.ladder [--games N] [--jobs N] [--seed N]`. All neighbours play, and so do some
rivals that are far apart and the five plain bots. It prints each result beside what the ratings predict, then
the ratings for resources/rivals/bldr.json and bots/bldr/levels.py.
The default seed is kept for reporting: tune on any other.
"""

import argparse
from itertools import pairwise

import numpy as np

from bldr_desktop.bots import arena
from bldr_desktop.bots.bldr.levels import RATINGS
from bldr_desktop.rivals import ladder
from bldr_desktop.rules.chance import mix

FAR_PAIRS = (
    *("daisy puddle", "nutmeg wheelie", "bruno tumble", "bruno daisy", "bandit dash", "timber daisy"),
    *("hoist nutmeg", "hoist puddle", "timber stretch", "stretch puddle", "hoist daisy", "daisy wheelie"),
    *("puddle random", "puddle easy", "dash easy", "stretch greedy", "bruno normal", "expert hoist"),
    *("easy random", "normal easy", "normal greedy", "expert greedy"),
)
ELO = 400 / np.log(10)

Results = dict[tuple[str, str], tuple[int, int]]
"""The first-named bot's wins, and the games."""


def fit(results: Results) -> dict[str, float]:
    """The likeliest ratings, with `expert`'s held where it is."""
    names = sorted({name for pair in results for name in pair} - {"expert"})
    sides = np.array([[(name == one) - (name == other) for name in names] for one, other in results])
    wins, games = np.array(list(results.values())).T
    strengths = np.zeros(len(names))
    for _ in range(20):  # Newton's method
        shares = 1 / (1 + np.exp(-sides @ strengths))
        curve = sides.T * (games * shares * (1 - shares)) @ sides
        strengths += np.linalg.solve(curve, sides.T @ (wins - games * shares))
    return {"expert": RATINGS["expert"], **dict(zip(names, RATINGS["expert"] + ELO * strengths, strict=True))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=20_000)
    given = parser.parse_args()
    pairs = [(upper.id, lower.id) for lower, upper in pairwise(ladder("bldr"))]
    pairs += [(one, other) for one, other in map(str.split, FAR_PAIRS)]
    report({pair: (play(pair, given.games, given.seed, given.jobs), given.games) for pair in pairs})


def play(pair: tuple[str, str], games: int, seed: int, jobs: int = 1) -> int:
    wins = arena.run(arena.Series.between("bldr", pair, mix(seed, *pair) >> 16), games, jobs).wins[0]
    print(*pair, f"{wins} of {games}: {arena.share_text(wins, games)}", flush=True)
    return wins


def report(results: Results) -> None:
    ratings = fit(results)
    for (one, other), (wins, games) in results.items():
        predicted = 1 / (1 + np.exp((ratings[other] - ratings[one]) / ELO))
        print(f"{one} {other}: won {wins / games:.1%}, predicted {predicted:.1%}")
    print({name: round(ratings[name]) for name in sorted(ratings, key=ratings.__getitem__)})


if __name__ == "__main__":
    main()
