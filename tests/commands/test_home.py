import json
import shutil
import subprocess
import sys

import pytest

from bldr_desktop.cli import main
from bldr_desktop.match.record import Player
from bldr_desktop.storage.saves.save_file import write_save
from tests.storage.games import SAMPLES, finished


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.fixture
def old_home(scratch_home):
    return shutil.copytree(SAMPLES / "home-2", scratch_home)


def players(run):
    status, out, _ = run("players", "--json")
    assert status == 0
    return json.loads(out)


def test_a_home_that_does_not_exist_has_no_players_and_is_not_made(run, scratch_home):
    assert (players(run), scratch_home.exists()) == ([], False)


def test_players_imports_an_old_home_and_lists_it(run, old_home):
    daily = ["bldr-daily-2026-12-29", "bldr-daily-2026-12-30"]
    zoe = {"name": "Zoë", "finished": 16, "ratings": {"bldr": 716}, "stars": 3, "puzzles": 2, "daily": daily}
    assert players(run)[0] == zoe
    assert run("players")[1].splitlines()[1].split() == ["16", "716", "-", "3", "2", "2", "Zoë"]


@pytest.mark.parametrize("is_old", [False, True])
def test_import_adds_guests_games_once_and_a_bad_file_holds_up_no_other(run, scratch_home, tmp_path, is_old):
    if is_old:
        shutil.copytree(SAMPLES / "home-2", scratch_home)
    before, game = players(run), finished(players=(Player("Zoë"), Player("Player 1")))
    write_save(good := tmp_path / "good.bldr", game)
    (bad := tmp_path / "bad.bldr").touch()
    status, out, err = run("import", bad, good)
    assert (status, "added" in out, err) == (1, True, f"bldr-desktop: {bad}: the file is empty\n")
    status, out, _ = run("import", good)
    assert (status, "already here" in out, players(run)) == (0, True, before)
    assert len(list(scratch_home.glob(f"saves/{game.record.id}*"))) == 1


def test_backup_and_restore_move_a_home(run, old_home, tmp_path, monkeypatch):
    assert run("backup", tmp_path / "all.zip")[0] == 0
    before = players(run)
    monkeypatch.setenv("BLDR_DESKTOP_HOME", str(tmp_path / "new"))
    for _ in range(2):
        assert (run("restore", tmp_path / "all.zip")[0], players(run)) == (0, before)
    status, out, err = run("restore", SAMPLES / "bldr-1.bldr")
    assert (status, out, err.count("\n"), "not a BLDR Desktop backup" in err) == (1, "", 1, True)


def test_a_damaged_record_is_restored_with_one_message(run, old_home):
    before = players(run)
    (old_home / "record.sqlite").write_text("garbage")
    status, out, err = run("players", "--json")
    assert (status, json.loads(out), "was damaged" in err) == (0, before, True)
    assert run("players")[2] == ""


def test_these_commands_load_no_qt(old_home):
    code = "import sys; from bldr_desktop.cli import main; main(['players']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code]).split()
    assert b"sqlite3" in loaded
    assert b"PySide6" not in loaded
