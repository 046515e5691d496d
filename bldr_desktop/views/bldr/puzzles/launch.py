"""Finds the puzzle that suits the current player, and sits them down to it."""

from attrs import evolve

from bldr_desktop.bots.bldr.puzzles.grading import Idea
from bldr_desktop.career.challenge import PUZZLE, Challenge, label
from bldr_desktop.career.puzzle_record import PuzzleRecord, next_puzzle, puzzle_record
from bldr_desktop.model.career.challenge_start import new_match
from bldr_desktop.storage.challenges import shipped_challenges
from bldr_desktop.views.widgets.screen import Services

PRACTISING = "practising"
"""Set in a try's details when the player asked for its idea, so that the next puzzle keeps to it."""


def puzzles_of(idea: Idea | None) -> list[Challenge]:
    return [puzzle for puzzle in shipped_challenges(PUZZLE) if idea in (None, puzzle.details["idea"])]


def current_record(services: Services) -> PuzzleRecord:
    return puzzle_record(services.profiles.results(), services.profiles.current, puzzles_of(None))


def play_next(services: Services, idea: Idea | None) -> None:
    """A try that was left half way is taken up again, so that such saves do not pile up."""
    puzzle, player = next_puzzle(current_record(services), puzzles_of(idea)), services.profiles.player
    for entry in services.autosave.store.entries():
        record = entry.header and entry.header.record
        if record and (label(record.challenge, "id"), record.players[0].profile) == (
            puzzle.id,
            player.profile,
        ):
            services.navigation.open_save(entry.path)
            return
    puzzle = evolve(puzzle, details=puzzle.details | {PRACTISING: int(idea is not None)})
    services.navigation.begin(new_match(puzzle, player))
