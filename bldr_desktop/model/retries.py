"""Writes that the disk has refused. They are tried again until they work."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QObject, QTimer, Signal

from bldr_desktop.storage.files.errors import SaveError

RETRY_SECONDS = 3.0


class Retries(QObject):
    changed = Signal()
    """`fault` has come or gone."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._failed: dict[Hashable, tuple[Callable[[], object], SaveError]] = {}
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.flush)

    @property
    def fault(self) -> SaveError | None:
        return next((error for _, error in self._failed.values()), None)

    def attempt(self, key: Hashable, write: Callable[[], object]) -> bool:
        """Whether it worked now. A later write with the same key takes its place."""
        try:
            write()
        except SaveError as error:
            self._failed[key] = (write, error)
            self._timer.start(round(RETRY_SECONDS * 1000))
            self.changed.emit()
            return False
        if self._failed.pop(key, None):
            self.changed.emit()
        return True

    def waiting(self) -> list[Callable[[], object]]:
        return [write for write, _ in self._failed.values()]

    def flush(self) -> bool:
        """Try all once more. True if none is left."""
        for key, (write, _) in list(self._failed.items()):
            self.attempt(key, write)
        return not self._failed
