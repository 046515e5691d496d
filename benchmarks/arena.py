"""Speed of the arena: games between `greedy` bots at each table size, in one process.

Run as `python benchmarks/arena.py [--beside FOLDER]`. With another checkout's folder, the two take turns
over the same games. The time is processor time, with imports done.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from statistics import median

_HERE = Path(__file__).resolve().parents[1]
# Through the command line, which every release has.
_TIMED = """
import contextlib, io, sys, time
from bldr_desktop.cli import main
with contextlib.redirect_stdout(io.StringIO()):
    main([*sys.argv[1:], "--games", "1"])
    began = time.process_time()
    assert not main(sys.argv[1:])
print(time.process_time() - began)
"""


def games_a_second(checkout: Path, seats: int, games: int) -> float:
    arguments = ["arena", "--seats", ",".join(["greedy"] * seats), "--games", str(games), "--jobs", "1"]
    return games / float(subprocess.check_output([sys.executable, "-c", _TIMED, *arguments], cwd=checkout))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="FOLDER")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4])
    given = parser.parse_args()
    checkouts = [_HERE, *([given.beside] if given.beside else [])]
    for seats in given.seats:
        runs = [[games_a_second(one, seats, given.games) for one in checkouts] for _ in range(given.runs)]
        here, *other = map(median, zip(*runs, strict=True))
        beside = "".join(f", {here / rate:.2f} of the other checkout's {rate:.0f}" for rate in other)
        print(f"{seats} seats: {here:.0f} games a second{beside}")


if __name__ == "__main__":
    main()
