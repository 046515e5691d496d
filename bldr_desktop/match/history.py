"""Every state of a game, of which only some are kept: the rest are played out again when asked for."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, overload

from bldr_desktop.rules.game import AnyGame

KEEP_EVERY = 50
KEEP_LAST = 300
"""Undo looks this far back on every move."""


def play_out(game: AnyGame, state: Any, moves: Iterable[Any]) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """The moves, and the state after each or `None`. Keeping all would make a long game slow to open."""
    apply, played, kept = game.apply, [], []
    for move in moves:
        state, _ = apply(state, move)
        played.append(move)
        kept.append(state)
        if (old := len(kept) - KEEP_LAST) > 0 and old % KEEP_EVERY:
            kept[old - 1] = None
    return tuple(played), tuple(kept)


class StateHistory(Sequence[Any]):
    """`past[i]` is the state before `moves[i]`."""

    def __init__(self, game: AnyGame, moves: Sequence[Any], kept: Sequence[Any]) -> None:
        self._game, self._moves, self._kept = game, moves, kept

    def __len__(self) -> int:
        return len(self._kept)

    def __iter__(self) -> Iterator[Any]:
        return self._from(0)

    @overload
    def __getitem__(self, index: int) -> Any: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Any]: ...

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            start, stop, step = index.indices(len(self))
            return tuple(islice(self._from(start), 0, max(0, stop - start), step))
        return next(self._from(range(len(self))[index]))

    def _from(self, start: int) -> Iterator[Any]:
        first, state = min(start, len(self) - 1), None
        while self._kept[first] is None:
            first -= 1
        for index in range(first, len(self)):
            kept = self._kept[index]
            state = self._game.apply(state, self._moves[index - 1])[0] if kept is None else kept
            if index >= start:
                yield state
