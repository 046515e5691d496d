"""How far a level block can move among others that may lie at any angle."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from bldr_desktop.rules.block_rush.blocks import LENGTH, THICKNESS

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = Sequence[Point]

ACROSS, UP = 0, 1
HALF_WIDTH = 8.0
"""From the middle of the table to its edge."""
TOUCH_DEPTH = 0.02
"""Resting blocks overlap a little, so anything shallower than this is only a touch."""


class Box(NamedTuple):
    """A block that is exactly lying or upright."""

    x: float
    y: float
    upright: bool

    def half(self, axis: int) -> float:
        return (LENGTH if self.upright == (axis == UP) else THICKNESS) / 2

    def centre(self, axis: int) -> float:
        return self.y if axis == UP else self.x

    def moved(self, across: float = 0, up: float = 0) -> "Box":
        return Box(self.x + across, self.y + up, self.upright)

    @property
    def angle(self) -> float:
        return math.pi / 2 if self.upright else 0.0


def outline(x: float, y: float, angle: float) -> Outline:
    cos, sin = math.cos(angle), math.sin(angle)
    long, short = LENGTH / 2, THICKNESS / 2
    corners = ((-long, -short), (long, -short), (long, short), (-long, short))
    return [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in corners]


def _in_path(box: Box, axis: int, others: Iterable[Outline]) -> Iterable[tuple[float, float]]:
    """For each outline in the box's path along the axis, where on that axis it starts and ends."""
    side = 1 - axis
    reach = box.half(side) - TOUCH_DEPTH
    low, high = box.centre(side) - reach, box.centre(side) + reach
    for corners in others:
        across = [corner[side] for corner in corners]
        if max(across) < low or min(across) > high:
            continue
        inside = []
        start = corners[-1]
        for end in corners:
            if low <= end[side] <= high:
                inside.append(end[axis])
            for edge in (low, high):
                if (start[side] < edge) != (end[side] < edge):
                    share = (edge - start[side]) / (end[side] - start[side])
                    inside.append(start[axis] + share * (end[axis] - start[axis]))
            start = end
        if inside:
            yield min(inside), max(inside)


def travel(box: Box, axis: int, distance: float, others: Iterable[Outline]) -> float:
    """As much of the signed distance as the box can cover before it touches something."""
    centre, half = box.centre(axis), box.half(axis)
    for low, high in _in_path(box, axis, others):
        if distance > 0 and high > centre:
            distance = min(distance, max(0.0, low - centre - half))
        elif distance < 0 and low < centre:
            distance = max(distance, min(0.0, high - centre + half))
    return distance


def fits(box: Box, others: Iterable[Outline]) -> bool:
    reach = box.half(UP) - TOUCH_DEPTH
    return all(high <= box.y - reach or low >= box.y + reach for low, high in _in_path(box, UP, others))


def on_top(box: Box, others: Iterable[Outline]) -> Box:
    """The box as it would rest if it were lowered from the sky."""
    top = max((high for _, high in _in_path(box, UP, others)), default=0.0)
    return Box(box.x, top + box.half(UP), box.upright)
