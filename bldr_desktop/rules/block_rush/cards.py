"""A building card, and the line of text that describes it.

`gate 1 blue R|0 G|2 Y-0` is a name, points, a stack and the blocks in building order. Each block is
its colour (none on a grey card), `|` for upright or `-` for lying, and its left edge in units. It is
lowered from above until it rests, so no line can describe blocks that float or overlap.
A name that a player chose stands in double quotes, and may hold any printable characters.
"""

import re
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import lru_cache
from typing import Self
from urllib.parse import unquote

from attrs import evolve, field, frozen

from bldr_desktop.rules.block_rush.blocks import (
    COLOURS,
    LENGTH,
    QUARTER_TURN,
    THICKNESS,
    UNIT,
    Colour,
    Pose,
)
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw
from bldr_desktop.rules.fields import MAX_TITLE_LENGTH, tidy_title

MIN_BLOCKS = 3
MAX_WIDTH = 12 * UNIT
MAX_HEIGHT = 10 * UNIT
GRID = UNIT // 2

_HEAD = re.compile(rf'([a-z][a-z-]{{0,29}}|".{{1,{MAX_TITLE_LENGTH}}}") ([123]) (blue|red) (.{{1,120}})')
_BLOCK = re.compile(rf"([{''.join(colour.value for colour in COLOURS)}]?)([|-])([0-9]{{1,2}})(\.5)?")


class Badge(Enum):
    BLUE = "blue"  # a circle: the beginners' cards
    RED = "red"  # a diamond


@frozen
class Slot:
    """A pictured block. Its colour is `None` on a grey card."""

    colour: Colour | None
    upright: bool
    left: int
    bottom: int

    @property
    def right(self) -> int:
        return self.left + UNIT * (THICKNESS if self.upright else LENGTH)

    @property
    def top(self) -> int:
        return self.bottom + UNIT * (LENGTH if self.upright else THICKNESS)

    @property
    def x(self) -> int:
        return (self.left + self.right) // 2

    @property
    def y(self) -> int:
        return (self.bottom + self.top) // 2

    @property
    def angle(self) -> int:
        return QUARTER_TURN if self.upright else 0

    def __str__(self) -> str:
        letter = self.colour.value if self.colour else ""
        return f"{letter}{'|' if self.upright else '-'}{self.left / UNIT:g}"


@frozen(cache_hash=True)
class Card:
    name: str
    """One word, unique in its deck. `name_for` makes one from a player's title."""
    points: int
    badge: Badge
    slots: tuple[Slot, ...] = field(repr=False)
    """In an order in which the structure stands after each."""

    @property
    def grey(self) -> bool:
        return self.slots[0].colour is None

    @property
    def width(self) -> int:
        return max(slot.right for slot in self.slots)

    @property
    def height(self) -> int:
        return max(slot.top for slot in self.slots)

    def solution(self) -> tuple[Pose, ...]:
        """A perfect build in the middle of the table, in building order."""
        shift = self.width // UNIT * UNIT // 2
        return tuple(
            Pose(slot.colour or spare, slot.x - shift, slot.y, slot.angle)
            for slot, spare in zip(self.slots, COLOURS, strict=False)
        )

    def in_grey(self) -> Self:
        return evolve(self, slots=tuple(evolve(slot, colour=None) for slot in self.slots))

    def line(self) -> str:
        """What `parse_card` reads."""
        name = self.name if (title := title_in(self.name)) is None else f'"{title}"'
        return " ".join(map(str, (name, self.points, self.badge.value, *self.slots)))


def name_for(title: str) -> str:
    """A player's title as one word, since snapshots and feats list names with spaces between them."""
    return '"' + tidy_title(title).replace("%", "%25").replace(" ", "%20")


def title_in(name: str) -> str | None:
    """The player's title that `name_for` was given, or `None` for any other name."""
    return unquote(name[1:]) if name.startswith('"') else None


@lru_cache(maxsize=512)
def parse_card(line: str) -> Card:
    head = _HEAD.fullmatch(line)
    if not head or not tidy_title(head[1].removeprefix('"').removesuffix('"')):
        raise CardError(Flaw.NOTATION, line)
    slots: list[Slot] = []
    for word in head[4].split():
        slots.append(_lowered(word, slots, line))
    check_slots(slots, line)
    name = name_for(head[1][1:-1]) if head[1].startswith('"') else head[1]
    return Card(name, int(head[2]), Badge(head[3]), tuple(slots))


def check_slots(slots: Sequence[Slot], line: str = "") -> None:
    colours = [slot.colour for slot in slots if slot.colour]
    if not MIN_BLOCKS <= len(slots) <= len(COLOURS):
        raise CardError(Flaw.BLOCK_COUNT, line)
    if 0 < len(colours) < len(slots):
        raise CardError(Flaw.PARTLY_GREY, line)
    if len(set(colours)) < len(colours):
        raise CardError(Flaw.COLOUR_TWICE, line)
    if max(slot.right for slot in slots) > MAX_WIDTH or max(slot.top for slot in slots) > MAX_HEIGHT:
        raise CardError(Flaw.TOO_LARGE, line)


def _lowered(word: str, placed: list[Slot], line: str) -> Slot:
    found = _BLOCK.fullmatch(word)
    if not found:
        raise CardError(Flaw.BLOCK_NOTATION, line)
    colour = Colour(found[1]) if found[1] else None
    return lowered(colour, found[2] == "|", int(found[3]) * UNIT + (GRID if found[4] else 0), placed)


def lowered(colour: Colour | None, upright: bool, left: int, placed: Iterable[Slot]) -> Slot:
    """The block where it comes to rest on those already placed."""
    right = left + UNIT * (THICKNESS if upright else LENGTH)
    bottom = max((slot.top for slot in placed if slot.left < right and left < slot.right), default=0)
    return Slot(colour, upright, left, bottom)
