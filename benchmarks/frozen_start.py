"""Start-up of the frozen app beside the same code run from source.

Run as `python benchmarks/frozen_start.py [PROGRAM]` on an X display (`xvfb-run` will do), after
`packaging/build.py --bundle-only`. The two take turns at `play`, each time in a new home folder. The clock
runs from launch until the app opens its log file, which it does straight after it first paints the table
(on Linux and macOS). The figure is the median, after one run of each to warm the caches.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 15
PLAY = ("play", "--game", "bldr", "--seats", "human,human", "--seed", "1")


def seconds_to_paint(program: Sequence[str | Path], checkout: Path = ROOT) -> float:
    with tempfile.TemporaryDirectory() as home:
        log = Path(home, "logs", "bldr-desktop.log")
        environment = os.environ | {"BLDR_DESKTOP_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        began = time.perf_counter()
        with subprocess.Popen(program, cwd=checkout, env=environment) as app:
            try:
                while not log.exists():
                    if app.poll() is not None or time.perf_counter() - began > 60:
                        sys.exit(f"{program[0]} showed no window")
                    time.sleep(0.002)
                return time.perf_counter() - began
            finally:
                app.terminate()


def main() -> None:
    frozen = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "dist" / "bldr-desktop" / "bldr-desktop"
    programs = ([sys.executable, "-m", "bldr_desktop"], [frozen])
    rounds = [[seconds_to_paint([*program, *PLAY]) for program in programs] for _ in range(ROUNDS + 1)]
    source, bundle = map(statistics.median, zip(*rounds[1:], strict=True))
    print(f"from source {source:.3f} s, frozen {bundle:.3f} s: {bundle / source:.2f} times")


if __name__ == "__main__":
    main()
