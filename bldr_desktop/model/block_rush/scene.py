"""Where the ten blocks are at one instant, ready to be drawn. Lengths are in units, with `y` up."""

import math
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple, Self

from attrs import field, frozen

from bldr_desktop.physics.geometry import Box
from bldr_desktop.rules.block_rush.blocks import COLOURS, UNIT, Colour, Pose

TRAY_COLUMNS = 5
TRAY_BOTTOM = 10.9
"""The tray hangs above the tallest structure, so that a block on its way down bumps into nothing."""
_TRAY_PITCH = (3.4, 1.3)


class Place(NamedTuple):
    x: float
    y: float
    angle: float

    @classmethod
    def of_pose(cls, pose: Pose) -> Self:
        return cls(pose.x / UNIT, pose.y / UNIT, math.radians(pose.angle / 10))

    @classmethod
    def of_box(cls, box: Box) -> Self:
        return cls(box.x, box.y, box.angle)

    @property
    def upright(self) -> bool:
        return abs(math.sin(self.angle)) > abs(math.cos(self.angle))


def tray_place(colour: Colour) -> Place:
    row, column = divmod(COLOURS.index(colour), TRAY_COLUMNS)
    return Place((column - 2) * _TRAY_PITCH[0], TRAY_BOTTOM + 0.8 + (1 - row) * _TRAY_PITCH[1], 0.0)


class Guide(NamedTuple):
    """The outline of the next block. On a grey card it has no colour."""

    colour: Colour | None
    place: Place


class Way(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    TURN = auto()


class Arrow(NamedTuple):
    """Shows which way a wrong block goes."""

    colour: Colour
    way: Way


@frozen
class Scene:
    places: Mapping[Colour, Place] = field(factory=dict)
    """The blocks that are out of the tray."""
    held: Colour | None = None
    landing: Place | None = None
    wrong: frozenset[Colour] = frozenset()
    guide: Guide | None = None
    arrow: Arrow | None = None

    @classmethod
    def at_rest(cls, poses: Iterable[Pose]) -> Self:
        return cls({pose.colour: Place.of_pose(pose) for pose in poses})

    def place(self, colour: Colour) -> Place:
        return self.places.get(colour) or tray_place(colour)
