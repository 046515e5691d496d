"""The system's date, and word of when it or the time zone changes."""

from datetime import date

from PySide6.QtCore import QDateTime, QObject, Qt, QTimer, Signal

_LOOK_MS = 5000


def today() -> date:
    """From Qt, which reads the system's time zone anew, while Python may keep the one it started with."""
    now = QDateTime.currentDateTime().date()
    return date(now.year(), now.month(), now.day())


class DayWatch(QObject):
    """It looks at the clock now and then, since a timer set for midnight would miss a sleep or a journey."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._seen = _day_and_zone()
        self.timer = QTimer(self, interval=_LOOK_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        if (now := _day_and_zone()) != self._seen:
            self._seen = now
            self.changed.emit()


def _day_and_zone() -> tuple[date, int]:
    return today(), QDateTime.currentDateTime().offsetFromUtc()
