"""The launch to Home in this checkout beside that in another, such as the last release.

Run as `python -m benchmarks.home_launch FOLDER` on an X display (`xvfb-run` will do). The two take turns,
each time in a new home folder, and are timed as in `frozen_start.py`.
"""

import statistics
import sys
from pathlib import Path

from benchmarks.frozen_start import ROOT, ROUNDS, seconds_to_paint


def main() -> None:
    program, checkouts = [sys.executable, "-m", "bldr_desktop"], (ROOT, Path(sys.argv[1]).resolve())
    rounds = [[seconds_to_paint(program, checkout) for checkout in checkouts] for _ in range(ROUNDS + 1)]
    ours, theirs = map(statistics.median, zip(*rounds[1:], strict=True))
    print(f"this checkout {ours:.3f} s, the other {theirs:.3f} s: {ours / theirs:.2f} times")


if __name__ == "__main__":
    main()
