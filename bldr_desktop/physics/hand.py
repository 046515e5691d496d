"""Moves the held block: without momentum through free air, stopping at the first thing in the way.

Dragged on into that thing, sideways or upwards, the block pushes with a limited force. It never presses down.
"""

import math

from attrs import define

from bldr_desktop.physics.geometry import ACROSS, HALF_WIDTH, UP, Box, Outline, fits, on_top, travel
from bldr_desktop.physics.world import GRAVITY, STEP, PhysicsWorld
from bldr_desktop.rules.block_rush.blocks import Colour

GRID = 0.5
CEILING = 14.0
HOVER = 0.04
"""A held block floats this far above what is under it, so that it drags nothing along."""
STEP_UP = 0.45
"""The hand lifts a block over an edge that it would clip by no more than this."""
CORNER_SLIP = 0.24
"""A block slips off a corner that it would land on by no more than this."""
TOPPLE_SLIP = CORNER_SLIP + GRID
"""If it could not balance there, it slips off by as much as this, and ends flush with its neighbour."""
TARGET_REACH = 1.25
"""A block that is let go this near to its target, or higher up, takes the target's place."""
PUSH_DEPTH = 0.9
PUSH_DELAY = 0.12
PUSH_SPEED = 3.0
PUSH_FORCE = 14 * GRAVITY

_RESTING_GAP = 0.1
_LEAST_FOOTING = 0.05
_ROOM_TO_TURN = ((0, 0), (0, 0.1), (0, 0.5), (0, 1.05), (-0.5, 0), (0.5, 0), (-1, 0), (1, 0))
_ROOM_TO_TURN_IN_A_CORNER = ((-1, 1.05), (1, 1.05))


@define
class HeldBlock:
    colour: Colour
    aim: Box
    """Where the builder wants the block."""
    level: Box | None = None
    """Where it is, or `None` while it is wedged at an angle."""
    blocked_for: float = 0.0
    push: tuple[float, float] = (0.0, 0.0)


class Hand:
    def __init__(self, world: PhysicsWorld) -> None:
        self._world = world
        self.grip: HeldBlock | None = None
        self.target: Box | None = None
        """Where an outline on the table says that the held block belongs."""

    def take(self, colour: Colour, aim: Box) -> None:
        """Take a block from the tray. It appears at `aim`, or on top of whatever is there."""
        self.set_down()
        aim = _within_reach(aim)
        others = self._world.obstacles(colour)
        box = aim if fits(aim, others) else on_top(aim, others)
        self._world.put(colour, box.x, box.y, box.angle).moment = math.inf
        self.grip = HeldBlock(colour, aim, box)

    def lift(self, colour: Colour) -> None:
        """Take hold of a block on the table."""
        self.set_down()
        x, y = self._world.bodies[colour].position
        angle = self._world.bodies[colour].angle
        self._world.put(colour, x, y, angle).moment = math.inf
        self.grip = HeldBlock(colour, Box(x, y, abs(math.sin(angle)) > abs(math.cos(angle))))
        self._follow(self.grip, 0)

    def move_to(self, x: float, y: float) -> None:
        if grip := self.grip:
            grip.aim = _within_reach(Box(x, y, grip.aim.upright))
            self._follow(grip, 0)

    def turn(self) -> None:
        """A quarter turn, now or as soon as there is room for it."""
        if grip := self.grip:
            grip.aim = grip.aim._replace(upright=not grip.aim.upright)
            self._follow(grip, 0)

    def landing(self, snap: bool = True) -> Box | None:
        """Where the held block will be if it is set down now."""
        if self.grip is None or (box := self.grip.level) is None:
            return None
        others = self._world.obstacles(self.grip.colour)
        if snap and self.target and (taken := _in_place_of(self.target, self.grip.aim, others)):
            return taken
        if snap:
            box = box.moved(travel(box, ACROSS, round(box.x / GRID) * GRID - box.x, others))
        best = _lowered(box, others)
        reach = TOPPLE_SLIP if snap and not _balances(best, others) else CORNER_SLIP
        for shift in _shifts_clear_of_corners(box, others, reach):
            lower = _lowered(box.moved(travel(box, ACROSS, shift, others)), others)
            if 0 < lower.y < best.y - GRID:
                return lower
        return best

    def set_down(self, snap: bool = True) -> None:
        if (grip := self.grip) is None:
            return
        box, body = self.landing(snap), self._world.bodies[grip.colour]
        self.grip = None
        if box and box.y > 0:
            self._world.put(grip.colour, box.x, box.y, box.angle)
        else:
            self._world.put(grip.colour, *body.position, body.angle)

    def put_back(self) -> None:
        if grip := self.grip:
            self.grip = None
            self._world.remove(grip.colour)

    def advance(self, seconds: float) -> None:
        if (grip := self.grip) is None:
            self._world.advance(seconds)
            return
        self._follow(grip, seconds)
        body = self._world.bodies[grip.colour]

        def hold() -> None:
            velocity = [now if wanted else 0.0 for now, wanted in zip(body.velocity, grip.push, strict=True)]
            force = [
                max(-PUSH_FORCE, min(PUSH_FORCE, (wanted - now) / STEP))
                for now, wanted in zip(velocity, grip.push, strict=True)
            ]
            body.velocity = (velocity[ACROSS], velocity[UP])
            body.force = (force[ACROSS], force[UP] + GRAVITY)

        self._world.advance(seconds, hold)
        if grip.colour not in self._world.bodies:
            self.grip = None

    def _follow(self, grip: HeldBlock, seconds: float) -> None:
        body, aim = self._world.bodies[grip.colour], grip.aim
        others = self._world.obstacles(grip.colour)
        box = Box(*body.position, grip.level.upright) if grip.level else None
        if box is None or box.upright != aim.upright:
            box = _turned(Box(*body.position, aim.upright), others) or box
        if box:
            box = _carried(box, aim, others)
            body.position, body.angle = (box.x, box.y), box.angle
        grip.level = box
        across, up = aim.x - body.position.x, aim.y - body.position.y
        push = (
            math.copysign(PUSH_SPEED, across) if abs(across) > PUSH_DEPTH else 0.0,
            PUSH_SPEED if up > PUSH_DEPTH else 0.0,
        )
        grip.blocked_for = grip.blocked_for + seconds if any(push) else 0.0
        grip.push = push if grip.blocked_for > PUSH_DELAY else (0.0, 0.0)


def _within_reach(box: Box) -> Box:
    return Box(max(-HALF_WIDTH - 1, min(HALF_WIDTH + 1, box.x)), max(0.5, min(CEILING, box.y)), box.upright)


def _turned(box: Box, others: list[Outline]) -> Box | None:
    tries = (box.moved(*shift) for shift in _ROOM_TO_TURN + _ROOM_TO_TURN_IN_A_CORNER)
    return next((moved for moved in tries if fits(moved, others)), None)


def _carried(box: Box, aim: Box, others: list[Outline]) -> Box:
    """Up first, then across, then down: the way that is least likely to hit anything."""
    box = box.moved(up=travel(box, UP, max(aim.y - box.y, 0) + STEP_UP, others))
    box = box.moved(travel(box, ACROSS, aim.x - box.x, others))
    if aim.y >= box.y:
        return box
    return box.moved(up=min(0.0, travel(box, UP, aim.y - box.y - HOVER, others) + HOVER))


def _lowered(box: Box, others: list[Outline]) -> Box:
    return box.moved(up=travel(box, UP, -2 * CEILING, others))


def _balances(box: Box, others: list[Outline]) -> bool:
    """Whether the middle of a lowered box lies between the outer edges of what it rests on."""
    under = [x for one in others if travel(box, UP, -2 * _RESTING_GAP, [one]) > -_RESTING_GAP for x, _ in one]
    return bool(under) and min(under) + _LEAST_FOOTING < box.x < max(under) - _LEAST_FOOTING


def _in_place_of(target: Box, aim: Box, others: list[Outline]) -> Box | None:
    """`None` if the aim is too far off, or if the place is taken or has nothing under it."""
    raised = target.moved(up=_RESTING_GAP)
    if abs(aim.x - target.x) > TARGET_REACH or aim.y < target.y - TARGET_REACH or not fits(raised, others):
        return None
    placed = _lowered(raised, others)
    return placed if placed.y > target.y - GRID else None


def _shifts_clear_of_corners(box: Box, others: list[Outline], reach: float) -> list[float]:
    """The sideways shifts, shortest first, that just clear a corner under either end of the box."""
    left, right = box.x - box.half(ACROSS), box.x + box.half(ACROSS)
    corners = {round(x, 3) for outline in others for x, _ in outline}
    shifts = [x - left for x in corners if 0 < x - left <= reach]
    shifts += [x - right for x in corners if 0 < right - x <= reach]
    return sorted(shifts, key=abs)
