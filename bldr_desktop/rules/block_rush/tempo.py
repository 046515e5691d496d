"""How fast each seat built over a whole game."""

from collections.abc import Sequence

from bldr_desktop.rules.block_rush.judge import judge
from bldr_desktop.rules.block_rush.moves import Build, Move, Reject, Tick, TimeUp
from bldr_desktop.rules.block_rush.state import State


def tempos(states: Sequence[State], moves: Sequence[Move]) -> tuple[float | None, ...]:
    """Each seat's seconds on the clock for each block that it set right; `None` if it set none.

    The right blocks of an unfinished card count, so that someone who finishes no card has a tempo too.
    """
    ms, blocks = [0] * states[0].setup.players, [0] * states[0].setup.players
    for state, move in zip(states, moves, strict=False):
        if state.card is None:
            continue
        until_ms = move.ms if isinstance(move, Tick | Build | Reject) else state.limit_ms
        ms[state.to_move] += until_ms - state.used_ms
        if isinstance(move, Build):
            blocks[state.to_move] += len(state.card.slots)
        elif isinstance(move, Reject | TimeUp):
            blocks[state.to_move] += len(state.card.slots) - len(judge(state.card, state.poses).missing)
    return tuple(
        round(used / 1000 / count, 2) if count else None for used, count in zip(ms, blocks, strict=True)
    )
