"""Where the next block goes, for the tutorial and for help in practice."""

import math
from collections.abc import Sequence

from bldr_desktop.model.block_rush.scene import Place
from bldr_desktop.rules.block_rush.blocks import UNIT, Colour, Pose
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.judge import judge


def next_block(card: Card, poses: Sequence[Pose]) -> list[tuple[Colour | None, Place]]:
    """The first block that is missing, beside those that are right; or nothing."""
    verdict = judge(card, poses)
    centred = card.solution()[0].x - card.slots[0].x
    shift = centred if verdict.shift is None else verdict.shift
    return [
        (slot.colour, Place((slot.x + shift) / UNIT, slot.y / UNIT, math.radians(slot.angle / 10)))
        for slot in verdict.missing[:1]
    ]
