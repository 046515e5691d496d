"""Speed of `expert` and of the top rival, `sage`.

Run as `python benchmarks/bot_speed.py [--games N]`. It times the first decision, which loads numpy and the
weights; then every decision with more than one legal move, at tables of every size under the printed rules
and with the largest hands that house rules allow. All times are processor times.
"""

import argparse
import statistics
import time

from bldr_desktop import bots
from bldr_desktop.bots import arena
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rules.bldr.moves import Move
from bldr_desktop.rules.bldr.seat_view import View


class TimedBot:
    def __init__(self, name: str) -> None:
        self.name = name
        self.milliseconds: list[float] = []

    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        began = time.process_time()
        move = bots.create(self.name).choose(view)
        self.milliseconds.append(1000 * (time.process_time() - began))
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    games = parser.parse_args().games
    for name in ("expert", "sage"):
        for options in ({}, {"draw": 3, "hand_limit": 12}):
            bot = TimedBot(name)
            for seed in range(games):
                seats = 2 + seed % 3
                arena.play_out(Match.new("bldr", [Player("")] * seats, options, seed), [bot] * seats)
            first, *times = bot.milliseconds
            print(
                f"{name} {options}: first {first:.0f} ms, then {len(times)} decisions:",
                f"median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms",
            )


if __name__ == "__main__":
    main()
