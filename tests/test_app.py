"""The app as a process: how it starts, stops and meets a second copy."""

import ctypes
import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from attrs import evolve

from bldr_desktop.app import NewTable
from bldr_desktop.storage.saves.save_file import read_save, write_save
from bldr_desktop.views.platform import instance_server
from bldr_desktop.views.platform.window_lock import WindowLock
from tests.storage.games import counted, store_in
from tests.views.driving import BEN, BOT, about_to_draw, dialog, finished, running_app

PATIENCE_MS = 120_000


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
    command = [sys.executable, "-m", "bldr_desktop", *arguments]
    own_console = getattr(subprocess, "CREATE_NEW_CONSOLE", 0)
    process = subprocess.Popen(command, stderr=subprocess.PIPE, creationflags=own_console)
    signal.signal(signal.SIGINT, earlier)
    with process:
        try:
            yield process
        finally:
            process.kill()


def send(process, stop):
    if sys.platform != "win32":
        process.send_signal(stop)
        return
    # Windows sends it to all who share a console, so a third process joins that of the app.
    script = f"""if True:
        from ctypes import windll
        windll.kernel32.FreeConsole()
        windll.kernel32.AttachConsole({process.pid}) and windll.kernel32.GenerateConsoleCtrlEvent({stop:d}, 0)
    """
    subprocess.run([sys.executable, "-c", script], capture_output=True)


if sys.platform == "win32":
    is_wine = hasattr(ctypes.cdll.ntdll, "wine_get_version")
    no_break = pytest.mark.skipif(is_wine, reason="Wine 8 cannot send Ctrl+Break")
    STOPS = [signal.CTRL_C_EVENT, pytest.param(signal.CTRL_BREAK_EVENT, marks=no_break)]
else:
    STOPS = [signal.SIGINT, signal.SIGTERM]


@pytest.mark.parametrize("stop", STOPS)
def test_a_signal_ends_it_cleanly_with_the_game_saved(home, qtbot, stop):
    with launched("play", "--seats", "human,human", "--seed", "5") as process:
        qtbot.waitUntil(lambda: store_in(home).latest_unfinished() is not None, timeout=PATIENCE_MS)
        send(process, stop)
        assert process.wait(60) == 0
        assert b"Traceback" not in process.stderr.read()
    assert read_save(store_in(home).latest_unfinished().path).record.seed == 5
    assert "window_geometry" in (home / "settings.json").read_text()


def test_killed_on_the_victory_screen_the_win_counts_once(home, qtbot, tmp_path):
    with running_app(home) as app:
        game, store = finished((evolve(app.services.profiles.player, stand_in="greedy"), BOT)), store_in(home)
    write_save(tmp_path / "nearly.bldr", game.rewound(len(game.moves) - 1))
    with launched(tmp_path / "nearly.bldr"):
        qtbot.waitUntil(lambda: bool(counted(store)), timeout=PATIENCE_MS)
    with running_app(home) as app:
        store = app.services.autosave.store
        assert store.latest_unfinished() is None
        app.navigator.open_save(tmp_path / "nearly.bldr")
        assert app.window.top.match.winners == game.winners
        assert len(counted(store)) == 1
        # This also clears away the socket that the killed copy left.
        app.finish_startup()


def test_a_second_launch_hands_its_arguments_to_the_first_and_commands_work_beside_it(home, qtbot, tmp_path):
    def seeds():
        return sorted(entry.header.record.seed for entry in store_in(home).entries())

    def run(*arguments):
        command = [sys.executable, "-m", "bldr_desktop", *arguments]
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, timeout=90, capture_output=True
        ).returncode

    write_save(tmp_path / "遊び é.bldr", about_to_draw((BEN, BOT)))
    with launched() as first:
        qtbot.waitUntil((home / "record-backups").exists, timeout=PATIENCE_MS)
        assert (run(), run("遊び é.bldr"), run("play", "--seed", "8"), run("backup", "all.zip")) == (
            0,
            0,
            0,
            0,
        )
        qtbot.waitUntil(lambda: seeds() == [3, 8], timeout=PATIENCE_MS)
        assert first.poll() is None
    with closing(WindowLock(home)) as lock:
        assert lock.take(), "a killed window must not keep its home locked"


def test_each_home_has_a_lock_of_its_own(home, tmp_path):
    with closing(WindowLock(home)) as first, closing(WindowLock(tmp_path / "other")) as other:
        assert (first.take(), other.take(), WindowLock(home / ".." / home.name).take()) == (True, True, False)


def test_a_second_launch_opens_its_own_window_if_the_first_closes_meanwhile(qapp, home, monkeypatch):
    with closing(WindowLock(home)) as first, closing(WindowLock(home)) as second:
        first.take()
        monkeypatch.setattr(instance_server.time, "sleep", lambda _: first.close())
        assert not instance_server.hand_over(home, second, [])
        assert not first.take()


def test_a_second_person_from_the_command_line_has_a_profile(qapp, home):
    with running_app(home) as app:
        for _ in range(2):
            app.deal(NewTable("bldr", (None, None), 1, {}))
        people = [profile.player for profile in app.services.profiles.roster.profiles]
        assert list(app.navigator.game_screen.session.players) == people


def test_a_setting_that_cannot_be_read_is_named_once(qapp, home):
    (home / "settings.json").write_text('{"muted": true, "volume": "<b>loud"}')
    with running_app(home) as app:
        app.finish_startup()
        assert '"volume" cannot be the text "<b>loud"' in dialog().accessibleDescription()
    with running_app(home) as app:
        app.finish_startup()
        assert dialog() is None


def test_a_damaged_record_is_restored_with_a_message(qapp, home):
    with running_app(home) as app:
        app.services.profiles.add("Ada")
    (home / "record.sqlite").write_text("garbage")
    with running_app(home) as app:
        app.finish_startup()
        assert (app.services.profiles.current.name, dialog().windowTitle()) == ("Ada", "Records restored")
