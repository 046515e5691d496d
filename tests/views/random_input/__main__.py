"""The long run: `python -m tests.views.random_input --seeds 200 --events 2000`.

Each seed has a process of its own, so that a crash is reported like any other fault.
"""

import argparse
import multiprocessing
import os
import sys
import time
from collections import Counter

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--events", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--only", type=int, metavar="SEED", help="run one seed in this process")
    given = parser.parse_args()
    from tests.views.random_input import process

    if given.only is not None:
        faults, screens = process.run_here(given.only, given.events)
        print(dict(screens), *faults[:2], sep="\n")
        return bool(faults)
    # A copy of this process, which has not started Qt, need not import and prepare everything again.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    process.prepare()
    failed, screens, start = [], Counter(), time.monotonic()
    seeds = range(given.first, given.first + given.seeds)
    for seed, status, counts, errors in process.run_apart(context, seeds, given.events, given.jobs):
        screens.update(counts)
        print(f"seed {seed}: {f'FAILED ({status})' if status else 'ok'}", flush=True)
        if status:
            failed.append(seed)
            print(errors[-5000:], flush=True)
    print("events by screen:", ", ".join(f"{name} {count}" for name, count in screens.most_common()))
    print(
        f"{len(failed)} of {given.seeds} seeds failed in {time.monotonic() - start:.0f} s: {sorted(failed)}"
    )
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
