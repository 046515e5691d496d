"""Where the next block goes, for the tutorial, for practice and for a person who has a lot of help."""

import math
from collections.abc import Sequence

from bldr_desktop.model.block_rush.scene import Guide, Place
from bldr_desktop.rules.block_rush.blocks import UNIT, Pose
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.judge import judge


def next_block(card: Card, poses: Sequence[Pose]) -> Guide | None:
    """The first block that is missing, beside those that are right."""
    verdict = judge(card, poses)
    if not verdict.missing:
        return None
    centred = card.solution()[0].x - card.slots[0].x
    shift = centred if verdict.shift is None else verdict.shift
    slot = verdict.missing[0]
    return Guide(slot.colour, Place((slot.x + shift) / UNIT, slot.y / UNIT, math.radians(slot.angle / 10)))
