from bldr_desktop.career.challenge import PUZZLE
from bldr_desktop.career.profiles import Profile
from bldr_desktop.career.puzzle_record import FIRST_RATING, next_puzzle
from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Player
from bldr_desktop.rules.bldr import parse_move
from bldr_desktop.storage.challenges import shipped_challenges
from tests.career.results import record_after

PUZZLES = shipped_challenges(PUZZLE)


def result_of(puzzle, solved, profile="ada"):
    players = [Player("Ada", profile=profile), *(Player(rival, rival) for rival in puzzle.rivals)]
    match = puzzle.match(players, 0)
    return Result.of(match.after(map(parse_move, puzzle.solution)) if solved else match.ended())


def record_of(*results):
    return record_after(results, Profile("ada", "Ada")).puzzles()


def test_only_the_first_try_moves_the_rating_but_any_win_solves():
    failed, won = result_of(PUZZLES[0], False), result_of(PUZZLES[0], True)
    assert record_of(failed, won).rating == record_of(failed).rating < FIRST_RATING < record_of(won).rating
    assert record_of(failed, won).solved == {PUZZLES[0].id}
    assert record_of(result_of(PUZZLES[0], True, "ben")) == record_of()


def test_the_puzzles_settle_near_what_the_player_can_solve():
    for limit in (1250, 1750):
        results, given = [], []
        for _ in range(30):
            given.append(next_puzzle(record_of(*results), PUZZLES))
            results.append(result_of(given[-1], given[-1].details["rating"] <= limit))
        assert len({puzzle.id for puzzle in given}) == 30
        assert all(abs(puzzle.details["rating"] - limit) < 200 for puzzle in given[-5:])


def test_when_none_is_new_the_unsolved_come_round_but_not_twice_running():
    first, second, third = few = PUZZLES[:3]
    results = [result_of(first, True), result_of(second, False), result_of(third, False)]
    assert next_puzzle(record_of(*results), few) == second
    assert next_puzzle(record_of(*results, result_of(second, True), result_of(third, False)), few) == first
