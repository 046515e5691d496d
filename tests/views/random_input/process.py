"""Gives each seed of the long run a process of its own."""

import faulthandler
import gc
import importlib
import json
import os
import pkgutil
import sys
import tempfile
from multiprocessing.connection import wait
from pathlib import Path

import bldr_desktop
from bldr_desktop.views.platform.sounds import Sounds
from tests.views.random_input.run import TABLES, nearly_over, run

PATIENCE_SECONDS = 900


def prepare():
    """What every seed would otherwise do for itself."""
    for module in pkgutil.walk_packages(bldr_desktop.__path__, "bldr_desktop."):
        importlib.import_module(module.name)
    for table in TABLES:
        nearly_over(*table)
    gc.collect()
    gc.freeze()


def run_here(seed, events):
    faulthandler.enable()
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
    gc.disable()
    Sounds.play = lambda *_: None
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        return run(home, seed, events)


def run_apart(context, seeds, events, jobs):
    """As each seed ends: the seed, its exit status, its events by screen, and its error output."""
    waiting, running = list(seeds), {}
    with tempfile.TemporaryDirectory() as scratch:
        while waiting or running:
            while waiting and len(running) < jobs:
                seed = waiting.pop(0)
                counts, errors = Path(scratch, f"{seed}.json"), Path(scratch, f"{seed}.txt")
                counts.write_text("{}")
                process = context.Process(target=_report, args=(seed, events, counts, errors))
                process.start()
                running[process.sentinel] = seed, process, counts, errors
            for ended in wait(running):
                seed, process, counts, errors = running.pop(ended)
                process.join()
                yield (
                    seed,
                    process.exitcode,
                    json.loads(counts.read_text()),
                    errors.read_text(errors="replace"),
                )


def _report(seed, events, counts, errors):
    os.dup2(os.open(errors, os.O_WRONLY | os.O_CREAT), sys.stderr.fileno())
    faults, screens = run_here(seed, events)
    counts.write_text(json.dumps(screens))
    print(*faults[:2], sep="\n", file=sys.stderr)
    sys.exit(bool(faults))
