import errno
import os

import pytest

from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.store import SaveStore


@pytest.fixture
def store(tmp_path):
    return SaveStore(Folders.under(tmp_path / "遊び é"))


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

    monkeypatch.setattr(disk, "_sync_file", unless_broken)
    return drive
