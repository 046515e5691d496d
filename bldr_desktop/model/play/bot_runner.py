"""Runs bots and the coach in one long-lived process, as a busy thread would cost the window frames."""

import threading
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from attrs import define
from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from bldr_desktop.bots.worker import Worker


@define(eq=False)
class Request:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    deliver: Callable[[Any], None] | None
    fail: Callable[[Exception], None] | None = None

    def cancel(self) -> None:
        """The answer is no longer wanted."""
        self.deliver = None


class BotRunner(QObject):
    """Answers come in the order asked, on the GUI thread. The process starts with the first question."""

    _answered = Signal(object, object, object)

    def __init__(self, in_process: bool = False, parent: QObject | None = None) -> None:
        """`in_process` thinks on the GUI thread instead, which suits tests."""
        super().__init__(parent)
        self._in_process = in_process
        self._worker: Worker | None = None
        self._waiting: deque[Request] = deque()
        self._current: Request | None = None
        self._thread: threading.Thread | None = None
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(
        self,
        function: Callable[..., Any],
        arguments: tuple[Any, ...],
        deliver: Callable[[Any], None],
        fail: Callable[[Exception], None] | None = None,
    ) -> Request:
        """Call `deliver(function(*arguments))` later. The function is a module's own, and free of Qt.

        If it raises, `fail` gets the error; with no `fail`, it is an unexpected error of the app.
        """
        request = Request(function, arguments, deliver, fail)
        self._waiting.append(request)
        self._start_next()
        return request

    def close(self) -> None:
        """End the process at once, whatever it is doing."""
        self._waiting.clear()
        if self._current is not None:
            self._current.cancel()
        if self._worker is not None:
            self._worker.stop()
            self._worker = None
        if self._thread is not None:
            self._thread.join()

    def _start_next(self) -> None:
        while self._current is None and self._waiting:
            request = self._waiting.popleft()
            if request.deliver is None:
                continue
            self._current = request
            if self._in_process:
                self._work(request, lambda function, arguments: function(*arguments))
                continue
            if self._worker is None:
                from bldr_desktop.bots.worker import Worker

                self._worker = Worker()
            self._thread = threading.Thread(target=self._work, args=(request, self._worker.call), daemon=True)
            self._thread.start()

    def _work(self, request: Request, call: Callable[[Callable[..., Any], tuple[Any, ...]], Any]) -> None:
        try:
            answer = call(request.function, request.arguments)
        except Exception as error:
            self._answered.emit(request, None, error)
        else:
            self._answered.emit(request, answer, None)

    def _deliver(self, request: Request, answer: Any, error: Exception | None) -> None:
        self._current = None
        self._start_next()
        if request.deliver is None:
            return
        if error is None:
            request.deliver(answer)
        elif request.fail is not None:
            request.fail(error)
        else:
            raise error
