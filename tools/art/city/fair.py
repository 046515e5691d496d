"""The buildings of the funfair."""

from tools.art.city.parts import (
    door,
    pole,
    stripes,
    tent_roof,
)
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    CHALK,
    GRASS,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.shapes import (
    at,
    both_sides,
    flat,
    join,
    line,
    oval,
    polar,
    rect,
    shape,
    solid,
    star,
)
from tools.art.structures.parts import flag, ledge, wall


def _carousel() -> str:
    horse = "M-11 -3H4L6 -13L10 -15L17 -7L14 -4L11 -6L10 4L13 13H9L5 7H-5L-9 13H-13L-11 4L-16 4Z"
    return join(
        wall(-12, -68, 24, 58, PURPLE),
        pole("M-38 -68V-10M0 -68V-10M38 -68V-10", YELLOW.base),
        *(
            at(x, y, shape(horse, paint.base, 2), flat(rect(-5, -2, 8, 5), RED.base))
            for x, y, paint in ((-38, -32, CHALK), (0, -40, CHALK), (38, -32, PINK))
        ),
        flag(0, -124, YELLOW),
        tent_roof(120, -70, 36, BLUE),
        shape(rect(-58, -13, 116, 13, 5), RED.base),
        line("M-49 -6.5H52", YELLOW.light, 4, "0.1 12"),
    )


def _circus() -> str:
    return join(
        stripes(-56, -48, 112, 48, RED, 9),
        shape("M0 -46Q-6 -16 -22 0H22Q6 -16 0 -46Z", BLUEPRINT.shade),
        both_sides(0, shape("M0 -46Q-6 -16 -22 0L-26 -14Z", YELLOW.base, 2.2)),
        flag(0, -123, BLUE),
        tent_roof(130, -50, 56, RED),
        shape(star(0, -68, 12, 5.5), YELLOW.base, 2.2),
    )


def _helter_skelter() -> str:
    return join(
        solid("M-28 0L-17 -92H17L28 0Z", CHALK, "M9 -92H17L28 0H16Z"),
        pole("M20 -84Q10 -70 -23 -66", RED.base, 7),
        pole("M24 -60Q10 -44 -27 -40", RED.base, 7),
        door(8, BLUE, 15, 18),
        pole("M27 -36Q6 -26 -20 -14Q-34 -5 -52 -5", RED.base, 7),
        tent_roof(52, -94, 28, PURPLE),
        shape(oval(0, -123, 3.6), YELLOW.base, 2),
        line("M50 0L44 -36M50 0L57 -46", STEEL.shade, 1.6),
        shape(oval(43, -44, 8, 10), YELLOW.base, 2.2),
        shape(oval(57, -55, 8, 10), TEAL.base, 2.2),
    )


def _ferris_wheel() -> str:
    paints = (RED, YELLOW, BLUE, ORANGE, TEAL, PURPLE, PINK, GRASS)
    rim = [polar(0, -70, 48, 45 * i) for i in range(8)]
    return join(
        pole("".join(f"M0 -70L{x:.1f} {y:.1f}" for x, y in rim), WHITE, 1.6),
        pole(oval(0, -70, 48) + oval(0, -70, 26), WHITE, 2.6),
        pole("M-28 -3L0 -70L28 -3", RED.base, 5),
        *(
            at(x, y, shape(rect(-9, -7, 18, 18, 6), paint.base, 2.2), flat(rect(-6, -3, 12, 5, 1), WHITE))
            for (x, y), paint in zip(rim, paints, strict=True)
        ),
        shape(star(0, -70, 12, 6), YELLOW.base, 2.2),
        ledge(-40, -6, 80, BLUE),
    )


def _roller_coaster() -> str:
    car = join(shape(oval(0, -17, 4.4), WOOD.light, 1.8), shape(rect(-8, -14, 16, 10, 3), YELLOW.base, 2))
    return join(
        pole("M-54 -68V0M-38 -94V0M-22 -84V0M-6 -44V0M30 -24V0M58 -36V0M-54 -24H-6M-54 -50H-22", WHITE, 2.2),
        pole(
            "M-62 -40C-52 -112 -26 -116 -12 -60S24 -14 44 -36S50 -92 30 -90S2 -58 24 -40Q42 -26 62 -34",
            RED.base,
            4.6,
        ),
        at(-46, -87, car, turn=-52),
        at(-31, -95, car, turn=22),
        at(-19, -80, car, turn=62),
        ledge(-64, -5, 128, BLUE),
    )


FAIR = {
    "carousel": _carousel,
    "circus": _circus,
    "helter-skelter": _helter_skelter,
    "ferris-wheel": _ferris_wheel,
    "roller-coaster": _roller_coaster,
}
