"""The record's file. Each reading or change opens it anew, so it is never held open between two."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from bldr_desktop.career.ratings import Scale
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.rolling_backups import RollingBackups, faults_translated
from bldr_desktop.storage.players.schema import Tables
from bldr_desktop.storage.progress import Progress, ignore_progress

T = TypeVar("T")
Change = Callable[[Tables], object]

_NO_LOCKS = (sqlite3.SQLITE_IOERR_LOCK, sqlite3.SQLITE_IOERR_RDLOCK, sqlite3.SQLITE_IOERR_CHECKRESERVEDLOCK)


class Database:
    """Changes that the disk refuses are kept, and go to a copy in memory that is read until it takes them."""

    def __init__(self, folders: Folders, scale_of: Callable[[str], Scale], patience: float = 60) -> None:
        """`patience` is how many seconds to wait while another process writes."""
        self.folders = folders
        self.backups = RollingBackups(folders)
        self.attempt: Callable[[Callable[[], None]], object] = lambda write: write()
        """Runs each write. A window puts one here that retries, in place of raising `SaveError`."""
        self.on_recovery: Callable[[], object] = lambda: None
        self._scale_of, self._patience = scale_of, patience
        self._pending: list[Change] = []
        self._copy: Tables | None = None
        self._has_changed = self._is_flushing = False
        self._progress: Progress = ignore_progress
        self._options = ""

    @property
    def is_blank(self) -> bool:
        """Whether nothing has been written yet. Raises `SaveError` if a newer version has."""
        return not self._pending and self._on_disk(lambda tables: tables.version == 0)

    def read(self, query: Callable[[Tables], T]) -> T:
        if self._copy is not None:
            return query(self._copy)
        return self._on_disk(lambda tables: query(self._up_to_date(tables)))

    def change(self, change: Change, later: bool = False, progress: Progress = ignore_progress) -> None:
        """One transaction. It may run more than once, so it must do nothing but change the tables.

        It finds `progress` as `tables.progress`, on its first way to the disk only.
        """
        if later and self._copy is None:
            self._on_disk(self._copy_to_memory)
        if self._copy is not None:
            with self._copy:
                self._copy.execute("BEGIN")
                change(self._copy)
        self._pending.append(change)
        if not later:
            self._progress = progress
            self.attempt(self._flush)

    def create(self) -> None:
        """Bring the file into being, with whatever was left for later, and its first backup."""
        if self._pending or self.is_blank:
            self.attempt(self._flush)
        if not self.backups.paths():
            with suppress(SaveError):
                self.back_up()

    def check(self) -> None:
        """Look through the whole file for damage, which otherwise shows only when its part is read."""
        self._on_disk(Tables.checked)

    def snapshot(self) -> bytes:
        """The whole record as the bytes of a database file, once it has been checked for damage."""
        return self.read(lambda tables: tables.checked().serialize())

    def back_up(self) -> None:
        """Raises `SaveError`."""
        if self._has_changed and not self._pending:
            self.backups.add(self.snapshot())
            self._has_changed = False

    def _flush(self) -> None:
        progress, self._progress = self._progress, ignore_progress
        if self._is_flushing:
            return  # A progress bar lets events through. What they change joins the open transaction.
        self._is_flushing = True
        try:
            self._on_disk(lambda tables: self._write_pending(tables, progress), create=True)
        except SaveError:
            if self._copy is None:
                self._on_disk(self._copy_to_memory)
            raise
        except Exception:
            del self._pending[-1:]  # A change that has a bug must not block all later ones.
            raise
        finally:
            self._is_flushing = False
        if self._copy is not None:
            self._copy.close()
        self._pending, self._copy, self._has_changed = [], None, True

    def _write_pending(self, tables: Tables, progress: Progress = ignore_progress) -> None:
        tables.progress = progress
        tables.execute("BEGIN IMMEDIATE")
        tables.upgrade()
        for change in self._pending:
            change(tables)
        tables.commit()

    def _up_to_date(self, tables: Tables) -> Tables:
        """Reading never writes, so a missing or older file is upgraded in memory."""
        tables.execute("BEGIN")
        return tables if tables.is_current else self._copy_to_memory(tables)

    def _copy_to_memory(self, tables: Tables) -> Tables:
        copy = self._connect(":memory:")
        tables.backup(copy)
        self._write_pending(copy)
        self._copy = copy
        return copy

    def _on_disk(self, action: Callable[[Tables], T], create: bool = False) -> T:
        try:
            with self._opened(create) as tables:
                return action(tables)
        except SaveError as error:
            if not error.reason.is_damage:
                raise
        self.backups.recover()
        self.on_recovery()
        with self._opened(create) as tables:
            return action(tables)

    @contextmanager
    def _opened(self, create: bool) -> Iterator[Tables]:
        path = self.folders.record_file
        with disk.writing(), faults_translated():
            has_backups = bool(self.backups.paths())
            size = path.stat().st_size if disk.exists(path) else 0
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._open_file(path) if size or create else self._connect(":memory:")) as tables:
                # SQLite takes a file that is gone, empty or one byte long for a new database.
                if tables.version == 0 and (has_backups or size == 1):
                    raise SaveError(Fault.EMPTY)
                yield tables

    def _open_file(self, path: Path) -> Tables:
        # All of the path is escaped, as SQLite would refuse the host name of a Windows share.
        address = "file:" + quote(os.fsencode(path.absolute()), safe="")
        try:
            return self._connect(address + self._options)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode not in _NO_LOCKS:
                raise
        self._options = "?nolock=1"  # Some network shares have no locks, and that must not stop all saving.
        return self._connect(address + self._options)

    def _connect(self, address: str) -> Tables:
        tables = sqlite3.connect(address, self._patience, isolation_level=None, factory=Tables, uri=True)
        tables.scale_of = self._scale_of
        try:
            # With no spilling, others can go on reading until a long transaction commits.
            tables.executescript("PRAGMA user_version; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF")
        except sqlite3.Error:
            tables.close()
            raise
        return tables
