import errno
import os
import sqlite3

import pytest

from bldr_desktop.storage.files import disk
from bldr_desktop.storage.players.schema import Tables
from tests.storage.games import ZOE, store_in


@pytest.fixture
def store(tmp_path):
    return store_in(tmp_path / "遊び é %3F#", ZOE)


def sqlite_error(code):
    error = sqlite3.OperationalError("simulated")
    error.sqlite_errorcode = code
    return error


class Drive:
    """Stands between the app and the disk. Set `fault` to an errno to make writes fail."""

    def __init__(self):
        self.fault = None

    def fill(self):
        self.fault = errno.ENOSPC


@pytest.fixture
def drive(monkeypatch):
    drive, sync = Drive(), disk._sync_file

    def unless_broken(descriptor):
        if drive.fault:
            raise OSError(drive.fault, os.strerror(drive.fault))
        sync(descriptor)

    def commit(tables):
        if drive.fault and tables.rows("PRAGMA database_list")[0][2]:
            raise sqlite_error(sqlite3.SQLITE_FULL if drive.fault == errno.ENOSPC else sqlite3.SQLITE_IOERR)
        sqlite3.Connection.commit(tables)

    monkeypatch.setattr(Tables, "commit", commit)
    monkeypatch.setattr(disk, "_sync_file", unless_broken)
    return drive
