"""Locks between running copies. The system frees them when a process dies."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bldr_desktop.storage.files.disk import writing
from bldr_desktop.storage.files.errors import Fault, SaveError


class Lock:
    """Held from construction until `release`, which any thread may call."""

    def __init__(self, path: Path, wait: float = 0) -> None:
        import filelock  # slow to import, and not needed to start

        with writing():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = filelock.FileLock(path, thread_local=False)
            try:
                self._lock.acquire(timeout=wait, poll_interval=0.005)
            except filelock.Timeout:
                raise SaveError(Fault.IN_USE) from None

    def release(self) -> None:
        with suppress(OSError):
            self._lock.release()


@contextmanager
def changing(path: Path) -> Iterator[None]:
    """Keep other copies out while a small shared file is read, changed and written."""
    lock = Lock(path.with_name(f".{path.name}.lock"), wait=2)
    try:
        yield
    finally:
        lock.release()
