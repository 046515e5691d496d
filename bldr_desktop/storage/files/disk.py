"""Changes to files that either happen whole or not at all, on all three systems."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from bldr_desktop.storage.files.errors import SaveError

T = TypeVar("T")

_TEMPORARY = ".bldr-*.tmp"
_PAUSES = (0.01, 0.03, 0.06, 0.15, 0.25)
_STALE_SECONDS = 3600


@contextmanager
def writing() -> Iterator[None]:
    """Turns the system's complaints into a `SaveError`."""
    try:
        yield
    except OSError as error:
        raise SaveError.from_writing(error) from error


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this does not raise for a folder that may not be entered."""
    return os.path.lexists(path)


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Without hidden files, such as the `._` twins that macOS leaves on memory sticks."""
    try:
        return [path for path in folder.iterdir() if path.suffix.lower() == suffix and path.name[0] != "."]
    except OSError:
        return []


def write_whole(path: Path, data: bytes) -> None:
    """Killed or cut off from power at any instant, this leaves the old content or the new."""
    temporary = path.with_name(_TEMPORARY.replace("*", os.urandom(6).hex()))
    with writing():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                _sync_file(file.fileno())
            retry_if_locked(lambda: temporary.replace(path))
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise
    _sync_folder(path.parent)


def move_beside_others(path: Path, wanted: Path) -> Path:
    """Move a file to `wanted`, or to a numbered name if that is taken. Returns where it went."""
    with writing():
        wanted.parent.mkdir(parents=True, exist_ok=True)
        target = free_name(wanted)
        retry_if_locked(lambda: path.replace(target))
    return target


def free_name(wanted: Path) -> Path:
    numbered = (wanted.with_stem(f"{wanted.stem} ({number})") for number in count(2))
    return next(path for path in numbered if not exists(path)) if exists(wanted) else wanted


def set_aside(path: Path) -> Path:
    """Keep a damaged file under another name, if the folder allows it. Returns where it is now."""
    try:
        return move_beside_others(path, path.with_name(path.name + ".damaged"))
    except SaveError:
        return path


def sweep(folder: Path) -> None:
    """Remove what killed writers left behind. A fresh file may belong to another running copy."""
    with suppress(OSError):
        for path in folder.glob(_TEMPORARY):
            if time.time() - path.stat().st_mtime > _STALE_SECONDS:
                path.unlink()


def retry_if_locked(action: Callable[[], T]) -> T:
    """Windows refuses a file for a moment while a virus scanner or another copy has it open."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def _sync_file(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. Network volumes lack the stronger call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Make a rename last. Windows cannot open a folder, and some file systems cannot sync one."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
