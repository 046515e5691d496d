"""The buildings of Hilltop Farm."""

from tools.art.city.parts import (
    FourPieces,
    door,
    flowers,
    gable,
    hipped_roof,
    pine,
    pole,
    shrub,
    tree,
    walls,
    windows,
)
from tools.art.palette import (
    BLUE,
    BRICK,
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
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.shapes import (
    arch,
    at,
    box,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
)
from tools.art.structures.parts import ledge, wall
from tools.art.things import bush, cloud


def _cottage() -> FourPieces:
    return (
        join(walls(76, 44, CHALK, -8), windows((-32, 16), -32), door(-8, BLUE)),
        join(hipped_roof(96, -42, 34, RED, -8), shape(oval(-8, -56, 7), YELLOW.light, 2.2)),
        join(wall(8, -88, 12, 30, BRICK), at(26, -102, cloud(), scale=0.3)),
        join(tree(49), flowers(-13, -36, -28, 12, 20), shrub(-54)),
    )


def _barn() -> FourPieces:
    roof = "M-60 -46L-48 -76L-16 -94L16 -76L28 -46"
    return (
        join(
            solid("M-56 0V-48L-46 -74L-16 -92L14 -74L24 -48V0Z", RED, "M14 -74L24 -48V0H14Z"),
            shape(rect(-36, -38, 40, 38), RED.shade),
            line("M-33 -35H1V-3H-33ZL1 -3M1 -35L-33 -3", WHITE, 3),
        ),
        join(pole(roof, WHITE, 5), windows((-16,), -70, size=(16, 19), arched=True)),
        join(
            solid(rect(28, -84, 32, 84), STEEL, rect(50, -84, 10, 84)),
            line("M28 -62h32M28 -40h32M28 -18h32", INK, 1.6),
            box(32, -16, 28, 16, YELLOW),
        ),
        shape(arch(26, -104, 36, 22), TEAL.base),
    )


def _windmill() -> FourPieces:
    sail = (
        shape(rect(0, -52, 15, 40), WHITE, 2.2)
        + line("M0 -42h15M0 -32h15M0 -22h15", WOOD.shade, 1.6)
        + pole("M0 0V-52", WOOD.base)
    )
    return (
        join(solid("M-30 0L-19 -72H19L30 0Z", STONE, "M10 -72H19L30 0H17Z"), door(0, RED)),
        join(shrub(-42), flowers(-4, 38, 47, 56)),
        shape("M-23 -70Q-20 -98 0 -100Q20 -98 23 -70Z", BLUE.base),
        join(*(at(0, -76, sail, turn=40 + 90 * i) for i in range(4)), shape(oval(0, -76, 6), RED.base)),
    )


def _tree_house() -> FourPieces:
    crown = "M-42 -58a20 20 0 0 1 -4 -39a24 24 0 0 1 36 -18a25 25 0 0 1 44 8a25 25 0 0 1 10 49Z"
    return (
        solid("M-20 0Q-8 -14 -10 -60H10Q8 -14 20 0Z", BROWN),
        join(
            solid(crown, GRASS, shine="M-38 -98q4 -12 16 -12"),
            flat(oval(38, -92, 4) + oval(-44, -76, 4) + oval(46, -72, 4) + oval(20, -108, 4), RED.base),
            line("M38 -56V-24", WOOD.light, 2.4),
            pole(oval(38, -17, 7), IRON.light, 3),
        ),
        join(
            pole("M-40 -44V-2M-26 -44V-2M-40 -32h14M-40 -21h14M-40 -10h14", WOOD.light, 2),
            ledge(-46, -48, 80, WOOD),
        ),
        join(
            wall(-24, -78, 48, 32, WOOD),
            gable(64, -76, 26, ORANGE),
            windows((-10, 10), -70, size=(11, 14), arched=True),
        ),
    )


def _greenhouse() -> FourPieces:
    glass = "M-60 0V-40Q-56 -58 -26 -58Q-26 -88 0 -90Q26 -88 26 -58Q56 -58 60 -40V0Z"
    return (
        join(
            flat(glass, SKY.light),
            line(
                (
                    "M-26 -58V0M26 -58V0M-60 -40H60M-26 -58H26M-44 -55V0M44 -55"
                    "V0M-12 -40Q-14 -80 0 -90Q14 -80 12 -40"
                ),
                TEAL.base,
                2.2,
            ),
            shape(glass),
        ),
        join(
            at(-40, -12, bush(), scale=0.7),
            at(40, -12, bush(), scale=0.7),
            tree(0, -28),
            flowers(-22, -48, -34, 34, 48),
        ),
        wall(-62, -12, 124, 12, BRICK),
        join(door(0, TEAL, 22, 32), shape(oval(0, -94, 4), YELLOW.base, 2.2)),
    )


def _water_tower() -> FourPieces:
    return (
        join(
            pole("M-22 -56L26 -28L-30 -2M22 -56L-26 -28L30 -2", WOOD.light, 2),
            pole("M-22 -58L-31 -1M22 -58L31 -1", WOOD.base, 5),
        ),
        join(
            wall(-31, -100, 62, 42, BLUE),
            shape("M0 -93Q14 -76 8 -70Q0 -63 -8 -70Q-14 -76 0 -93Z", SKY.light, 2),
            ledge(-37, -60, 74),
        ),
        gable(76, -100, 24, RED),
        join(pine(50), shrub(-48)),
    )


FARM = {
    "cottage": _cottage,
    "barn": _barn,
    "windmill": _windmill,
    "tree-house": _tree_house,
    "greenhouse": _greenhouse,
    "water-tower": _water_tower,
}
