"""Whether the review's winning chances come true.

Run as `python -m benchmarks.calibration [--games N] [--seed N]`. Bots of all levels, picked by chance, play
at tables of two, three and four. Each seat's chance before each turn is filed under the nearest tenth. The
share of those positions that was won must be within five points of that tenth. Positions of one game are not
independent, so the 95% interval comes from resampling whole games. The default seed was not used for fitting.
"""

import argparse

import training.calibrate as calibrate  # before numpy, as it limits numpy's threads

# isort: split
import numpy as np

from bldr_desktop.bots.bldr.chances import chances


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=20_000)
    given = parser.parse_args()
    called, won = np.zeros((2, given.games, 11))
    for number in range(given.games):
        levels, states, winner = calibrate.mixed_game(2 + number % 3, given.seed, number)
        for state in states:
            for seat, chance in enumerate(chances(state, levels)):
                called[number, round(10 * chance)] += 1
                won[number, round(10 * chance)] += seat == winner
    samples = np.random.default_rng(0).integers(given.games, size=(1000, given.games))
    lows, highs = np.percentile(
        [won[games].sum(0) / called[games].sum(0) for games in samples], (2.5, 97.5), 0
    )
    for tenth, (positions, wins) in enumerate(zip(called.sum(0), won.sum(0), strict=True)):
        print(
            f"called {10 * tenth:3}%: {positions:7.0f} positions, won {wins / positions:.1%}",
            f"({lows[tenth]:.1%} to {highs[tenth]:.1%}),",
            f"target {max(10 * tenth - 5, 0)}% to {min(10 * tenth + 5, 100)}%",
        )


if __name__ == "__main__":
    main()
