"""A show as data: sprites, sounds, and the moments at which the game may go on.

Times are milliseconds at normal speed. Whoever plays a script stretches it as a whole.
"""

import math
from collections.abc import Callable
from typing import NamedTuple, Self

from attrs import Factory, define, evolve
from PySide6.QtCore import QEasingCurve, QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter

from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.platform.sounds import Sound

Look = Callable[[QPainter, QRectF, QSizeF], None]
"""Paints a sprite into a rectangle. It is also told the largest size at which it will be needed."""

STEADY = QEasingCurve(QEasingCurve.Type.Linear)
SMOOTH = QEasingCurve(QEasingCurve.Type.InOutCubic)
BRAKING = QEasingCurve(QEasingCurve.Type.OutCubic)
FALLING = QEasingCurve(QEasingCurve.Type.InCubic)
SPRINGING = QEasingCurve(QEasingCurve.Type.OutBack)


class Key(NamedTuple):
    time: int
    pose: Placement
    easing: QEasingCurve = STEADY
    """Of the way to this pose."""


@define(eq=False)
class Sprite:
    """It is seen from its first key to its last. Each method adds keys, no earlier than the last."""

    look: Look
    keys: list[Key]
    back: Look | None = None
    clip: QRect | None = None
    stays_on_stage: bool = False
    """It goes with its backdrop, and so also when a later show puts up another."""
    mirrored: bool = False
    hangs: bool = False
    """It swings from the middle of its top edge, which is then where its pose is."""

    @property
    def end(self) -> int:
        return self.keys[-1].time

    @property
    def pose(self) -> Placement:
        """Where its keys leave it."""
        return self.keys[-1].pose

    @property
    def largest(self) -> QSizeF:
        return max((key.pose for key in self.keys), key=lambda pose: pose.width).size

    def until(self, time: int) -> Self:
        if time > self.end:
            self.keys.append(Key(time, self.pose))
        return self

    def move(self, start: int, length: int, pose: Placement, easing: QEasingCurve = BRAKING) -> Self:
        self.until(start)
        self.keys.append(Key(self.end + length, pose, easing))
        return self

    def change(self, start: int, length: int, easing: QEasingCurve = BRAKING, **changes: float) -> Self:
        return self.move(start, length, evolve(self.pose, **changes), easing)

    def pulse(self, start: int, zoom: float, length: int = 200, tilt: float = 0) -> Self:
        rest = self.pose
        self.move(start, length // 3, evolve(zoomed(rest, zoom), angle=rest.angle + tilt))
        return self.move(start, length - length // 3, rest, SPRINGING)

    def shake(self, start: int, across: float, down: float = 0) -> Self:
        rest = self.pose
        for share in (1, -0.7, 0.45, -0.2, 0):
            self.move(start, 45, evolve(rest, x=rest.x + across * share, y=rest.y + down * share))
        return self

    def pose_at(self, time: int) -> Placement | None:
        if not self.keys[0].time <= time < self.end:
            return None
        index = next(index for index, key in enumerate(self.keys) if time < key.time)
        (start, one, _), (end, other, easing) = self.keys[index - 1 : index + 1]
        if one is other:
            return one
        share = easing.valueForProgress((time - start) / (end - start))
        # `towards` stops at its goal, so an overshoot is measured from the far side.
        return one.towards(other, share) if share <= 1 else other.towards(one, 1 - share)

    def own_rect(self, pose: Placement) -> QRectF:
        return pose.own_rect.translated(0, pose.height / 2 if self.hangs else 0)


@define(eq=False)
class Particle(Sprite):
    """Thrown from its first key towards its second, and pulled `drop` pixels down on the way."""

    drop: float = 0

    def pose_at(self, time: int) -> Placement | None:
        (start, one, _), (end, other, _) = self.keys
        if not start <= time < end:
            return None
        age = (time - start) / (end - start)
        thrown, left = 1 - math.exp(-4 * age), min(1.0, 4 * (1 - age))
        return Placement(
            one.x + (other.x - one.x) * thrown,
            one.y + (other.y - one.y) * thrown + self.drop * age * age,
            one.width * left,
            one.height * left,
            one.angle + other.angle * age,
        )


@define
class Script:
    sprites: list[Sprite] = Factory(list)
    """From the back to the front."""
    sounds: list[tuple[int, Sound]] = Factory(list)
    covers: list[tuple[int, int, QRect]] = Factory(list)
    """From when to when a backdrop hides this part of the table, which then need not be painted."""
    arrivals: list[tuple[Card, Placement, int]] = Factory(list)
    """The near seat's new cards: where each lies at `reveal`, and how long it waits there."""
    stills: list[int] = Factory(list)
    """The moments that tell the news in one picture each."""
    reveal: int = 0
    """When the rest of the table may show the outcome."""
    wait: int = 0
    """When the game may go on. What is left plays alongside the next move."""

    @property
    def length(self) -> int:
        return max([self.wait, *(sprite.end for sprite in self.sprites)])

    def without_motion(self, each: int, is_awaited: bool) -> "Script":
        """Its stills, each shown for so long, with nothing held back."""
        sprites = [
            evolve(sprite, keys=[Key(order * each, pose), Key((order + 1) * each, pose)])
            for order, time in enumerate(self.stills)
            for sprite in self.sprites
            if not isinstance(sprite, Particle) and (pose := sprite.pose_at(time))
        ]
        sounds = [(0, sound) for _, sound in self.sounds[-1:]]
        covers = [
            (order * each, (order + 1) * each, rect)
            for order, time in enumerate(self.stills)
            for start, end, rect in self.covers
            if start <= time < end
        ]
        return Script(sprites, sounds, covers, wait=each * len(self.stills) * is_awaited)


def zoomed(pose: Placement, zoom: float) -> Placement:
    return evolve(pose, width=pose.width * zoom, height=pose.height * zoom)
