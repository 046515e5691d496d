"""Measures the time between frames, and notices when the computer was asleep."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

FRAME_MS = 16
CLOCK_MS = 200
"""Often enough for a timer that shows whole seconds, while nothing moves."""
LONGEST_GAP = 1.0
"""After a longer gap the computer was asleep or frozen, and the player could not build."""


class FrameClock(QObject):
    ticked = Signal(float)
    """The seconds since the last tick."""
    slept = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now: Callable[[], float] = time.perf_counter
        self.time_of_day: Callable[[], float] = time.time
        """Only to notice sleep, during which `now` stands still on macOS and Linux."""
        self._last = self._last_time_of_day = 0.0
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.catch_up)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def run(self, interval_ms: int) -> None:
        if not self.running:
            self._last, self._last_time_of_day = self.now(), self.time_of_day()
        if not self.running or self._timer.interval() != interval_ms:
            self._timer.start(interval_ms)

    def stop(self) -> None:
        self._timer.stop()

    def catch_up(self) -> None:
        """Count the time up to this instant."""
        if not self.running:
            return
        last, self._last = self._last, self.now()
        before, self._last_time_of_day = self._last_time_of_day, self.time_of_day()
        if max(self._last - last, self._last_time_of_day - before) > LONGEST_GAP:
            self.slept.emit()
        else:
            self.ticked.emit(self._last - last)
