from collections import Counter

import pytest

from bldr_desktop.bots.bldr.baselines import GreedyBot
from bldr_desktop.bots.bldr.puzzles.grading import Idea, grade
from bldr_desktop.bots.bldr.puzzles.mistakes import Cause, explain_mistake
from bldr_desktop.bots.bldr.puzzles.search import Prospect, TurnSearch, answer, face_up_count, position_key
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.moves import Discard
from bldr_desktop.storage.challenges import shipped_challenges
from tests.bots.bldr.tables import seat, table

PUZZLES = shipped_challenges("puzzle")
NOTHING = ["M0", "M0", "POLICE", "POLICE", "POLICE", "POLICE"]


def split():
    """The run pays two cards, and the two pairs three."""
    pile = ["M20", "M20", "M20", *NOTHING]
    return table(seat("9 9 10 J J", built=[2, 3, 4]), action_pile=pile)


def guarded():
    return table(
        seat(action="ROBBER BALL", built=[1, 2, 4]),
        seat(action="POLICE POLICE M100", built=[1]),
        action_pile=NOTHING,
    )


def wins_by_brute_force(state, known):
    """Every legal move, with none of the search's short cuts."""
    if state.winner is not None or state.turn != 0:
        return state.winner == 0
    if (key := position_key(state)) not in known:
        moves = [answer(state)] if state.attack else bldr.legal_moves(state)
        known[key] = any(wins_by_brute_force(bldr.apply(state, move)[0], known) for move in moves)
    return known[key]


def test_there_are_two_hundred_and_no_idea_has_over_two_fifths():
    ideas = Counter(puzzle.details["idea"] for puzzle in PUZZLES)
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 200
    assert set(ideas) == set(Idea)
    assert max(ideas.values()) <= 0.4 * len(PUZZLES)


@pytest.mark.parametrize("seed", [0, 1])
def test_every_solution_wins_and_greedy_fails_however_the_other_cards_lie(seed):
    for puzzle in PUZZLES:
        state = greedy = bldr.from_position(puzzle.position, seed)
        assert face_up_count(state) == len(puzzle.position["action_pile"])
        for move in map(bldr.parse_move, puzzle.solution):
            assert state.attack is None or move == answer(state)
            state = bldr.apply(state, move)[0]
        assert (state.winner, state.turns_played) == (0, 0)
        while greedy.winner is None and greedy.turn == 0:
            greedy = bldr.apply(greedy, GreedyBot().choose(bldr.view(greedy, greedy.to_move)))[0]
        assert greedy.winner is None


def test_the_shipped_ideas_and_ratings_are_those_measured():
    for puzzle in PUZZLES[::6]:
        graded = grade(bldr.from_position(puzzle.position, 5))
        assert {"idea": graded.idea, "rating": graded.rating} == puzzle.details


def test_the_search_judges_each_first_move_as_brute_force_does():
    small = [puzzle for puzzle in PUZZLES if len(puzzle.solution) <= 4]
    for puzzle in small[:: len(small) // 12]:
        start, known = bldr.from_position(puzzle.position), {}
        search = TurnSearch(start)
        for move in bldr.legal_moves(start):
            if not isinstance(move, Discard):
                won = wins_by_brute_force(bldr.apply(start, move)[0], known)
                assert search.prospect_of(start, move) is (Prospect.WON if won else Prospect.LOST)


def test_a_ball_draws_out_the_police_for_the_robber():
    graded = grade(guarded())
    assert graded.idea is Idea.POLICE
    assert list(map(str, graded.solution)) == ["wreck 1 1", "block", "rob 1", "allow", "buy 3 M100"]
    assert graded.rating == 1000  # the guesser has two moves, and one wins


def test_a_win_that_needs_a_lucky_robber_is_no_puzzle():
    state = table(seat(action="ROBBER", built=[1, 2, 4]), seat(action="M0 M10 M100"))
    assert TurnSearch(state).prospect(state) is Prospect.LUCK
    assert grade(state) is None


def test_a_win_that_greedy_finds_is_no_puzzle():
    assert grade(split()) is None


@pytest.mark.parametrize(
    ("state", "move", "told"),
    [
        (split(), "exchange 9 10 J", (Cause.FEWER_CARDS, 1, 40, 60)),
        (table(seat("5 5 5 5 W W", built=[1, 2])), "exchange 5 5 5 5 W W", (Cause.CASHED_SIX, 0, 0, 100)),
        (split(), "end", (Cause.ENDED, 1, 0, 0)),
        (guarded(), "rob 1", (Cause.BLOCKED, 0, 0, 100)),
        (table(seat(action="M100 M50 M10", built=[2, 4])), "buy 1 M100", (Cause.WASTED, 40, 60, 100)),
        (
            table(seat("5 5 5 5 W W", built=[1, 2, 3]), action_pile=NOTHING),
            "exchange 5 5",
            (Cause.LOST_SIX, 0, 0, 120),
        ),
    ],
)
def test_a_mistake_is_told_with_what_it_lost_and_what_is_short(state, move, told):
    mistake = explain_mistake(state, bldr.parse_move(move), TurnSearch(state))
    assert (mistake.cause, mistake.number, mistake.funds, mistake.owed) == told
