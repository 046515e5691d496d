"""What the town's buildings are put together from.

A building's origin is the middle of its ground line. It may reach 68 units to each side and 128 up.
"""

from collections.abc import Iterable

from tools.art.palette import (
    GRASS,
    INK,
    IRON,
    PINK,
    PURPLE,
    RED,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    arch,
    at,
    bar,
    flat,
    join,
    line,
    oval,
    polygon,
    rect,
    shape,
    solid,
)
from tools.art.structures.parts import wall
from tools.art.structures.pictures import STRUCTURES, drawn
from tools.art.things import bush

FourPieces = tuple[str, str, str, str]
"""A building of a BLDR job, in the order that its pieces are painted."""


def walls(width: float, height: float, paint: Paint, x: float = 0) -> str:
    return wall(x - width / 2, -height, width, height, paint)


def gable(width: float, y: float, height: float, paint: Paint, x: float = 0) -> str:
    peak, right = (x, y - height), (x + width / 2, y)
    return solid(
        polygon([(x - width / 2, y), peak, right]), paint, polygon([peak, right, (x + width / 4, y)])
    )


def hipped_roof(width: float, y: float, height: float, paint: Paint, x: float = 0) -> str:
    left, right, inset = x - width / 2, x + width / 2, height * 0.55
    side = [(right - inset, y - height), (right, y)]
    outline = polygon([(left, y), (left + inset, y - height), *side])
    shade = polygon([*side, (right - 14, y), (right - inset - 8, y - height)])
    return solid(outline, paint, shade, f"M{left + inset + 3:g} {y - height + 7:g}h12")


def tent_roof(width: float, y: float, height: float, paint: Paint, x: float = 0) -> str:
    """Striped, with a scalloped edge."""
    step, left = width / 7, x - width / 2
    panels = (
        flat(
            f"M{x} {y - height}L{left + i * step:.1f} {y}q{step / 2:.1f} 12 {step:.1f} 0Z",
            WHITE if i % 2 else paint.base,
        )
        for i in range(7)
    )
    return join(
        *panels, shape(f"M{x} {y - height}L{left} {y}" + f"q{step / 2:.1f} 12 {step:.2f} 0" * 7 + "Z")
    )


def stripes(x: float, y: float, width: float, height: float, paint: Paint, count: int = 7) -> str:
    step = width / count
    coloured = "".join(rect(x + i * step, y, step, height) for i in range(0, count, 2))
    return (
        flat(rect(x, y, width, height), WHITE) + flat(coloured, paint.base) + shape(rect(x, y, width, height))
    )


def awning(x: float, y: float, width: float, paint: Paint, count: int = 7) -> str:
    step = width / count
    scallop = f"q{step / 2:.1f} 10 {step:.2f} 0"
    panels = (
        flat(f"M{x + i * step:.1f} {y}v10{scallop}v-10Z", WHITE if i % 2 else paint.base)
        for i in range(count)
    )
    return join(*panels, shape(f"M{x} {y}v10{scallop * count}v-10Z", pen=2.4))


def windows(
    xs: Iterable[float], *ys: float, size: tuple[float, float] = (13, 14), arched: bool = False
) -> str:
    """Placed by the middle of their top edge. Every third has its light on."""
    width, height = size
    panes = [(arch if arched else rect)(x - width / 2, y, width, height) for x in xs for y in ys]
    return shape("".join(panes), SKY.light, 2.2) + (
        shape("".join(panes[2::3]), YELLOW.light, 2.2) if panes[2:] else ""
    )


def door(x: float, paint: Paint, width: float = 18, height: float = 27) -> str:
    return shape(arch(x - width / 2, -height, width, height), paint.base, 2.4) + flat(
        oval(x + width / 4, -height * 0.4, 1.5), INK
    )


def clock(x: float, y: float, radius: float) -> str:
    return shape(oval(x, y, radius), WHITE, 2.4) + line(
        f"M{x} {y - radius * 0.6:g}V{y}h{radius * 0.45:g}", INK, 2
    )


def pole(route: str, colour: str = WHITE, width: float = 2.6) -> str:
    return bar(route, colour, width, 1.9)


def shrub(x: float) -> str:
    return at(x, 0, bush(), scale=0.5)


def tree(x: float, y: float = 0, paint: Paint = GRASS) -> str:
    crown = "M-11 -13a10 10 0 0 1 -3 -18a14 14 0 0 1 28 0a10 10 0 0 1 -3 18Z"
    return at(
        x,
        y,
        shape(rect(-3, -15, 6, 15), WOOD.shade, 2.2),
        shape(crown, paint.base, 2.4),
        line("M-8 -31q1 -6 6 -8", paint.light, 3),
    )


def pine(x: float, y: float = 0) -> str:
    return at(
        x,
        y,
        shape(rect(-3, -9, 6, 9), WOOD.shade, 2.2),
        shape("M0 -48L11 -28H7L15 -8H-15L-7 -28H-11Z", TEAL.shade, 2.4),
    )


def flowers(y: float, *xs: float) -> str:
    paints = (RED, YELLOW, PINK, PURPLE)
    return join(*(shape(oval(x, y - i % 2 * 2, 4), paints[i % 4].base, 1.8) for i, x in enumerate(xs)))


def vehicle(x: float, paint: Paint, load: str = "") -> str:
    """A van 44 units long."""
    return at(
        x,
        0,
        shape("M-22 -5V-23H12L18 -15L22 -13V-5Z", paint.base, 2.4),
        shape("M5 -20H11L15 -14H5Z", SKY.light, 1.6),
        load,
        shape(oval(-12, -3, 5) + oval(12, -3, 5), IRON.base, 2.2),
    )


def structure(name: str) -> str:
    """One of the card game's structures, shrunk to a lot."""
    return at(
        -69.6, -126.4, drawn(*STRUCTURES[name]).replace('stroke-width="3"', 'stroke-width="4.2"'), scale=0.58
    )
