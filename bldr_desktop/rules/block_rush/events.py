"""What a move made happen. Everyone sees all of it."""

from typing import TypeAlias

from attrs import frozen

from bldr_desktop.rules.block_rush.blocks import Pose
from bldr_desktop.rules.block_rush.cards import Card


@frozen
class Rolled:
    seat: int
    die: int
    limit_ms: int


@frozen
class CardTurned:
    seat: int
    card: Card
    owed: bool


@frozen
class Attempt:
    """The time spent on a card, from the last tick to the move that ended it."""

    seat: int
    card: Card
    from_ms: int
    to_ms: int


@frozen
class Matched:
    attempt: Attempt
    poses: tuple[Pose, ...]
    points: int


@frozen
class Rejected:
    attempt: Attempt
    receiver: int


@frozen
class TimeRanOut:
    attempt: Attempt


@frozen
class TurnScored:
    seat: int
    cards: tuple[Card, ...]
    points: int


@frozen
class Reshuffled:
    count: int


@frozen
class GameOver:
    winners: tuple[int, ...]


Event: TypeAlias = Rolled | CardTurned | Matched | Rejected | TimeRanOut | TurnScored | Reshuffled | GameOver
