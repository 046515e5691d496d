import io
import json
import os
import subprocess
import sys

import pytest

from bldr_desktop import __version__, cli
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.storage.saves.save_file import read_save, write_save


@pytest.fixture
def save(tmp_path):
    write_save(tmp_path / "game.bldr", Match.new("bldr", [Player("遊び"), Player("Zoë")], {}, 1))
    return str(tmp_path / "game.bldr")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("arnea --games 3", "arnea: there is no such file or command"),
        ("--loud", "--loud"),
        ("play --game chess", "'chess'"),
        ("play --seats human", "2 to 4 seats, not 1"),
        ("play --seats human,,easy", "unknown player ''"),
        ("play --open-hands --game block-rush", "nobody holds a hand"),
        ("play --open-hands --challenge cottage", "--open-hands does not go with --challenge"),
        ("play --seed many", "'many'"),
        ("play --season --tier 6", "the tier must be from 1 to 5, not 6"),
        ("play --season --seed -1", "the seed must be from 0"),
        ("play --season --seats human,easy", "--seats does not go with --season"),
        ("play --season --game block-rush", "has no seasons"),
        ("play --tier 2", "--tier goes only with --season"),
        ("play --challenge nowhere", "'nowhere' is no challenge"),
        ("play --challenge cottage --seed 3", "--seed does not go with --challenge"),
        ("play --challenge castle --game bldr", "of block-rush, not of bldr"),
        ("play --challenge daily-tomorrow", "names no day"),
        ("play --rules lawless", "--rules: 'lawless'"),
        ("play --game block-rush --rules quick", "--rules is for bldr"),
        ("arena --rules quick --deck fresh", "--deck is for block-rush"),
        ("rivals --game chess", "'chess'"),
        ("arena --seats human,greedy", "unknown player 'human'"),
        ("arena --games 0", "'0' is not a whole number above 0"),
        ("arena --jobs -1", "--jobs"),
        ("inspect", "SAVE"),
        ("inspect nowhere", "there is no such file"),
        ("inspect no\nwhere", r"no\nwhere"),
        ("self-test now", "now"),
    ],
)
def test_an_error_is_one_line_that_names_its_cause(line, cause, capsys):
    assert cli.main(line.split(" ")) != 0
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"bldr-desktop {__version__}\n"


def test_case_and_spacing_do_not_matter(capsys):
    line = ["arena", "--game", "BLDR", "--seats", "Greedy, random", "--games", "2", "--jobs", "1", "--json"]
    assert cli.main(line) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 2


def test_the_arena_plays_by_the_rules_given(tmp_path):
    line = [
        "arena",
        "--seats",
        "greedy,puddle",
        "--games",
        "1",
        "--rules",
        "Quick",
        "--save-dir",
        str(tmp_path),
    ]
    assert cli.main(line) == 0
    assert read_save(next(tmp_path.glob("*.bldr"))).state.setup.draw == 2


@pytest.mark.parametrize("game", ["bldr", "block-rush"])
def test_rivals_are_listed_weakest_first(game, capsys):
    assert cli.main(["rivals", "--game", game, "--json"]) == 0
    rivals = json.loads(capsys.readouterr().out)
    assert (rivals[0]["id"], rivals[-1]["name"]) == ("puddle", "Sage")
    assert rivals == sorted(rivals, key=lambda rival: rival["rating"])


def test_challenges_are_listed_and_a_puzzle_with_its_answer(capsys):
    assert cli.main(["challenges", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert {"id": "cottage", "game": "bldr", "kind": "job"} in listed
    assert all(each["position"] and each["solution"] for each in listed if each["kind"] != "job")


def test_a_windowed_program_has_no_streams(save, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (cli.main(["inspect", save]), cli.main(["inspect"])) == (0, cli.MISUSED)


def test_an_old_console_gets_what_it_can_show(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp437")
    monkeypatch.setattr(sys, "stderr", console)
    assert cli.main(["inspect", "遊 é"]) == cli.FAILED
    assert "\\u904a é" in console.buffer.getvalue().decode("cp437")


def test_a_frozen_app_lets_its_workers_in_before_reading_arguments(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr("multiprocessing.freeze_support", lambda: sys.exit("a worker"))
    with pytest.raises(SystemExit, match="a worker"):
        cli.main(["--multiprocessing-fork"])


def test_headless_commands_never_import_qt(save):
    script = f"""if True:
        import sys
        from bldr_desktop.cli import main
        assert main(["inspect", {save!r}]) == 0
        assert main("arena --seats greedy,random --games 1 --jobs 1".split()) == 0
        assert main("arena --seats greedy,random --games 1 --jobs 1 --deck classic".split()) == 0
        assert (main(["challenges"]), main(["rivals"]), main(["deck", "--count", "1"])) == (0, 0, 0)
        assert "PySide6" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.mark.parametrize("platform", ["offscreen", "no-such-display"])
def test_a_window_that_cannot_open_is_one_line_too(platform, tmp_path):
    (tmp_path / "cut.bldr").write_text('{"format": ')
    command = [sys.executable, "-m", "bldr_desktop", tmp_path / "cut.bldr"]
    environment = os.environ | {"QT_QPA_PLATFORM": platform}
    # Without a console, Qt on Windows shows a message box and waits for a click.
    console = getattr(subprocess, "CREATE_NEW_CONSOLE", 0)
    ended = subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=60, creationflags=console
    )
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert ("cut short" if platform == "offscreen" else platform) in ended.stderr


@pytest.mark.parametrize("windowed", [True, False])
def test_a_failure_before_the_window_reaches_the_log_and_whoever_can_see_it(
    windowed, monkeypatch, scratch_home, capsys
):
    from bldr_desktop import app
    from bldr_desktop.commands import start_failure

    boxes = []
    monkeypatch.setattr(app, "run", lambda *_, **__: 1 / 0)
    monkeypatch.setattr(start_failure, "_show", lambda text, _: boxes.append(text))
    if windowed:
        monkeypatch.setattr(sys, "stderr", None)
    assert cli.main([]) == 1
    log = scratch_home / "logs" / "bldr-desktop.log"
    assert "Traceback" in log.read_text("utf-8")
    told = boxes[0] if windowed else capsys.readouterr().err
    assert ("ZeroDivisionError" in told, len(boxes)) == (True, windowed)
    assert (str(log) in told) == windowed
