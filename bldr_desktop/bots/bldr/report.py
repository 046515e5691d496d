"""What the coach finds in a finished game. The window reads these, so nothing here needs numpy."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import TypeAlias

from attrs import frozen

from bldr_desktop.bots.bldr.hint import Hint
from bldr_desktop.rules.bldr.moves import Move

Levels: TypeAlias = Sequence[str | float | None]
"""Each seat's bot, or a person's rating, or `None` for a person of unknown strength."""


@frozen
class Point:
    moves_played: int
    turns_played: int
    chances: tuple[float, ...]


@frozen
class Slip:
    """A decision that lowered the seat's chance of winning by `cost`, going by what it could see."""

    moves_played: int
    turns_played: int
    played: Move
    better: Hint
    cost: float


@frozen
class Highlight:
    """A decision that left the seat's chance of winning higher by `gain` than `passed_up` would have."""

    moves_played: int
    turns_played: int
    played: Hint
    passed_up: Move
    gain: float


@frozen
class SeatReport:
    luck: float
    """How far the cards that it drew raised its chance, in all, beyond what was to be expected."""
    cost: float
    """How far all its decisions lowered it."""
    slips: tuple[Slip, ...]
    """The few that cost most, dearest first."""
    best: Highlight | None


@frozen
class Report:
    points: tuple[Point, ...]
    """At the start of each turn, and at the end."""
    seats: tuple[SeatReport, ...]

    @property
    def luck_share(self) -> float:
        """Luck's part in all that luck and decisions did to the seats' chances."""
        luck = sum(abs(seat.luck) for seat in self.seats)
        return luck / (luck + sum(seat.cost for seat in self.seats)) if luck else 0.0

    def turning_point(self, winner: int) -> tuple[Point, Point] | None:
        """Before and after the turn in which the winner took the lead for good, or else gained most."""
        turns = list(pairwise(self.points))
        behind = [point.chances[winner] < max(point.chances) for point in self.points]
        if any(behind[1:]) and not behind[-1]:
            turns = [turns[max(at for at, is_behind in enumerate(behind) if is_behind)]]
        rises = {turn: turn[1].chances[winner] - turn[0].chances[winner] for turn in turns}
        return max((turn for turn in turns if rises[turn] > 0), key=rises.__getitem__, default=None)


class Retry(Enum):
    """The coach's word on a move made in place of a slip."""

    GOOD = auto()
    COSTLY = auto()
    PUT_OFF = auto()  # the move does no harm, but the same slip can still be made
