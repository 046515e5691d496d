"""Shares numbered pieces of work, such as games, among processes."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

MAX_JOBS = 61  # the most worker processes that Windows allows

T = TypeVar("T")


def one_job_a_core() -> int:
    return min(os.cpu_count() or 1, MAX_JOBS)


def in_batches(work: Callable[[int], T], count: int, size: int, jobs: int) -> Generator[list[T], None, None]:
    """`work` of each number below `count`, in order and `size` at a time. It must be picklable."""
    if not 1 <= jobs <= MAX_JOBS:
        raise ValueError(f"the number of jobs must be from 1 to {MAX_JOBS}")
    shares = (range(first, min(first + size, count)) for first in range(0, count, size))
    if jobs == 1 or count <= size:
        yield from (_batch(work, numbers) for numbers in shares)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[list[T]]] = deque()
    try:
        for numbers in shares:
            with _ctrl_c_held():
                waiting.append(pool.submit(_batch, work, numbers))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenProcessPool:
        raise OSError("a worker process of the arena stopped unexpectedly") from None
    finally:
        with _ctrl_c_held():
            pool.shutdown(cancel_futures=True)


def _batch(work: Callable[[int], T], numbers: range) -> list[T]:
    return list(map(work, numbers))


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put Ctrl-C off. Workers started meanwhile inherit that, so none dies noisily as it starts."""
    # Windows has no signal masks.
    if mask := getattr(signal, "pthread_sigmask", None):
        before = mask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
