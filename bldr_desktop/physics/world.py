"""The table top and the loose blocks on it."""

import math
from collections.abc import Callable, Iterable

import pymunk

from bldr_desktop.physics.geometry import HALF_WIDTH, Outline, outline
from bldr_desktop.rules.block_rush.blocks import LENGTH, THICKNESS, UNIT, Colour, Pose

GRAVITY = 60.0
STEP = 1 / 240
FRICTION = 0.8
STILL_SPEED = 0.06
"""Units a second, at a block's far corner."""
KNOCK_SPEED = 3.0
LOST_BELOW = -2.5

_TABLE_TOP: Outline = ((-HALF_WIDTH, -9.0), (HALF_WIDTH, -9.0), (HALF_WIDTH, 0.0), (-HALF_WIDTH, 0.0))


class PhysicsWorld:
    """Blocks are in the tray unless they are in `bodies`. Lengths are in units, with `y` up."""

    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._space.gravity = (0, -GRAVITY)
        # With pymunk's defaults a stack of ten sinks by more than half a block.
        self._space.collision_slop = 0.005
        self._space.iterations = 30
        top = pymunk.Poly(self._space.static_body, _TABLE_TOP)
        top.friction = FRICTION
        self._space.add(top)
        self.bodies: dict[Colour, pymunk.Body] = {}
        self.still_for = 0.0
        """Seconds since anything moved."""
        self.knocked = False
        """Whether a falling block hit something in the last `advance`."""
        self._unspent = 0.0
        self._speeds: dict[Colour, float] = {}

    def put(self, colour: Colour, x: float, y: float, angle: float) -> pymunk.Body:
        self.remove(colour)
        body = pymunk.Body(1, pymunk.moment_for_box(1, (LENGTH, THICKNESS)))
        body.position, body.angle = (x, y), angle
        shape = pymunk.Poly.create_box(body, (LENGTH, THICKNESS))
        shape.friction = FRICTION
        self._space.add(body, shape)
        self.bodies[colour] = body
        return body

    def remove(self, colour: Colour) -> None:
        self.still_for = 0.0
        self._speeds.pop(colour, None)
        if body := self.bodies.pop(colour, None):
            self._space.remove(body, *body.shapes)

    def lay_out(self, poses: Iterable[Pose]) -> None:
        """Only these blocks, at rest."""
        for colour in list(self.bodies):
            self.remove(colour)
        for pose in poses:
            self.put(pose.colour, pose.x / UNIT, pose.y / UNIT, math.radians(pose.angle / 10))

    def poses(self) -> tuple[Pose, ...]:
        return tuple(
            Pose(
                colour,
                round(body.position.x * UNIT),
                round(body.position.y * UNIT),
                round(math.degrees(body.angle) * 10) % 1800,
            )
            for colour, body in self.bodies.items()
        )

    def obstacles(self, but: Colour | None) -> list[Outline]:
        blocks = (outline(*body.position, body.angle) for c, body in self.bodies.items() if c is not but)
        return [_TABLE_TOP, *blocks]

    def advance(self, seconds: float, before_step: Callable[[], None] = lambda: None) -> None:
        """Let time pass, in equal steps. A block that has fallen off the table goes back to the tray."""
        steps, self._unspent = divmod(self._unspent + seconds, STEP)
        for _ in range(int(steps)):
            before_step()
            self._space.step(STEP)
        speeds = {
            colour: body.velocity.length + abs(body.angular_velocity) * LENGTH / 2
            for colour, body in self.bodies.items()
        }
        self.knocked = any(self._speeds.get(c, 0) - speed > KNOCK_SPEED for c, speed in speeds.items())
        self._speeds = speeds
        moving = max(speeds.values(), default=0) > STILL_SPEED
        self.still_for = 0.0 if moving else self.still_for + steps * STEP
        for colour, body in list(self.bodies.items()):
            if body.position.y < LOST_BELOW:
                self.remove(colour)
