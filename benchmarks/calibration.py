"""Whether the review's winning chances come true under each preset.

Run as `python -m benchmarks.calibration [--games N] [--seed N]`. Bots and rivals, picked by chance, play
at tables of two, three and four. Each seat's chance before every fifth turn is filed under its fifth of the
scale. The share of those positions that was won must be within five points of their average chance. Positions
of one game are not independent, so the 95% interval comes from resampling whole games. The default seed was
not used for fitting.
"""

import argparse

import training.calibrate as calibrate  # before numpy, as it limits numpy's threads

# isort: split
import numpy as np

from bldr_desktop.bots.bldr.chances import chances
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.bldr.house_rules import presets

BANDS = 5


def check(options: Json, games: int, seed: int) -> None:
    positions, called, won = np.zeros((3, games, BANDS))
    for number in range(games):
        levels, states, winner = calibrate.mixed_game(options, seed, number)
        for state in states:
            for seat, chance in enumerate(chances(state, levels)):
                at = number, min(int(BANDS * chance), BANDS - 1)
                positions[at] += 1
                called[at] += chance
                won[at] += seat == winner
    samples = np.random.default_rng(0).integers(games, size=(1000, games))
    shares = [won[sample].sum(0) / positions[sample].sum(0) for sample in samples]
    for band, (low, high) in enumerate(np.percentile(shares, (2.5, 97.5), 0).T):
        count = positions[:, band].sum()
        print(
            f"  called {called[:, band].sum() / count:5.1%}: {count:6.0f} positions,",
            f"won {won[:, band].sum() / count:.1%} ({low:.1%} to {high:.1%})",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each preset")
    parser.add_argument("--seed", type=int, default=20_000)
    given = parser.parse_args()
    for preset in presets():
        print(preset.id)
        check(preset.options(), given.games, given.seed)


if __name__ == "__main__":
    main()
