"""Finds the puzzle that suits the current player, and sits them down to it."""

from attrs import evolve

from bldr_desktop.bots.bldr.puzzles.grading import Idea
from bldr_desktop.career.challenge import PUZZLE, Challenge
from bldr_desktop.career.puzzle_record import PuzzleRecord, next_puzzle
from bldr_desktop.model.career.challenge_start import new_match, shipped_puzzles
from bldr_desktop.views.widgets.screen import Services

PRACTISING = "practising"
"""Set in a try's details when the player asked for its idea, so that the next puzzle keeps to it."""


def puzzles_of(idea: Idea | None) -> list[Challenge]:
    return [puzzle for puzzle in shipped_puzzles() if idea in (None, puzzle.details["idea"])]


def current_record(services: Services) -> PuzzleRecord:
    return services.profiles.record().puzzles()


def play_next(services: Services, idea: Idea | None) -> None:
    """A try that was left half way is taken up again, so that such saves do not pile up."""
    puzzle, player = next_puzzle(current_record(services), puzzles_of(idea)), services.profiles.player
    if save := services.profiles.record().unfinished_save(PUZZLE, puzzle.id):
        services.navigation.open_save(save)
        return
    puzzle = evolve(puzzle, details=puzzle.details | {PRACTISING: int(idea is not None)})
    services.navigation.begin(new_match(puzzle, player))
