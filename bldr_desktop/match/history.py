"""Every state of a game, of which a bounded number are kept: the rest are played out again on demand."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Generic, Self, overload

from bldr_desktop.rules.game import Game, Move, State

KEEP_LAST = 300
"""Undo looks this far back on every move."""
KEEP_EARLIER = 100
"""At most so many are kept before those, evenly spaced."""
LEAST_SPACING = 50


class StateHistory(Sequence[State], Generic[State, Move]):
    """Immutable. `history[i]` is the state before `moves[i]`."""

    def __init__(
        self, game: Game[State, Move, Any, Any], moves: tuple[Move, ...], kept: dict[int, State]
    ) -> None:
        self.game, self.moves, self._kept = game, moves, kept
        self.last = kept[len(moves)]

    def extended(self, steps: Iterable[tuple[Move, State]]) -> Self:
        """With these moves too, each given with the state that it leads to."""
        moves, kept = list(self.moves), self._kept.copy()
        for move, state in steps:
            moves.append(move)
            kept[len(moves)] = state
            if (old := len(moves) - KEEP_LAST) > 0:
                spacing = LEAST_SPACING << (old // (LEAST_SPACING * KEEP_EARLIER)).bit_length()
                if old % spacing:
                    kept.pop(old, None)
                else:
                    kept = {at: state for at, state in kept.items() if at > old or not at % spacing}
        return type(self)(self.game, tuple(moves), kept)

    def cut(self, count: int) -> Self:
        kept = {at: state for at, state in self._kept.items() if at < count}
        return type(self)(self.game, self.moves[:count], kept | {count: self[count]})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StateHistory) and (self[0], self.moves) == (other[0], other.moves)

    def __len__(self) -> int:
        return len(self.moves) + 1

    def __iter__(self) -> Iterator[State]:
        return self._from(0)

    @overload
    def __getitem__(self, index: int) -> State: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[State]: ...

    def __getitem__(self, index: int | slice) -> State | Sequence[State]:
        if isinstance(index, slice):
            start, stop, step = index.indices(len(self))
            return tuple(islice(self._from(start), 0, max(0, stop - start), step))
        return next(self._from(range(len(self))[index]))

    def _from(self, start: int) -> Iterator[State]:
        first = next(at for at in range(start, -1, -1) if at in self._kept)
        state = self._kept[first]
        for at in range(first, len(self)):
            state = self._kept[at] if at in self._kept else self.game.apply(state, self.moves[at - 1])[0]
            if at >= start:
                yield state
