"""Two baseline bots that pick from the listed moves."""

from attrs import evolve, frozen

from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush import Move, View
from bldr_desktop.rules.block_rush.moves import Build, Reject, Tick, TimeUp

LONGEST_DAWDLE_MS = 90_000


@frozen
class RandomBuilder:
    """Builds, rejects or gives up by chance, and dawdles over each card."""

    seed: int

    def choose(self, view: View) -> Move:
        moves = [move for move in view.legal_moves if not isinstance(move, Tick)]
        luck = chance.mix(self.seed, view.turns_taken, view.used_ms, *view.stack_sizes)
        move = moves[luck % len(moves)]
        if isinstance(move, Build):
            ms = move.ms + chance.below(LONGEST_DAWDLE_MS, luck, 0)
            return evolve(move, ms=ms) if ms <= view.limit_ms else TimeUp()
        return move


class GreedyBuilder:
    """Builds at a steady three seconds a block, and never rejects a card."""

    def choose(self, view: View) -> Move:
        return next(move for move in view.legal_moves if not isinstance(move, Tick | Reject))
