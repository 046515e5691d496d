"""Turns blocks on the table into a card, and checks the cards that a player brings."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from bldr_desktop.physics.standing import Collapse, find_collapse
from bldr_desktop.physics.statics import can_add
from bldr_desktop.rules.block_rush.blocks import LENGTH, QUARTER_TURN, THICKNESS, UNIT, Pose
from bldr_desktop.rules.block_rush.cards import GRID, Card, Slot, check_slots, lowered
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw
from bldr_desktop.rules.block_rush.judge import judge
from bldr_desktop.rules.block_rush.structure import card_of, is_connected


def draft(poses: Sequence[Pose], name: str) -> Card:
    """The coloured card that pictures these resting blocks, from the bottom up. It may not be buildable."""
    if not poses:
        raise CardError(Flaw.BLOCK_COUNT)
    blocks = []
    for pose in poses:
        upright = (pose.angle + QUARTER_TURN // 2) // QUARTER_TURN % 2 == 1
        across, up = (THICKNESS, LENGTH) if upright else (LENGTH, THICKNESS)
        blocks.append((round(pose.y / UNIT - up / 2), pose.x - across * UNIT // 2, upright, pose.colour))
    edge = min(left for _, left, _, _ in blocks)
    slots: list[Slot] = []
    for _, left, upright, colour in sorted(blocks, key=lambda block: block[:2]):
        slots.append(lowered(colour, upright, round((left - edge) / GRID) * GRID, slots))
    check_slots(slots)
    card = card_of(name, slots)
    if not judge(card, poses).matches:
        raise CardError(Flaw.CROOKED)
    if not is_connected(slots):
        raise CardError(Flaw.APART)
    return card


def in_building_order(card: Card) -> Card | Collapse:
    """The card with its blocks in an order that stands; or else the fall of the order that got furthest."""
    balanced = _longest_balanced_start(card.slots)
    orders = dict.fromkeys([(*balanced, *(s for s in card.slots if s not in balanced)), card.slots])
    collapses = []
    for order in orders:
        reordered = evolve(card, slots=order)
        if (collapse := find_collapse(reordered)) is None:
            return reordered
        collapses.append(collapse)
    return max(collapses, key=lambda collapse: collapse.standing)


def check_buildable(cards: Iterable[Card]) -> None:
    """Each card in its own order. The lever rule passes nearly all of them, which keeps this quick."""
    for card in cards:
        if not is_connected(card.slots):
            raise CardError(Flaw.APART, card.line())
        balanced = all(can_add(slot, card.slots[:index]) for index, slot in enumerate(card.slots))
        if not balanced and find_collapse(card):
            raise CardError(Flaw.FALLS, card.line())


def _longest_balanced_start(slots: Sequence[Slot]) -> tuple[Slot, ...]:
    """A depth-first search over the sets of blocks placed so far, of which there are at most 1,024."""
    under = {
        slot: {o for o in slots if o.bottom < slot.bottom and o.left < slot.right and slot.left < o.right}
        for slot in slots
    }
    longest: tuple[Slot, ...] = ()
    starts, seen = [longest], set()
    while starts and len(longest) < len(slots):
        placed = starts.pop()
        longest = max(longest, placed, key=len)
        for slot in reversed(slots):
            more = frozenset((*placed, slot))
            if slot not in placed and more not in seen and under[slot] <= more and can_add(slot, placed):
                seen.add(more)
                starts.append((*placed, slot))
    return longest
