"""The review as calls that the window can send to the worker process without loading numpy."""

from collections.abc import Sequence

from bldr_desktop.bots.bldr.report import Levels, Report, Retry, Slip
from bldr_desktop.rules.bldr.moves import Move
from bldr_desktop.rules.bldr.state import State


def report(start: State, moves: Sequence[Move], levels: Levels, winners: Sequence[int] = ()) -> Report:
    """The moves do not show the `winners` of a game that was resigned."""
    from bldr_desktop.bots.bldr.review import review

    return review(start, moves, levels, winners)


def retry_verdict(state: State, move: Move, slip: Slip, levels: Levels) -> tuple[Retry, float]:
    from bldr_desktop.bots.bldr.review import judge_retry

    return judge_retry(state, move, slip, levels)
