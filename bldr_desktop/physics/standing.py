"""Builds a card in the physics, one block at a time from above, to see whether it stands."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from bldr_desktop.physics.geometry import Box
from bldr_desktop.physics.hand import CEILING, Hand
from bldr_desktop.physics.world import PhysicsWorld
from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush.blocks import UNIT, Pose
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.judge import judge

ERROR = 0.1
"""A card must stand with each block this many units to one side."""
ZIGZAGS = ((ERROR, -ERROR) * 5, (-ERROR, ERROR) * 5)
"""The errors that put each block furthest from the one before it."""
THOROUGH = (
    (0.0,) * 10,
    *ZIGZAGS,
    *(tuple(ERROR if chance.below(2, trial, block) else -ERROR for block in range(10)) for trial in range(8)),
)
_STILL_SECONDS = 0.25
_LONGEST_SECONDS = 3.0
_GLANCE_SECONDS = 0.05


@frozen
class Collapse:
    standing: int
    """How many blocks stood before the one that brought it down."""
    poses: tuple[Pose, ...]
    """The blocks at the instant when that one was let go. It is the last of them."""
    exact: bool
    """Whether it fell even with every block exactly in place."""


def find_collapse(card: Card, trials: Iterable[Sequence[float]] = THOROUGH) -> Collapse | None:
    """Each trial gives a sideways error for every block. `None` if the card stands in all of them."""
    return next(filter(None, (_build(card, errors) for errors in trials)), None)


def settle(world: PhysicsWorld) -> bool:
    """Let time pass until nothing moves. Returns whether that happened."""
    for _ in range(round(_LONGEST_SECONDS / _GLANCE_SECONDS)):
        world.advance(_GLANCE_SECONDS)
        if world.still_for >= _STILL_SECONDS:
            return True
    return False


def _build(card: Card, errors: Sequence[float]) -> Collapse | None:
    world = PhysicsWorld()
    hand = Hand(world)
    for standing, (pose, error) in enumerate(zip(card.solution(), errors, strict=False)):
        hand.take(pose.colour, Box(pose.x / UNIT + error, CEILING, bool(pose.angle)))
        hand.set_down(snap=False)
        let_go = world.poses()
        if not settle(world) or len(world.bodies) <= standing or judge(card, world.poses()).wrong:
            return Collapse(standing, let_go, exact=not any(errors))
    return None
