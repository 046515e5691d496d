import io
import json
import sys
from argparse import Namespace

import pytest

from bldr_desktop.cli import main
from bldr_desktop.commands import inspect
from bldr_desktop.match.record import Player
from bldr_desktop.rules import bldr
from bldr_desktop.storage.saves.save_file import write_save
from tests.storage.games import cut_short, finished, unfinished


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.bldr"


def test_json_gives_the_position_of_a_bldr_game(path, capsys):
    write_save(path, game := unfinished())
    assert inspect.run(Namespace(save=path, json=True)) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["game"], facts["moves"], facts["winners"]) == ("bldr", 10, [])
    assert facts["position"] == bldr.to_position(game.state)


def test_json_gives_the_winners_of_a_block_rush_game(path, capsys):
    write_save(path, game := finished("block-rush"))
    inspect.run(Namespace(save=path, json=True))
    assert json.loads(capsys.readouterr().out)["winners"] == list(game.winners) != []


def test_any_name_prints_harmlessly_on_any_console(path, monkeypatch):
    write_save(path, unfinished(players=[Player("遊\x1b[2J\n"), Player("Max")]))
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main(["inspect", str(path)]) == 0
    console.seek(0)
    assert r"Seat 0: \u904a\x1b[2J\n (human), pieces: 0" in console.read()


def test_a_bad_file_is_named_with_its_cause_and_left_alone(path):
    write_save(path, unfinished())
    cut_short(path)
    with pytest.raises(ValueError, match=r"game\.bldr: the file is cut short$"):
        inspect.run(Namespace(save=path, json=True))
    assert list(path.parent.iterdir()) == [path]
