"""The buildings of Discovery Point."""

from collections.abc import Callable
from functools import partial

from tools.art.city.parts import (
    door,
    gable,
    pole,
    stripes,
    structure,
    walls,
    windows,
)
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BROWN,
    CHALK,
    GRASS,
    INK,
    IRON,
    ORANGE,
    RED,
    SKY,
    STEEL,
    STONE,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.shapes import (
    arch,
    at,
    both_sides,
    flat,
    hazard,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
    star,
)
from tools.art.structures.parts import flag, ledge


def _zoo() -> str:
    giraffe = join(
        pole("M-41 -112l-1 -9M-35 -112v-9", BROWN.base, 2),
        shape(
            "M-50 -20L-45 -108Q-42 -116 -32 -113L-18 -104Q-16 -96 -24 -96L-34 -98L-32 -20Z", YELLOW.base, 2.4
        ),
        flat(oval(-40, -88, 3.4) + oval(-42, -74, 4) + oval(-39, -58, 4) + oval(-42, -44, 4), BROWN.base),
        flat(oval(-33, -106, 1.8), INK),
    )
    elephant = join(
        shape(oval(20, -66, 13, 17) + oval(52, -66, 13, 17), STEEL.shade, 2.4),
        shape(oval(36, -36, 22), STEEL.base, 2.4),
        shape(oval(36, -66, 16), STEEL.base, 2.4),
        pole("M36 -58V-46q1 8 9 4", STEEL.base, 6),
        flat(oval(36, -62, 8), STEEL.base),
        flat(oval(30, -69, 2) + oval(42, -69, 2), INK),
    )
    return join(
        giraffe,
        elephant,
        stripes(-63, -26, 126, 26, WOOD, 15),
        shape(arch(-26, -58, 44, 58), GRASS.shade),
        shape(arch(-17, -38, 26, 38), STONE.light, 2.4),
        flat(oval(-4, -45, 4.4, 3.2) + oval(-10, -50, 2) + oval(-4, -52.5, 2) + oval(2, -50, 2), WHITE),
    )


def _observatory() -> str:
    return join(
        solid("M-44 -44Q-44 -92 0 -92T44 -44Z", STEEL, shine="M-33 -60q4 -14 16 -20"),
        shape("M2 -92Q20 -74 18 -44H34Q38 -78 16 -90Z", BLUEPRINT.shade, 2.2),
        at(
            22,
            -68,
            shape(rect(-6, -38, 12, 40, 2), YELLOW.base, 2.4),
            shape(rect(-9, -50, 18, 14, 2), ORANGE.base, 2.4),
            turn=36,
        ),
        walls(88, 42, BLUE),
        ledge(-50, -47, 100),
        door(0, YELLOW),
        shape(star(-27, -21, 9, 4) + star(27, -21, 9, 4), YELLOW.light, 1.6),
        shape(star(-40, -104, 9, 4) + star(-6, -116, 7, 3), YELLOW.base, 1.8),
    )


def _rocket() -> str:
    return join(
        pole(
            "M-52 -6V-100H-36V-6M-52 -8l16 -18l-16 -18l16 -18l-16 -18l16 -18M-36 -80H0M-36 -50H0",
            ORANGE.base,
            2.4,
        ),
        shape("M0 -24L-3 -10H23L20 -24Z", IRON.base, 2.4),
        both_sides(10, shape("M-6 -56Q-26 -40 -24 -10L-4 -26Z", RED.base)),
        solid("M-4 -22Q-22 -84 10 -125Q42 -84 24 -22Z", CHALK, "M10 -125Q42 -84 24 -22H16Q30 -84 10 -125Z"),
        shape("M-4 -100Q1 -114 10 -125Q19 -114 24 -100Z", RED.base),
        shape(oval(10, -76, 9), SKY.base),
        pole("M10 -48V-16", RED.base, 3),
        hazard((-60, -9, 120, 10), 8),
    )


def _castle() -> str:
    return join(
        flag(0, -127, RED),
        walls(34, 84, STONE),
        gable(44, -84, 28, BLUE),
        windows((0,), -78, size=(10, 16), arched=True),
        solid("M-36 0V-56h10v8h10.5v-8h10v8h11v-8h10v8h10.5v-8h10V0Z", STONE),
        both_sides(
            0,
            walls(26, 68, STONE, -47),
            gable(36, -68, 34, RED, -47),
            windows((-47,), -58, -32, size=(8, 14), arched=True),
        ),
        shape(arch(-16, -38, 32, 38), WOOD.shade),
        line("M-8 -35V0M0 -38V0M8 -35V0M-16 -22H16M-16 -11H16", INK, 1.6),
    )


POINT: dict[str, Callable[[], str]] = {
    "zoo": _zoo,
    "stadium": partial(structure, "stadium"),
    "observatory": _observatory,
    "rocket": _rocket,
    "castle": _castle,
}
