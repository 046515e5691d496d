"""Speed of `expert`.

Run as `python benchmarks/bot_speed.py`. It times the first decision, which loads numpy and the weights;
then every decision with more than one legal move, in 30 games between experts at each table size; then
2,000 games against `greedy` in two worker processes. All times are wall-clock times.
"""

import statistics
import time

from bldr_desktop import bots
from bldr_desktop.bots import arena
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.moves import Move
from bldr_desktop.rules.bldr.seat_view import View


class TimedExpert:
    def __init__(self) -> None:
        self.milliseconds: list[float] = []

    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        began = time.perf_counter()
        move = bots.create("expert").choose(view)
        self.milliseconds.append(1000 * (time.perf_counter() - began))
        return move


def main() -> None:
    expert = TimedExpert()
    for seats in BLDR.seat_counts:
        for seed in range(30):
            arena.play_out(Match.new("bldr", [Player("")] * seats, {}, seed), [expert] * seats)
    first, *times = expert.milliseconds
    print(f"first decision: {first:.0f} ms")
    print(
        f"{len(times)} decisions: median {statistics.median(times):.2f} ms, slowest {max(times):.1f} ms,",
        f"99% under {statistics.quantiles(times, n=100)[-1]:.1f} ms (target 250)",
    )
    began = time.perf_counter()
    arena.run(arena.Series.between("bldr", ["expert", "greedy"]), 2000, jobs=2)
    print(f"2,000 games against greedy on two cores: {time.perf_counter() - began:.0f} s (target 600)")


if __name__ == "__main__":
    main()
