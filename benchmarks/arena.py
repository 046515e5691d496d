"""Speed of the arena: 1,000 games between `greedy` bots at each table size, in one process.

Run as `python benchmarks/arena.py`. The time is wall-clock time, with imports done and caches cold.
"""

import time

from bldr_desktop.bots import arena

GAMES = 1000


def main() -> None:
    for seats in (2, 3, 4):
        match = arena.Series.between("bldr", ["greedy"] * seats)
        began = time.perf_counter()
        score = arena.run(match, GAMES)
        rate = GAMES / (time.perf_counter() - began)
        print(f"{seats} seats: {rate:.0f} games a second, {score.unfinished} unfinished")


if __name__ == "__main__":
    main()
