"""The last few good copies of the record, and what happens when the record is damaged."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.schema import Tables

KEPT = 5
_FAULTS = {
    sqlite3.SQLITE_FULL: Fault.DISK_FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Fault.READ_ONLY,
    sqlite3.SQLITE_BUSY: Fault.IN_USE,
    sqlite3.SQLITE_CORRUPT: Fault.CONTRADICTORY,
    sqlite3.SQLITE_NOTADB: Fault.CONTRADICTORY,
}


@contextmanager
def faults_translated() -> Iterator[None]:
    """Turns SQLite's complaints into a `SaveError`. Text that cannot be read back is damage too."""
    try:
        yield
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise SaveError(Fault.CONTRADICTORY, str(error)) from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code is None and isinstance(error, sqlite3.OperationalError):  # Python could not decode a text.
            code = sqlite3.SQLITE_CORRUPT
        raise SaveError(_FAULTS.get((code or 0) & 0xFF, Fault.UNWRITABLE), str(error)) from error


@contextmanager
def opened_copy(data: bytes) -> Iterator[Tables]:
    """A checked copy of the record, in memory and in today's version. Raises `SaveError`."""
    with (
        faults_translated(),
        closing(sqlite3.connect(":memory:", isolation_level=None, factory=Tables)) as tables,
    ):
        if not data:
            raise SaveError(Fault.EMPTY)
        tables.deserialize(data)
        tables.execute("PRAGMA trusted_schema = OFF")
        if tables.checked().version < 1:
            raise SaveError(Fault.CONTRADICTORY, "it is another program's database")
        tables.upgrade()
        yield tables


class RollingBackups:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._unreported = folders.record_file.with_suffix(".damaged")

    def paths(self) -> list[Path]:
        """The newest first. They are numbered, as a clock may go back."""
        found = (
            path for path in disk.files_in(self._folders.record_backups, ".sqlite") if path.stem.isdecimal()
        )
        return sorted(found, key=lambda path: int(path.stem), reverse=True)

    def add(self, data: bytes) -> None:
        paths = self.paths()
        number = int(paths[0].stem) + 1 if paths else 1
        disk.write_whole(self._folders.record_backups / f"{number}.sqlite", data)
        disk.sweep(self._folders.record_backups)
        for path in paths[KEPT - 1 :]:
            with suppress(OSError):
                path.unlink()

    def recover(self) -> None:
        """Set the record aside, and put the last good backup in its place, if there is one."""
        record = self._folders.record_file
        self.take_damaged()
        with disk.writing():
            # SQLite would play a journal that is left over into the restored file.
            record.with_name(f"{record.name}-journal").unlink(missing_ok=True)
            record.touch()
        disk.move_beside_others(record, self._unreported)
        for path in self.paths():
            try:
                with disk.writing(), opened_copy(data := path.read_bytes()):
                    return disk.write_whole(record, data)
            except SaveError as error:
                if not error.reason.is_damage:
                    raise
                disk.set_aside(path)

    def take_damaged(self) -> Path | None:
        """Where a damaged record is kept, if one was set aside and the player has not been told yet."""
        if not disk.exists(self._unreported):
            return None
        return disk.move_beside_others(
            self._unreported, self._folders.damaged / self._folders.record_file.name
        )
