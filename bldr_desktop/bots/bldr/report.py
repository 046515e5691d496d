"""What the coach finds in a finished game. The window reads these, so nothing here needs numpy."""

from attrs import frozen

from bldr_desktop.bots.bldr.hint import Hint
from bldr_desktop.rules.bldr.moves import Move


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
class SeatReport:
    luck: float
    """How far the cards that it drew raised its chance, in all, beyond what was to be expected."""
    cost: float
    """How far all its decisions lowered it."""
    slips: tuple[Slip, ...]
    """The few that cost most, dearest first."""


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
