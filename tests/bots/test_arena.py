import multiprocessing

import pytest
from attrs import evolve

from bldr_desktop.bots import arena


def test_every_entrant_sits_in_every_seat_in_turn():
    match = arena.Series.between("bldr", ["greedy", "random", "easy"])
    assert [
        [p.bot for p in match.play(number).match.record.players].index("greedy") for number in range(4)
    ] == [0, 1, 2, 0]


def test_wins_follow_the_entrant_and_not_the_seat():
    games = []
    score = arena.run(arena.Series.between("bldr", ["random", "greedy"]), 20, keep=games.append)
    greedy = sum(game.match.record.players[game.match.winners[0]].bot == "greedy" for game in games)
    assert score == arena.Score(20, 0, (20 - greedy, greedy))
    assert len({game.match.record.seed for game in games}) == 20


@pytest.mark.parametrize("game", ["bldr", "block-rush"])
def test_the_number_of_jobs_never_changes_the_score(game):
    match, steps = arena.Series.between(game, ["easy", "normal"], seed=4), []
    assert arena.run(match, 23, jobs=2, progress=steps.append) == arena.run(match, 23)
    assert sum(steps) == 23


def test_a_game_that_nobody_can_win_stops_as_unfinished(monkeypatch):
    monkeypatch.setattr(arena, "LAST_ROUND", 3)
    match = arena.Series.between("bldr", ["greedy", "greedy"])
    dear = evolve(match, setup=match.setup | {"prices": [1000] * 4})
    assert arena.run(dear, 2) == arena.Score(2, 2, (0, 0))
    assert [str(move) for move in dear.play(0).match.moves].count("end") == 6


def test_ctrl_c_leaves_no_worker_behind():
    def interrupt(_):
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        arena.run(arena.Series.between("bldr", ["greedy"] * 2), 10**12, jobs=2, progress=interrupt)
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize(
    ("wins", "games", "expected"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))]
)
def test_intervals_are_wilsons(wins, games, expected):
    assert arena.interval(wins, games) == pytest.approx(expected, abs=1e-4)
