"""Builds a card in the physics, one block at a time from above."""

from bldr_desktop.physics.geometry import Box
from bldr_desktop.physics.hand import Hand
from bldr_desktop.physics.world import PhysicsWorld
from bldr_desktop.rules.block_rush.blocks import UNIT
from bldr_desktop.rules.block_rush.judge import judge


def settle(site, hand, longest=3.0):
    for _ in range(round(longest * 20)):
        hand.advance(0.05)
        if site.still_for >= 0.25:
            return


def build(card, errors):
    """The site, and the number of blocks that stood right before the first that did not."""
    site = PhysicsWorld()
    hand = Hand(site)
    for placed, (pose, error) in enumerate(zip(card.solution(), errors, strict=False)):
        hand.take(pose.colour, Box(pose.x / UNIT + error, 13, bool(pose.angle)))
        hand.set_down(snap=False)
        settle(site, hand)
        if judge(card, site.poses()).wrong or len(site.bodies) <= placed or site.still_for < 0.25:
            return site, placed
    return site, len(card.slots)
