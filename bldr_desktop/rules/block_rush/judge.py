"""Does a build match its card? If not, which blocks are wrong?"""

from collections.abc import Sequence

from attrs import frozen

from bldr_desktop.rules.block_rush.blocks import QUARTER_TURN, Colour, Pose
from bldr_desktop.rules.block_rush.cards import Card, Slot

MAX_TILT = 50
MAX_HEIGHT_ERROR = 30
SIDEWAYS_SPREAD = 35
"""The blocks' sideways errors must differ by less than this."""


@frozen
class Verdict:
    wrong: frozenset[Colour]
    """The blocks on the table that are misplaced or spare."""
    missing: tuple[Slot, ...]
    """The pictured blocks that are not built yet, in building order."""
    shift: int | None
    """Where the card's left edge is on the table, judged by the correct blocks, if there are any."""

    @property
    def matches(self) -> bool:
        return not self.wrong and not self.missing


def judge(card: Card, poses: Sequence[Pose]) -> Verdict:
    """The build may stand anywhere, so the card is laid over it where most blocks agree."""
    pairs = [
        (pose.x - slot.x, index, pose.colour)
        for index, slot in enumerate(card.slots)
        for pose in poses
        if _could_be(pose, slot)
    ]
    best: dict[int, Colour] = {}
    shift = None
    # Pairs are in building order, so a tie trusts the base and blames what was put on it.
    for least in dict.fromkeys(error for error, _, _ in pairs):
        filled: dict[int, Colour] = {}
        for error, index, colour in pairs:
            if 0 <= error - least < SIDEWAYS_SPREAD and colour not in filled.values():
                filled.setdefault(index, colour)
        if len(filled) > len(best):
            best, shift = filled, least
    return Verdict(
        wrong=frozenset(pose.colour for pose in poses) - frozenset(best.values()),
        missing=tuple(slot for index, slot in enumerate(card.slots) if index not in best),
        shift=shift,
    )


def _could_be(pose: Pose, slot: Slot) -> bool:
    # A block looks the same after half a turn.
    tilt = (pose.angle - slot.angle + QUARTER_TURN) % (2 * QUARTER_TURN) - QUARTER_TURN
    return (
        slot.colour in (None, pose.colour)
        and abs(tilt) <= MAX_TILT
        and abs(pose.y - slot.y) <= MAX_HEIGHT_ERROR
    )
