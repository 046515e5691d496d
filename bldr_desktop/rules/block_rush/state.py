"""A game of Block Rush at one moment."""

from enum import Enum
from typing import TypeAlias

from attrs import field, frozen

from bldr_desktop.rules.block_rush.blocks import Pose
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.setup import Setup, Variant

Pile: TypeAlias = tuple[Card, ...]


class Phase(Enum):
    ROLL = "roll"
    READY = "ready"
    BUILD = "build"
    OVER = "over"


@frozen(kw_only=True)
class PublicState:
    """The part of a game that lies open for everyone."""

    setup: Setup = field(repr=False)
    scores: tuple[int, ...]
    owed: tuple[Pile, ...]
    """The cards passed to each seat, oldest first."""
    used: tuple[Pile, ...]
    turns_taken: int = 0
    phase: Phase = Phase.ROLL
    die: int | None = None
    used_ms: int = 0
    card: Card | None = None
    card_is_owed: bool = False
    poses: tuple[Pose, ...] = ()
    """The unfinished build, as last noted."""
    finished: Pile = ()

    @property
    def _turn_index(self) -> int:
        return min(self.turns_taken, self.setup.turns - 1)

    @property
    def to_move(self) -> int:
        return (self.setup.first + self._turn_index) % self.setup.players

    @property
    def on_the_left(self) -> int:
        return (self.to_move + 1) % self.setup.players

    @property
    def round(self) -> int:
        return self._turn_index // self.setup.players + 1

    @property
    def limit_ms(self) -> int:
        """The time that the die gave; 0 before it is rolled."""
        return self.setup.limits_ms[self.to_move][self.die - 1] if self.die else 0

    @property
    def turn_points(self) -> int:
        """What the cards finished in this turn will score."""
        return sum(map(self.setup.worth, self.finished))

    @property
    def may_reject(self) -> bool:
        is_new = not self.card_is_owed and self.card not in self.finished
        return self.phase is Phase.BUILD and self.setup.variant is Variant.EXPERT and is_new

    @property
    def is_last_round(self) -> bool:
        return self.round == self.setup.rounds

    @property
    def side_scores(self) -> tuple[int, ...]:
        """The points of each of the set-up's `sides`."""
        return tuple(sum(self.scores[seat] for seat in side) for side in self.setup.sides)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase is not Phase.OVER:
            return ()
        sides = zip(self.setup.sides, self.side_scores, strict=True)
        return tuple(sorted(seat for side, score in sides if score == max(self.side_scores) for seat in side))

    @property
    def winner(self) -> int | None:
        """As in BLDR, `None` until the game is over. Of seats that share the win, the lowest."""
        return next(iter(self.winners), None)


@frozen(kw_only=True)
class State(PublicState):
    stacks: tuple[Pile, ...]
    """Face down, top first."""
    seed: int
    chances_used: int
