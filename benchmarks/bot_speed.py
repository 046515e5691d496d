"""Speed of `expert`, which every rival and hint starts from.

Run as `python benchmarks/bot_speed.py [--games N]`. It times the first decision, which loads numpy and the
weights; then every decision with more than one legal move, at tables of every size under the printed rules,
with the largest hands that house rules allow, and with the perks that offer the most moves. All
times are processor times.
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

LARGE_HANDS = {"draw": 3, "hand_limit": 12}
MANY_MOVES = ["deuces", "stepping-stone", "roundabout", "shortcut", "step-ladder", "magnet", "big-pockets"]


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
    for name, rules, perks in (
        ("printed", {}, []),
        ("large", LARGE_HANDS, []),
        ("perks", LARGE_HANDS, MANY_MOVES),
    ):
        bot = TimedBot("expert")
        for seed in range(games):
            seats = 2 + seed % 3
            match = Match.new("bldr", [Player("")] * seats, rules | {"perks": [perks] * seats}, seed)
            arena.play_out(match, [bot] * seats)
        first, *times = bot.milliseconds
        print(
            f"{name}: first {first:.0f} ms, then {len(times)} decisions:",
            f"median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms",
        )


if __name__ == "__main__":
    main()
