"""What the structures are put together from."""

from typing import NamedTuple

from tools.art.palette import (
    BLUE,
    CHALK,
    INK,
    Paint,
)
from tools.art.shapes import (
    Bounds,
    line,
    rect,
    shape,
    solid,
)


class Piece(NamedTuple):
    picture: str
    outline: str
    """The silhouette, for the blueprint."""
    details: str
    """Doors and windows, for the blueprint."""
    bounds: Bounds


def wall(x: float, y: float, width: float, height: float, paint: Paint) -> str:
    return solid(rect(x, y, width, height), paint, rect(x + width * 0.84, y, width * 0.16, height))


def ledge(x: float, y: float, width: float, paint: Paint = CHALK) -> str:
    return shape(rect(x, y, width, 7, 3), paint.base)


def flag(x: float, y: float, paint: Paint) -> str:
    return line(f"M{x} {y}v18", INK, 2.5) + shape(f"M{x} {y}l15 5l-15 5Z", paint.base, 2)


def waves(x: int, count: int) -> str:
    crests = "q5 -6 10 0t10 0" * count
    water = shape(f"M{x} 212{crests}v6q0 8 -8 8H{x + 8}q-8 0 -8 -8Z", BLUE.base)
    return water + line(f"M{x + 14} 219H{x + 20 * count - 14}", BLUE.light, 2.5, "12 16")
