"""Whether blocks balance, by the lever rule. Plain arithmetic, so every system gives the same answer.

It tries one way of carrying the weight down to the table. So what it accepts does balance, but it may
refuse a structure that stands by friction or by another share of the load.
"""

from collections.abc import Sequence

from bldr_desktop.rules.block_rush.cards import Slot
from bldr_desktop.rules.block_rush.structure import supports

MARGIN = 25
"""How far inside a contact the weight must bear. Two blocks a tenth of a unit off use up 20 of it."""


def can_add(slot: Slot, placed: Sequence[Slot]) -> bool:
    """Whether the block can be lowered into place, and everything balances with it."""
    return has_room(slot, placed) and balances([*placed, slot])


def has_room(slot: Slot, placed: Sequence[Slot]) -> bool:
    """A gap exactly as wide as the block is too narrow once its sides are a little off."""
    beside = [other for other in placed if other.top > slot.bottom]
    return not (any(o.right == slot.left for o in beside) and any(o.left == slot.right for o in beside))


def balances(slots: Sequence[Slot]) -> bool:
    """Each block must come after those that it rests on."""
    weights = dict.fromkeys(slots, 1.0)
    moments = {slot: float(slot.x) for slot in slots}
    for slot in reversed(slots):
        if slot.bottom:
            shares = _shares(slot, moments[slot] / weights[slot], supports(slot, slots))
            if not shares:
                return False
            for support, x, share in shares:
                weights[support] += share * weights[slot]
                moments[support] += share * weights[slot] * x
    return True


def _shares(slot: Slot, centre: float, below: Sequence[Slot]) -> list[tuple[Slot, float, float]]:
    """For each support that takes weight, where it does and how much. None if the block would tip."""
    contacts = [
        (support, max(slot.left, support.left) + MARGIN, min(slot.right, support.right) - MARGIN)
        for support in sorted(below, key=lambda support: support.left)
    ]
    # A support carries weight best at its own middle.
    points = [(support, min(max(support.x, low), high)) for support, low, high in contacts]
    (first, left), (last, right) = points[0], points[-1]
    if left < centre < right:
        share = (centre - left) / (right - left)
        return [(first, left, 1 - share), (last, right, share)]
    return [(support, centre, 1.0) for support, low, high in contacts if low - 1e-6 <= centre <= high + 1e-6]
