import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer

from bldr_desktop import cli, shipped
from bldr_desktop.app import App
from bldr_desktop.commands import inventory, self_test
from bldr_desktop.model.block_rush.frame_clock import FrameClock
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.views.platform import languages
from bldr_desktop.views.platform.sounds import samples_of
from tests.views.driving import running_app, settle
from tools import manifest


@pytest.fixture
def shipped_copy(qapp, tmp_path, monkeypatch):
    for folder in ("resources", "translations"):
        shutil.copytree(shipped.shipped_path(folder), tmp_path / folder)
    monkeypatch.setattr(shipped, "_ROOT", tmp_path)
    samples_of.cache_clear()
    return tmp_path


def test_the_manifest_lists_what_is_there():
    listed = shipped.shipped_path(*inventory.MANIFEST).read_text(encoding="utf-8")
    assert listed == manifest.listing(), "run tools/manifest.py"


def test_each_missing_or_damaged_part_is_named(shipped_copy, monkeypatch):
    (shipped_copy / "resources/art/cards/7.svg").unlink()
    (shipped_copy / "resources/bots/expert.npz").write_bytes(b"")
    (shipped_copy / "resources/sounds/win.wav").write_bytes(b"RIFF")
    (shipped_copy / "resources/rulebook/bldr.md").unlink()
    languages.translation_file("ja").unlink(missing_ok=True)
    monkeypatch.setattr(languages, "qt_translation_file", lambda code: shipped_copy / f"qtbase_{code}.qm")
    assert set(inventory.missing_files()) >= {
        "resources/art/cards/7.svg",
        "resources/bots/expert.npz",
        "resources/sounds/win.wav",
        "resources/rulebook/bldr.md",
        "bldr_desktop_ja.qm",
        "qtbase_de.qm",
    }


def test_a_missing_part_fails_it(shipped_copy, capsys):
    (shipped_copy / "resources/art/icon.svg").unlink()
    assert cli.main(["self-test"]) == cli.FAILED
    assert "resources/art/icon.svg" in capsys.readouterr().err


def test_an_error_in_a_slot_fails_it(qapp, scratch_home):
    app = App(Folders.under(scratch_home))
    QTimer.singleShot(0, lambda: 1 / 0)
    with pytest.raises(self_test.SelfTestError, match="ZeroDivisionError"):
        self_test.play_through(app)
    app.window.deleteLater()
    settle()


def test_it_passes_and_leaves_the_players_folder_alone(scratch_home):
    ended = subprocess.run(
        [sys.executable, "-m", "bldr_desktop", "self-test"], capture_output=True, text=True
    )
    assert ended.returncode == 0, ended.stderr
    assert not scratch_home.exists()


def test_it_goes_on_after_a_stall_has_paused_block_rush(qapp, scratch_home, monkeypatch):
    stalls = []

    def stall_once(clock):
        if clock.running and not stalls:
            stalls.append(clock)
            clock.slept.emit()

    def run_and_stall(clock, interval_ms, run=FrameClock.run):
        run(clock, interval_ms)
        QTimer.singleShot(0, clock, lambda: stall_once(clock))

    monkeypatch.setattr(FrameClock, "run", run_and_stall)
    monkeypatch.setattr(self_test, "_PATIENCE_SECONDS", 30)
    with running_app(scratch_home) as app:
        assert self_test._Tour(app).play("block-rush").is_over
    assert stalls
