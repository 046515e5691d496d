import json

import pytest

from bldr_desktop.bots import arena
from bldr_desktop.commands.arena import play_series
from bldr_desktop.storage.saves.save_file import read_save


def play(game="bldr", seats=("greedy", "random"), games=4, jobs=1, save_dir=None, as_json=True):
    return play_series(arena.Series.between(game, seats), games, jobs, save_dir, as_json)


@pytest.mark.parametrize("game", ["bldr", "block-rush"])
def test_the_saves_hold_the_games_that_the_json_counts(game, tmp_path, capsys):
    assert play(game, ("easy", "normal"), save_dir=tmp_path / "kept") == 0
    printed = capsys.readouterr()
    summary, saves = json.loads(printed.out), [read_save(path) for path in tmp_path.glob("kept/*.bldr")]
    winners = [save.record.players[seat].bot for save in saves for seat in save.winners]
    assert (summary["games"], summary["unfinished"], len(saves), printed.err) == (4, 0, 4, "")
    assert summary["wins"] == [winners.count("easy"), winners.count("normal")]


def test_a_second_match_overwrites_no_save(tmp_path):
    play(save_dir=tmp_path)
    play(save_dir=tmp_path)
    assert len(list(tmp_path.glob("*.bldr"))) == 8


def test_the_table_gives_each_share_with_its_interval(capsys):
    play(seats=("greedy", "greedy"), games=1, as_json=False)
    assert "100.0% (20.7% to 100.0%)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"seats": ["greedy"]}, "2 to 4 seats, not 1"),
        ({"seats": ["greedy", "human"]}, "unknown bot 'human'"),
        ({"game": "chess"}, "unknown game"),
        ({"games": 0}, "at least 1"),
        ({"jobs": 0}, "from 1 to 61"),
    ],
)
def test_a_bad_request_names_its_cause(fault, cause):
    with pytest.raises(ValueError, match=cause):
        play(**fault)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_save_folder_that_is_a_file_is_an_error(tmp_path, jobs):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="is a file, not a folder"):
        play(games=20, jobs=jobs, save_dir=tmp_path / "file")


def test_ctrl_c_ends_with_one_line(monkeypatch, capsys):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(arena.Series, "play", interrupted)
    assert play() == 130
    assert capsys.readouterr() == ("", "The arena was stopped before its last game.\n")
