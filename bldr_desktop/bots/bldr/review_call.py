"""The review as a call that the window can send to the worker process without loading numpy."""

from collections.abc import Sequence

from bldr_desktop.bots.bldr.report import Report
from bldr_desktop.rules.bldr.moves import Move
from bldr_desktop.rules.bldr.state import State


def report(start: State, moves: Sequence[Move], levels: Sequence[str | None]) -> Report | None:
    """`None` if the game's prices or decks are too unusual to judge. A person's level is `None`."""
    from bldr_desktop.bots.bldr.review import review

    return review(start, moves, levels)
