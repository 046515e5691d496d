"""The ten blocks, and where one lies on the table."""

import re
from enum import Enum
from typing import Self

from attrs import frozen

LENGTH = 3
THICKNESS = 1
UNIT = 100
"""The rules measure in hundredths of a unit, and in tenths of a degree."""
QUARTER_TURN = 900

_POSE = re.compile(r"([A-Z]):(-?[0-9]{1,5}),(-?[0-9]{1,5}),(-?[0-9]{1,4})")


class Colour(Enum):
    """Each block has its own. The value is its letter in the notation."""

    RED = "R"
    ORANGE = "O"
    YELLOW = "Y"
    GREEN = "G"
    TURQUOISE = "T"
    BLUE = "B"
    VIOLET = "V"
    PINK = "P"
    BROWN = "N"
    WHITE = "W"


COLOURS = tuple(Colour)


def colour_lettered(letter: str) -> Colour:
    try:
        return Colour(letter)
    except ValueError:
        raise ValueError(f"no block has the letter {letter!r}") from None


@frozen
class Pose:
    """A block's centre, with `y` up from the table, and its angle: 0 is lying, 900 upright."""

    colour: Colour
    x: int
    y: int
    angle: int

    def __str__(self) -> str:
        return f"{self.colour.value}:{self.x},{self.y},{self.angle}"

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _POSE.fullmatch(text.upper())
        if not found:
            raise ValueError(f"{text[:30]!r} is not a block's place, such as R:150,50,0")
        return cls(colour_lettered(found[1]), int(found[2]), int(found[3]), int(found[4]))


def in_order(poses: tuple[Pose, ...]) -> tuple[Pose, ...]:
    """Sorted by colour, so that equal builds are equal moves."""
    if len({pose.colour for pose in poses}) < len(poses):
        raise ValueError("a block cannot be in two places")
    return tuple(sorted(poses, key=lambda pose: COLOURS.index(pose.colour)))
