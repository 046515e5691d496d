"""The buildings of the town centre."""

from tools.art.city.parts import (
    FourPieces,
    awning,
    clock,
    door,
    gable,
    hipped_roof,
    shrub,
    stripes,
    walls,
    windows,
)
from tools.art.lettering import lettering
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BRICK,
    CHALK,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    YELLOW,
)
from tools.art.shapes import (
    ball,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
    star,
)
from tools.art.structures.parts import flag, ledge


def _cinema() -> FourPieces:
    popcorn = join(
        *(shape(oval(x, y, 7), YELLOW.light, 2) for x, y in ((0, -118), (-10, -112), (10, -112), (0, -109)))
    )
    return (
        solid("M-56 0V-74H-38V-88H38V-74H56V0Z", PURPLE, rect(42, -74, 14, 74)),
        join(
            windows((-9, 9), -30, size=(18, 30)),
            shape(rect(-47, -30, 18, 23), TEAL.base, 2),
            shape(rect(29, -30, 18, 23), ORANGE.base, 2),
        ),
        join(
            shape(rect(-62, -66, 124, 28, 6), RED.base),
            line(rect(-57, -61.5, 114, 19, 3), YELLOW.light, 3.6, "0.1 7"),
            flat("".join(star(x, -51.5, 7, 3) for x in (-30, -10, 10, 30)), WHITE),
        ),
        join(popcorn, stripes(-16, -108, 32, 34, RED, 5)),
    )


def _hotel() -> FourPieces:
    return (
        join(
            walls(96, 92, PINK),
            windows((-33, -11, 11, 33), -83, -60, size=(12, 16), arched=True),
            line("M-42 -66H42M-42 -43H42", WHITE, 2.6),
            windows((-33, 33), -28, size=(14, 18)),
        ),
        join(door(0, YELLOW, 22, 28), awning(-22, -38, 44, BLUE, 5), shrub(-54), shrub(54)),
        hipped_roof(106, -90, 22, BLUEPRINT),
        join(*(shape(star(x, y, 10, 4.6), YELLOW.base, 2) for x, y in ((-22, -110), (0, -116), (22, -110)))),
    )


def _town_hall() -> FourPieces:
    return (
        join(walls(124, 54, BRICK), windows((-50, -32, 32, 50), -46, -24, size=(10, 16), arched=True)),
        join(hipped_roof(132, -52, 18, TEAL), flag(-48, -88, RED), flag(46, -88, BLUE)),
        join(walls(36, 96, STONE), clock(0, -76, 12), gable(52, -38, 18, CHALK), door(0, BLUE, 20, 31)),
        join(
            shape("M-20 -97Q-18 -114 -4 -116L0 -126L4 -116Q18 -114 20 -97Z", YELLOW.base), ledge(-23, -99, 46)
        ),
    )


def _bank() -> FourPieces:
    return (
        join(walls(104, 70, STEEL), door(0, YELLOW, 22, 46)),
        join(
            shape("".join(rect(x, -68, 11, 58) for x in (-50, -28, 17, 39)), WHITE, 2.4),
            ledge(-58, -14, 116),
            ledge(-64, -7, 128),
        ),
        join(gable(126, -74, 34, STONE), ledge(-60, -75, 120)),
        join(ball(0, -98, 19, YELLOW), lettering("$", -7.5, -110, 15, 24, INK, 3.6)),
    )


CENTRE = {
    "cinema": _cinema,
    "hotel": _hotel,
    "town-hall": _town_hall,
    "bank": _bank,
}
