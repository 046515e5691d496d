"""A process that calls functions on request."""

import multiprocessing
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any


class WorkerError(RuntimeError):
    pass


class Worker:
    """`call` blocks, so it belongs on a thread of its own; `stop` may come from any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stopped = False
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        try:
            answer, failure = self._exchange(function, arguments)
        except (EOFError, OSError):
            # The system may have ended it, say for memory; a fresh one gets one more try.
            self._end_process()
            answer, failure = self._exchange(function, arguments)
        if failure:
            raise WorkerError(failure)
        return answer

    def stop(self) -> None:
        self._stopped = True
        self._end_process()

    def _exchange(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        with self._lock:
            if self._stopped:
                raise WorkerError("the worker was stopped")
            is_new = self._process is None
            process = self._process = self._process or self._start()
            pipe = self._pipe
        if is_new:
            # Sending more than the pipe holds would block for ever if the process died while it started.
            _receive(pipe, process)
        pipe.send((function, arguments))
        return _receive(pipe, process)

    def _start(self) -> BaseProcess:
        # Forking a process that runs Qt is unsafe, and Windows and macOS spawn anyway.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        process.start()
        far_end.close()
        return process

    def _end_process(self) -> None:
        with self._lock:
            if self._process is not None:
                self._process.kill()
                self._process.join()
                self._process = None


def _receive(pipe: Any, process: BaseProcess) -> Any:
    """On Windows the pipe stays open if the process dies before it has taken its end."""
    if pipe not in wait([pipe, process.sentinel]):
        raise EOFError
    return pipe.recv()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pipe.send("ready")
        while True:
            function, arguments = pipe.recv()
            reply: tuple[Any, str | None]
            try:
                reply = (function(*arguments), None)
            except Exception:
                reply = (None, traceback.format_exc())
            pipe.send(reply)
    except (EOFError, OSError):
        return  # the window is gone
