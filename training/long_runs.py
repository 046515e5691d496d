"""Numbered pieces of work that take long, and so can be stopped and taken up again."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from bldr_desktop.bots.batches import in_batches


def logged(work: Callable[[int], Any], count: int, jobs: int, log: Path | None) -> list[Any]:
    """`work` of each number below `count`. With a `log`, results that it holds are read back as JSON."""
    done = list(map(json.loads, log.read_text().splitlines())) if log and log.exists() else []
    batches = in_batches(partial(_from, work, len(done)), count - len(done), 1, jobs)
    for (result,) in tqdm(batches, initial=len(done), total=count, leave=False, disable=None):
        done.append(result)
        if log:
            with log.open("a") as lines:
                print(json.dumps(result), file=lines)
    return done


def _from(work: Callable[[int], Any], first: int, number: int) -> Any:
    return work(first + number)
