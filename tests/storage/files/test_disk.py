import errno
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders


@pytest.fixture
def on_system(monkeypatch):
    monkeypatch.setattr(disk, "_PAUSES", (0, 0, 0))
    return lambda platform: monkeypatch.setattr(disk, "sys", SimpleNamespace(platform=platform))


def refuse_replacing(monkeypatch, times):
    replace, refusals = Path.replace, [PermissionError(errno.EACCES, "in use")] * times

    def held_open(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held_open)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [(errno.ENOSPC, Fault.DISK_FULL), (errno.EROFS, Fault.READ_ONLY), (errno.EIO, Fault.UNWRITABLE)],
)
def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, drive, fault, reason):
    disk.write_whole(tmp_path / "a", b"old")
    drive.fault = fault
    with pytest.raises(SaveError) as raised:
        disk.write_whole(tmp_path / "a", b"new")
    assert raised.value.reason is reason
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_on_windows_a_file_held_for_a_moment_is_still_replaced(tmp_path, monkeypatch, on_system):
    on_system("win32")
    refuse_replacing(monkeypatch, times=3)
    disk.write_whole(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"new"


def test_on_windows_a_file_held_for_good_is_reported(tmp_path, monkeypatch, on_system):
    on_system("win32")
    refuse_replacing(monkeypatch, times=99)
    with pytest.raises(SaveError):
        disk.write_whole(tmp_path / "a", b"new")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("supported", [True, False])
def test_on_macos_the_drive_is_flushed_where_it_can_be(tmp_path, monkeypatch, on_system, supported):
    calls = []

    def fcntl(_, command):
        calls.append(command)
        if not supported:
            raise OSError(errno.ENOTSUP, "network volume")

    on_system("darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(disk.os, "fsync", lambda _: calls.append("plain"))
    monkeypatch.setattr(disk, "_sync_folder", lambda _: None)
    disk.write_whole(tmp_path / "a", b"new")
    assert calls == (["full"] if supported else ["full", "plain"])


def test_setting_aside_twice_keeps_both(tmp_path):
    for content in ("first", "second"):
        (tmp_path / "a.json").write_text(content)
        disk.set_aside(tmp_path / "a.json")
    assert {path.read_text() for path in tmp_path.iterdir()} == {"first", "second"}


def test_the_home_variable_gathers_everything_in_one_folder(scratch_home, monkeypatch):
    folders = Folders.default()
    assert {folders.saves.parent, folders.logs.parent, folders.settings_file.parent} == {scratch_home}
    monkeypatch.delenv("BLDR_DESKTOP_HOME")
    assert Folders.default().data.name == "bldr-desktop"
