"""One window for each home: the lock that says which process has it."""

import os
from hashlib import blake2b
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile


def address(home: Path) -> str:
    """The name of the socket at which the home's window listens."""
    name = f"bldr-desktop-{blake2b(os.fsencode(os.path.realpath(home)), digest_size=8).hexdigest()}"
    # Unlike the temporary folder, this one is the user's alone.
    runtime = Path(os.environ.get("XDG_RUNTIME_DIR", ""))
    return str(runtime / name) if runtime.is_absolute() and runtime.is_dir() else name


class WindowLock:
    """Its file lies beside the socket and not in the home, which may be read-only or on a network share."""

    def __init__(self, home: Path) -> None:
        self._file = QLockFile(QDir.temp().absoluteFilePath(f"{address(home)}.lock"))
        self._file.setStaleLockTime(0)  # It is stale once its process has died, and never by age.

    def take(self) -> bool:
        """False only if another process holds it. A folder that allows no lock must not stop the app."""
        return self._file.tryLock(0) or self._file.error() != QLockFile.LockError.LockFailedError

    def close(self) -> None:
        self._file.unlock()
