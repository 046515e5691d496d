"""The rulings on what a card may show, and the stack and points that a structure earns."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from attrs import evolve

from bldr_desktop.rules.block_rush.cards import GRID, Badge, Card, Slot
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw

Layout: TypeAlias = tuple[tuple[int, int, bool], ...]

BLOCK_COUNTS = {
    (Badge.BLUE, 1): range(3, 5),
    (Badge.BLUE, 2): range(5, 7),
    (Badge.BLUE, 3): range(7, 8),
    (Badge.RED, 1): range(3, 6),
    (Badge.RED, 2): range(6, 8),
    (Badge.RED, 3): range(8, 11),
}
"""The measure of difficulty: the number of blocks, on a scale for each stack."""
MOST_BLUE_BLOCKS = 7


def card_of(name: str, slots: Sequence[Slot]) -> Card:
    """The card that shows these 3 to 10 blocks, with its stack and points worked out."""
    badge, points = grade(slots)
    left = min(slot.left for slot in slots)
    return Card(name, points, badge, tuple(evolve(slot, left=slot.left - left) for slot in slots))


def check_distinct(cards: Iterable[Card]) -> None:
    """No two cards of a deck share a name or a layout. The later of two is blamed."""
    names: set[str] = set()
    layouts: set[Layout] = set()
    for card in cards:
        if (layout := layout_of(card.slots)) in layouts:
            raise CardError(Flaw.SAME_LAYOUT, card.line())
        if card.name in names:
            raise CardError(Flaw.SAME_NAME, card.line())
        names.add(card.name)
        layouts.add(layout)


def grade(slots: Sequence[Slot]) -> tuple[Badge, int]:
    badge = Badge.BLUE if len(slots) <= MOST_BLUE_BLOCKS and well_supported(slots) else Badge.RED
    return next(key for key, counts in BLOCK_COUNTS.items() if key[0] is badge and len(slots) in counts)


def well_supported(slots: Sequence[Slot]) -> bool:
    """No block juts out past its supports or the base by over half a unit; an upright one, not at all."""
    base = [slot for slot in slots if slot.bottom == 0]
    return all(
        _overhang(slot, supports(slot, slots)) <= (0 if slot.upright else GRID)
        and _overhang(slot, base) <= GRID
        for slot in slots
        if slot.bottom
    )


def supports(slot: Slot, slots: Sequence[Slot]) -> list[Slot]:
    left, right = slot.left, slot.right
    return [
        other for other in slots if other.top == slot.bottom and other.left < right and left < other.right
    ]


def is_connected(slots: Sequence[Slot]) -> bool:
    reached = [slots[0]]
    for slot in reached:
        reached += [other for other in slots if other not in reached and _touch(slot, other)]
    return len(reached) == len(slots)


def layout_of(slots: Sequence[Slot]) -> Layout:
    """Equal for two structures exactly if they are the same but for colours, mirrored or not."""
    return min(_one_way(slots, mirrored=False), _one_way(slots, mirrored=True))


def is_symmetric(slots: Sequence[Slot]) -> bool:
    return _one_way(slots, mirrored=False) == _one_way(slots, mirrored=True)


def _one_way(slots: Sequence[Slot], mirrored: bool) -> Layout:
    left, right = min(slot.left for slot in slots), max(slot.right for slot in slots)
    return tuple(sorted((right - s.right if mirrored else s.left - left, s.bottom, s.upright) for s in slots))


def _overhang(slot: Slot, below: Sequence[Slot]) -> int:
    return max(0, min(s.left for s in below) - slot.left, slot.right - max(s.right for s in below))


def _touch(a: Slot, b: Slot) -> bool:
    across = min(a.right, b.right) - max(a.left, b.left)
    up = min(a.top, b.top) - max(a.bottom, b.bottom)
    return min(across, up) == 0 and max(across, up) > 0
