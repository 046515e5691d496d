import pytest

from bldr_desktop.model.preferences import Preferences
from tests.storage.fixtures import drive

__all__ = ["drive"]


def test_only_a_real_change_is_announced():
    preferences, seen = Preferences(), []
    preferences.changed.connect(seen.append)
    preferences.change(theme="dark")
    preferences.change(theme="dark")
    with pytest.raises(ValueError, match="volume"):
        preferences.change(volume=101)
    assert seen == [preferences.current]


def test_a_change_that_the_disk_refused_holds_and_is_written_with_the_next(tmp_path, drive):
    preferences = Preferences(tmp_path / "s.json")
    drive.fill()
    preferences.change(muted=True)
    drive.fault = None
    preferences.change(volume=5)
    assert preferences.current.muted
    assert Preferences(tmp_path / "s.json").current == preferences.current
