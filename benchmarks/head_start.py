"""What BLDR's head start is worth: how often the `easy` bot with each level of help beats two `normal` ones.

Run as `python benchmarks/head_start.py [--games N]`. An even share is one game in three.
"""

import argparse

from bldr_desktop import bots
from bldr_desktop.bots.arena import play_out
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help, Player
from bldr_desktop.model.bldr.head_start import head_start

SEATS = 3


def wins(level: Help, seed: int) -> bool:
    """The helped seat moves on by one with each seed."""
    helped = [seat == seed % SEATS for seat in range(SEATS)]
    names = ["easy" if is_helped else "normal" for is_helped in helped]
    perks = [head_start(level, exact_payment=False) if is_helped else [] for is_helped in helped]
    match = Match.new("bldr", [Player(name, name) for name in names], {"perks": perks}, seed)
    return play_out(match, [bots.create(name, seed) for name in names]).winners == (seed % SEATS,)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    games = parser.parse_args().games
    for level in Help:
        print(f"{level:<5} {sum(wins(level, seed) for seed in range(games)) / games:.0%} of {games} games")


if __name__ == "__main__":
    main()
