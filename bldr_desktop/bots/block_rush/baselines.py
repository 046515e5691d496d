"""Two yardsticks that pick from the listed moves, and so build at a steady three seconds a block."""

from attrs import frozen

from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush import Move, View
from bldr_desktop.rules.block_rush.moves import Reject, Tick


@frozen
class RandomBuilder:
    seed: int

    def choose(self, view: View) -> Move:
        moves = [move for move in view.legal_moves if not isinstance(move, Tick)]
        luck = chance.mix(self.seed, view.turns_taken, view.used_ms, *view.stack_sizes)
        return moves[luck % len(moves)]


class GreedyBuilder:
    """Builds every card that it has time for, and never rejects one."""

    def choose(self, view: View) -> Move:
        return next(move for move in view.legal_moves if not isinstance(move, Tick | Reject))
