"""Undo and redo, and how far they may go."""

from collections.abc import Container

from attrs import evolve

from bldr_desktop.match.match import Match
from bldr_desktop.rules.game import Undo


def undo_point(match: Match, automatic: Container[int] = (), opened_at: int = 0) -> int | None:
    """The number of moves that an undo would leave, or `None` if it is not allowed.

    It passes over the `automatic` moves, which the table made for a lone human. A save does not tell
    those apart, so of the first `opened_at` moves it passes over all that left no choice.
    """
    if match.is_over:
        return None
    game, lone = match.game, match.lone_human
    for index in reversed(range(len(match.moves))):
        state = match.states[index]
        kind, mover = game.undo_kind(state, match.moves[index]), game.to_move(state)
        if kind is Undo.PASSIVE:
            continue
        present = match.record.players[mover].played_by is None
        if lone is None:
            return index if kind is Undo.FREE and present else None
        was_forced = index < opened_at and len(game.legal_moves(state)) == 1
        if mover == lone and index not in automatic and not was_forced and not match.is_foregone(index):
            return index if present else None
    return None


def undo(match: Match, point: int) -> Match:
    """The game is marked as assisted if anyone learned from what is taken back."""
    steps = zip(match.states[point:], match.moves[point:], strict=False)
    is_free = all(match.game.undo_kind(state, move) is Undo.FREE for state, move in steps)
    earlier = match.rewound(point).amended(assisted=match.record.assisted or not is_free)
    return evolve(earlier, undone=(*match.undone, match.moves[point:]))


def redo(match: Match) -> Match:
    return evolve(match.after(match.undone[-1]), undone=match.undone[:-1])
