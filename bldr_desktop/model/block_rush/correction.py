"""What is wrong with a block that the judge has marked."""

from collections.abc import Sequence
from enum import Enum, auto

from attrs import frozen

from bldr_desktop.model.block_rush.scene import Arrow, Place, Way
from bldr_desktop.rules.block_rush.blocks import QUARTER_TURN, UNIT, Colour, Pose
from bldr_desktop.rules.block_rush.cards import Slot
from bldr_desktop.rules.block_rush.judge import MAX_HEIGHT_ERROR, MAX_TILT, SIDEWAYS_SPREAD, Verdict


class Mistake(Enum):
    SPARE = auto()
    CROOKED = auto()
    IN_ANOTHERS_PLACE = auto()
    NEEDS_TURNING = auto()
    TOO_EARLY = auto()  # what it rests on is not built yet
    TOO_HIGH = auto()
    TOO_FAR_LEFT = auto()
    TOO_FAR_RIGHT = auto()


_WAYS = {
    Mistake.CROOKED: Way.TURN,
    Mistake.NEEDS_TURNING: Way.TURN,
    Mistake.TOO_HIGH: Way.DOWN,
    Mistake.TOO_FAR_LEFT: Way.RIGHT,
    Mistake.TOO_FAR_RIGHT: Way.LEFT,
}


@frozen
class Correction:
    colour: Colour
    mistake: Mistake

    @property
    def arrow(self) -> Arrow:
        """A block that has no place yet goes up, back to the tray."""
        return Arrow(self.colour, _WAYS.get(self.mistake, Way.UP))


def correction(poses: Sequence[Pose], verdict: Verdict) -> Correction | None:
    """For the lowest of the marked blocks, since those above may be wrong only because of it."""
    pose = min((pose for pose in poses if pose.colour in verdict.wrong), key=_bottom, default=None)
    return Correction(pose.colour, _mistake(pose, verdict)) if pose else None


def _mistake(pose: Pose, verdict: Verdict) -> Mistake:
    upright = Place.of_pose(pose).upright

    def sideways(slot: Slot) -> int:
        # With no block right yet, the build may still stand anywhere.
        return 0 if verdict.shift is None else pose.x - verdict.shift - slot.x

    def distance(slot: Slot) -> int:
        return abs(sideways(slot)) + 2 * abs(_bottom(pose) - slot.bottom) + UNIT * (slot.upright != upright)

    own = [slot for slot in verdict.missing if slot.colour in (None, pose.colour)]
    if not own:
        return Mistake.SPARE
    if MAX_TILT < pose.angle % QUARTER_TURN < QUARTER_TURN - MAX_TILT:
        return Mistake.CROOKED
    slot, nearest = min(own, key=distance), min(verdict.missing, key=distance)
    if nearest not in own and verdict.shift is not None and distance(nearest) < SIDEWAYS_SPREAD:
        return Mistake.IN_ANOTHERS_PLACE
    too_low = slot.bottom - _bottom(pose) > MAX_HEIGHT_ERROR
    if too_low and any(_supports(other, slot) for other in verdict.missing):
        return Mistake.TOO_EARLY
    if slot.upright != upright:
        return Mistake.NEEDS_TURNING
    if abs(sideways(slot)) < SIDEWAYS_SPREAD and _bottom(pose) - slot.bottom > MAX_HEIGHT_ERROR:
        return Mistake.TOO_HIGH
    return Mistake.TOO_FAR_RIGHT if sideways(slot) > 0 else Mistake.TOO_FAR_LEFT


def _bottom(pose: Pose) -> int:
    return pose.y - (3 if Place.of_pose(pose).upright else 1) * UNIT // 2


def _supports(lower: Slot, upper: Slot) -> bool:
    return lower.top == upper.bottom and lower.left < upper.right and upper.left < lower.right
