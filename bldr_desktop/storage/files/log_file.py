"""The app's log."""

import logging
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path

LOG_NAME = "bldr-desktop.log"
_LARGEST_LOG = 1_000_000


class LogFile(logging.FileHandler):
    """Opened at the first entry. A disk that refuses it must not make a second error out of the first."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / LOG_NAME
        super().__init__(self.path, encoding="utf-8", errors="backslashreplace", delay=True)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))

    def opened(self) -> TextIOWrapper | None:
        with suppress(OSError):
            if self.stream is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with suppress(OSError):
                    if self.path.stat().st_size > _LARGEST_LOG:
                        self.path.replace(self.path.with_suffix(".old.log"))
                self.stream = self._open()
        return self.stream

    def emit(self, record: logging.LogRecord) -> None:
        if self.opened() is not None:
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        pass
