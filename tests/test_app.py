"""The app as a process: how it starts, stops and meets a second copy."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from bldr_desktop.match.record import Player
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.save_file import read_save, write_save
from bldr_desktop.storage.saves.store import SaveStore
from bldr_desktop.views.platform import instance_server
from tests.views.driving import BEN, BOT, about_to_draw, finished, running_app, settle

PATIENCE_MS = 30_000


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "遊び é"
    monkeypatch.setenv("BLDR_DESKTOP_HOME", str(home))
    home.mkdir()
    settings = (
        '{"reduced_motion": true, "bot_pace": "instant", "muted": true, "assists": {"bldr_recap": false}}'
    )
    (home / "settings.json").write_text(settings)
    return home


@contextmanager
def launched(*arguments):
    # A script's background job ignores SIGINT, and the app would inherit that. A handler is not inherited.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen([sys.executable, "-m", "bldr_desktop", *arguments], stderr=subprocess.PIPE)
    signal.signal(signal.SIGINT, earlier)
    with process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals to a process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly_with_the_game_saved(home, qtbot, stop):
    store = SaveStore(Folders.under(home))
    with launched("play", "--seats", "human,human", "--seed", "5") as process:
        qtbot.waitUntil(lambda: store.latest_unfinished() is not None, timeout=PATIENCE_MS)
        process.send_signal(stop)
        assert process.wait(60) == 0
        assert b"Traceback" not in process.stderr.read()
    assert read_save(store.latest_unfinished().path).record.seed == 5
    assert "window_geometry" in (home / "settings.json").read_text()


def test_killed_on_the_victory_screen_the_win_counts_once(home, qtbot, tmp_path):
    game, folders = finished((Player("Ada", stand_in="greedy"), BOT)), Folders.under(home)
    write_save(tmp_path / "nearly.bldr", game.rewound(len(game.moves) - 1))
    with launched(tmp_path / "nearly.bldr"):
        qtbot.waitUntil(lambda: any(folders.statistics.glob("*.json")), timeout=PATIENCE_MS)
    with running_app(home) as app:
        store = app.services.autosave.store
        assert store.latest_unfinished() is None
        app.navigator.open_save(tmp_path / "nearly.bldr")
        assert app.window.top.match.winners == game.winners
        assert len(store.results()) == 1
        # This also clears away the socket that the killed copy left.
        app.finish_startup()


def test_a_save_opens_in_the_running_window(home, qtbot, tmp_path):
    write_save(tmp_path / "遊び é.bldr", about_to_draw((BEN, BOT)))
    with running_app(home) as app:
        app.finish_startup()
        second_copy = instance_server.InstanceServer(home)
        second_copy.listen()
        with launched(tmp_path / "遊び é.bldr") as process:
            qtbot.waitUntil(lambda: process.poll() is not None, timeout=PATIENCE_MS)
        settle()
        assert process.returncode == 0
        assert app.navigator.game_screen.session.players == (BEN, BOT)
        assert not instance_server.send_to_running_instance(
            tmp_path / "another home", tmp_path / "遊び é.bldr"
        )
