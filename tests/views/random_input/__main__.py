"""The long run: `python -m tests.views.random_input --seeds 200 --events 2000`.

Each seed has a process of its own, so that a crash is reported like any other fault.
"""

import argparse
import faulthandler
import gc
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
PATIENCE_SECONDS = 900


def run_here(seed, events):
    from bldr_desktop.views.platform.sounds import Sounds
    from tests.views.random_input.run import run

    faulthandler.enable()
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
    gc.disable()
    Sounds.play = lambda *_: None
    with tempfile.TemporaryDirectory() as home:
        faults, screens = run(home, seed, events)
    print(json.dumps(screens))
    print(*faults[:2], sep="\n", file=sys.stderr)
    return bool(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--events", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--only", type=int, metavar="SEED", help="run one seed in this process")
    given = parser.parse_args()
    if given.only is not None:
        return run_here(given.only, given.events)

    def run_apart(seed):
        command = [sys.executable, "-m", __package__, f"--only={seed}", f"--events={given.events}"]
        return seed, subprocess.run(command, capture_output=True, text=True, check=False)

    failed, screens = [], Counter()
    with ThreadPoolExecutor(given.jobs) as pool:
        for seed, ended in pool.map(run_apart, range(given.first, given.first + given.seeds)):
            screens.update(json.loads(ended.stdout or "{}"))
            print(f"seed {seed}: {f'FAILED ({ended.returncode})' if ended.returncode else 'ok'}", flush=True)
            if ended.returncode:
                failed.append(seed)
                print(ended.stderr[-5000:], flush=True)
    print("events by screen:", ", ".join(f"{name} {count}" for name, count in screens.most_common()))
    print(f"{len(failed)} of {given.seeds} seeds failed: {failed}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
