"""Designs structures as a person would: storey on storey, with wings, a side tower or a counterweight."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cache
from typing import TypeAlias, TypeVar

from bldr_desktop.physics.statics import balances, can_add
from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush.blocks import LENGTH, THICKNESS, UNIT
from bldr_desktop.rules.block_rush.cards import GRID, MAX_HEIGHT, MAX_WIDTH, Slot, lowered
from bldr_desktop.rules.block_rush.structure import supports, well_supported

T = TypeVar("T")

Row: TypeAlias = tuple[bool, tuple[int, ...]]
"""Whether its blocks are upright, and their middles, measured from the middle of the row."""

_LONG, _THICK = LENGTH * UNIT, THICKNESS * UNIT
_TRIES_A_STEP = 4


def _row(upright: bool, count: int, pitch: int) -> Row:
    return upright, tuple(pitch * index - pitch * (count - 1) // 2 for index in range(count))


_ROWS: dict[Row, int] = {
    _row(False, 1, 0): 8,
    _row(False, 2, 300): 10,
    _row(False, 2, 400): 3,
    _row(False, 2, 500): 2,
    _row(False, 3, 300): 8,
    _row(False, 4, 300): 3,
    _row(True, 1, 0): 6,
    _row(True, 2, 100): 3,
    _row(True, 2, 200): 8,
    _row(True, 2, 300): 8,
    _row(True, 2, 400): 4,
    _row(True, 2, 500): 5,
    _row(True, 2, 600): 2,
    _row(True, 2, 800): 2,
    _row(True, 3, 100): 2,
    _row(True, 3, 200): 3,
    _row(True, 3, 250): 6,
    _row(True, 3, 300): 6,
    _row(True, 3, 400): 2,
    _row(True, 4, 300): 3,
    (True, (-250, -50, 50, 250)): 2,
    (True, (-300, -100, 100, 300)): 1,
}
"""The symmetric storeys, and how often each is chosen."""


class Dice:
    def __init__(self, seed: int) -> None:
        self._seed, self._rolls = seed, 0

    def below(self, limit: int) -> int:
        self._rolls += 1
        return chance.below(limit, self._seed, self._rolls)

    def pick(self, weighted: Sequence[tuple[T, int]]) -> T:
        roll = self.below(sum(weight for _, weight in weighted))
        for choice, weight in weighted:
            if (roll := roll - weight) < 0:
                return choice
        raise AssertionError("the roll is below the sum of the weights")


class Sketch:
    """A structure that balances after each block. A step that cannot be made returns false."""

    def __init__(self, dice: Dice, blocks: int, safe: bool) -> None:
        self.slots: list[Slot] = []
        self._dice, self._blocks, self._safe = dice, blocks, safe
        self._top: list[Slot] = []
        """The storey that the next one stands on."""

    @property
    def spare(self) -> int:
        return self._blocks - len(self.slots)

    def storey(self) -> bool:
        """A symmetric row, centred on the last."""
        axis = (self._top[0].x + self._top[-1].x) // 2 if self._top else GRID
        below = (self._top[0].upright, tuple(slot.x - axis for slot in self._top)) if self._top else None
        rows = [(row, weight) for row, weight in _rows_on(below) if len(row[1]) <= self.spare]
        if not rows:
            return False
        upright, middles = self._dice.pick(rows)
        if not self._top:
            axis += middles[0] % GRID
        level = self._top[0].top if self._top else 0
        return self._add([(upright, axis + middle) for middle in middles], level)

    def wings(self) -> bool:
        """A mirrored pair on the ends of a lower storey, or on the table against the walls."""
        ledges = [slot for slot in self.slots if not slot.upright and slot not in self._top]
        upright = bool(self._dice.below(3))
        half = (_THICK if upright else _LONG) // 2
        if ledges and self._dice.below(3):
            level = ledges[self._dice.below(len(ledges))].top
            left, right = _span([slot for slot in ledges if slot.top == level])
        else:
            level = 0
            left, right = _span([slot for slot in self.slots if slot.bottom == 0])
            left, right = left - 2 * half, right + 2 * half
        return self._add([(upright, left + half), (upright, right - half)], level, on_top=False)

    def turret(self) -> bool:
        """One block on the right end, such as a neck, a head or a chimney. Later storeys stand on it."""
        end = self._top[-1]
        if end.upright:
            return len(self._top) == 1 and self._add([(False, end.x + self._dice.below(2) * GRID)], end.top)
        if len(self._top) > 1 and self._dice.below(2):
            return self._add([(False, end.x)], end.top)
        return self._add([(True, end.right - GRID)], end.top)

    def tail(self) -> bool:
        """One block on the left end, or on the table against it."""
        ledge = min(self.slots, key=lambda slot: (slot.left, -slot.top))
        if ledge.bottom and not ledge.upright and self._dice.below(4):
            return self._add([(True, ledge.left + GRID)], ledge.top, on_top=False)
        upright = not ledge.upright or not self._dice.below(3)
        return self._add([(upright, ledge.left - (_THICK if upright else _LONG) // 2)], 0, on_top=False)

    def step_out(self) -> bool:
        """A lying block that juts out to the right of the one below."""
        end = self._top[-1]
        return not end.upright and self._add([(False, end.x + GRID * (1 + self._dice.below(2)))], end.top)

    def counterweight(self) -> bool:
        """A jutting beam, a weight on its back end, and then a block on its tip that the weight holds up."""
        end = self._top[-1]
        if end.upright:
            return False
        beam = end.x + UNIT
        post, slab = (True, beam - UNIT), (False, end.x)
        weight = self._dice.pick([([post], 3), ([post, post], 1), ([slab], 2), ([slab, slab], 2)])
        if not self._add([(False, beam), *weight, (True, beam + UNIT)]):
            return False
        self._top = self._top[1:] if weight == [post] else self._top[-1:]
        return True

    def _add(self, blocks: Sequence[tuple[bool, int]], level: int | None = None, on_top: bool = True) -> bool:
        """All these blocks, each upright or not and with its middle, or none. They must rest at `level`."""
        if len(blocks) > self.spare:
            return False
        slots = list(self.slots)
        for upright, middle in blocks:
            slot = lowered(None, upright, middle - (_THICK if upright else _LONG) // 2, slots)
            if level not in (None, slot.bottom) or slot.top > MAX_HEIGHT or slot.left % GRID:
                return False
            if not can_add(slot, slots):
                return False
            slots.append(slot)
        left, right = _span(slots)
        if right - left > MAX_WIDTH or (self._safe and not well_supported(slots)):
            return False
        if on_top:
            self._top = slots[len(self.slots) :]
        self.slots = slots
        return True


class Style(Enum):
    SYMMETRIC = auto()
    LOPSIDED = auto()
    COUNTERWEIGHTED = auto()


Steps: TypeAlias = Sequence[tuple[Callable[[Sketch], bool], int]]

_STOREY: Steps = ((Sketch.storey, 1),)
_SYMMETRIC: Steps = ((Sketch.storey, 5), (Sketch.wings, 1))
_LOPSIDED: Steps = ((Sketch.storey, 4), (Sketch.turret, 7), (Sketch.tail, 2), (Sketch.step_out, 1))


def design(dice: Dice, blocks: int, safe: bool, style: Style) -> list[Slot] | None:
    """A structure of so many blocks, well supported if `safe`; or `None` if this try led nowhere."""
    sketch = Sketch(dice, blocks, safe)
    # Every structure starts with a symmetric body. This many blocks are kept back for what stands on it.
    kept = {Style.SYMMETRIC: 0, Style.LOPSIDED: 1 + dice.below(5), Style.COUNTERWEIGHTED: 3 + dice.below(3)}[
        style
    ]
    while sketch.spare:
        steps = _STOREY if not sketch.slots else _SYMMETRIC if sketch.spare > kept else _LOPSIDED
        if steps is _LOPSIDED and style is Style.COUNTERWEIGHTED:
            steps, style = ((Sketch.counterweight, 1),), Style.LOPSIDED
        if not any(dice.pick(steps)(sketch) for _ in range(_TRIES_A_STEP)):
            return None
    return sketch.slots


@cache
def _rows_on(below: Row | None) -> list[tuple[Row, int]]:
    """The rows that stand on this one and leave none of its posts bare, with their chances."""
    if below is None:
        return list(_ROWS.items())
    lower = _slots(below, 0)
    rows = []
    for row, weight in _ROWS.items():
        upper = _slots(row, lower[0].top)
        if all(supports(slot, lower) for slot in upper) and balances([*lower, *upper]):
            carrying = {support for slot in upper for support in supports(slot, lower)}
            if below[0] and len(carrying) < len(lower) and not row[0]:
                continue
            if row[0] and any(slot.left < lower[0].left or slot.right > lower[-1].right for slot in upper):
                continue
            # Posts and beams in turn make arches. The same row again makes only a heap.
            rows.append((row, weight * (1 if row == below else 2 if row[0] == below[0] else 5)))
    return rows


def _slots(row: Row, bottom: int) -> list[Slot]:
    upright, middles = row
    return [Slot(None, upright, middle - (_THICK if upright else _LONG) // 2, bottom) for middle in middles]


def _span(slots: Sequence[Slot]) -> tuple[int, int]:
    return min(slot.left for slot in slots), max(slot.right for slot in slots)
