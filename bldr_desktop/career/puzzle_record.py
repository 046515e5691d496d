"""A profile's rating at puzzles, and the puzzle that suits it next, worked out from its results."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.progress import Tries
from bldr_desktop.rules.game import Json

FIRST_RATING = 1050
RATINGS = range(4000)
FIRST_STEP, LAST_STEP, SETTLING_TRIES = 200, 50, 20
"""The most that one puzzle moves the rating. It starts high, so that a good player is not bored for long."""
HEAD_START = 120
"""Puzzles are picked this far below the rating, where Elo's scale has two in three solved."""
SAME_IDEA_PENALTY = 100


@frozen
class PuzzleRecord:
    rating: int
    tried: tuple[str, ...]
    """Ids, the one tried longest ago first."""
    solved: frozenset[str]


def rating_of(details: object) -> int | None:
    """From a puzzle's details, which in a file may hold anything."""
    rating = details.get("rating") if isinstance(details, dict) else None
    return rating if type(rating) is int and rating in RATINGS else None


def puzzle_record(tried: Mapping[str, Tries], puzzles: Sequence[Challenge]) -> PuzzleRecord:
    """Only the first try at each of `puzzles` moves the rating."""
    ratings = {puzzle.id: level for puzzle in puzzles if (level := rating_of(puzzle.details)) is not None}
    known = sorted(tried.keys() & ratings.keys(), key=lambda puzzle: tried[puzzle].first)
    rating = float(FIRST_RATING)
    for before, puzzle in enumerate(known):
        step = FIRST_STEP + (LAST_STEP - FIRST_STEP) * min(1, before / SETTLING_TRIES)
        rating += step * (tried[puzzle].won_at_once - 1 / (1 + 10 ** ((ratings[puzzle] - rating) / 400)))
    known.sort(key=lambda puzzle: tried[puzzle].last)
    return PuzzleRecord(round(rating), tuple(known), frozenset(each for each in known if tried[each].goals))


def next_puzzle(record: PuzzleRecord, puzzles: Sequence[Challenge]) -> Challenge:
    """A new one near the rating. When none is new, the unsolved come round again, and then all."""
    known = {puzzle.id: puzzle for puzzle in puzzles}
    tried = [known[puzzle] for puzzle in record.tried if puzzle in known]
    last: Json = tried[-1].details if tried else {}

    def misfit(puzzle: Challenge) -> int:
        distance = abs((rating_of(puzzle.details) or 0) - record.rating + HEAD_START)
        return distance + SAME_IDEA_PENALTY * (puzzle.details.get("idea") == last.get("idea"))

    old = set(record.tried)
    if new := [puzzle for puzzle in puzzles if puzzle.id not in old]:
        return min(new, key=misfit)
    return next((puzzle for puzzle in tried[:-1] if puzzle.id not in record.solved), tried[0])
