"""The buildings of Riverside Park."""

from tools.art.city.parts import (
    awning,
    flowers,
    gable,
    pine,
    pole,
    shrub,
    stripes,
    tent_roof,
    walls,
)
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BRICK,
    CHALK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.shapes import (
    at,
    ball,
    box,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
)
from tools.art.structures.parts import flag, ledge, wall


def _playground() -> str:
    return join(
        pole("M22 -68V-22H40V-68", STEEL.light, 1.2),
        pole("M19 -21H43", RED.base, 4),
        pole("M-10 -70H54L46 -1M54 -70L63 -1", BLUE.base, 4),
        pole("M-34 -76V-1M-8 -76V-1M-34 -14h26M-34 -28h26", WOOD.base, 3.4),
        box(-38, -58, 34, 18, TEAL, 2),
        tent_roof(48, -80, 28, RED, -21),
        pole("M-38 -44C-54 -40 -46 -8 -62 -4", YELLOW.base, 7),
        shape(oval(10, -7, 7), PINK.base, 2.2),
    )


def _ice_cream_stand() -> str:
    return join(
        shape("M-14 -92L0 -58L14 -92Z", WOOD.base),
        line("M-8 -86L4 -74M8 -86L-4 -74", WOOD.shade, 1.8),
        ball(0, -111, 12, CHALK),
        ball(-9, -98, 11, PINK),
        ball(9, -98, 11, TEAL),
        shape(oval(0, -124, 3.4), RED.base, 1.8),
        walls(76, 56, CHALK),
        shape(rect(-29, -48, 58, 24), BLUEPRINT.base, 2.2),
        flowers(-28, -18, -6, 6, 18),
        stripes(-38, -22, 76, 22, TEAL),
        awning(-46, -62, 92, PINK),
        shrub(-52),
        shrub(52),
    )


def _campsite() -> str:
    return join(
        at(-36, -22, pine(0), scale=1.7),
        at(34, -26, pine(0), scale=1.4),
        flag(-14, -82, RED),
        gable(96, 0, 66, ORANGE, -14),
        shape("M-14 -44L-30 0H2Z", BLUEPRINT.shade, 2.4),
        shape("M-14 -44Q-22 -20 -38 -12L-30 0Z", YELLOW.light, 2.2),
        shape("M50 -36Q66 -16 58 -7H42Q36 -16 43 -26L46 -20Z", RED.base, 2.2),
        flat("M51 -22Q59 -10 50 -7Q43 -10 51 -22Z", YELLOW.base),
        pole("M38 -7L62 -1M62 -7L38 -1", WOOD.shade, 3),
    )


def _bandstand() -> str:
    return join(
        pole("M-42 -66V-14M42 -66V-14M-22 -66V-14M22 -66V-14", WHITE, 4),
        pole("M-6 -34V-54L10 -58V-38", YELLOW.base, 2.4),
        shape(oval(-9, -33, 5, 4) + oval(7, -37, 5, 4), YELLOW.base, 2),
        solid("M-54 -70Q-16 -80 0 -108Q16 -80 54 -70Z", TEAL, "M0 -108Q16 -80 54 -70H24Q8 -84 0 -108Z"),
        shape(oval(0, -111, 5), YELLOW.base, 2.2),
        ledge(-56, -72, 112),
        wall(-50, -18, 100, 18, BRICK),
        ledge(-54, -22, 108),
        flowers(-4, -58, -49, -40, 40, 49, 58),
    )


def _swimming_pool() -> str:
    return join(
        shape(rect(-65, -44, 130, 46, 14), CHALK.base),
        shape(rect(-57, -37, 114, 32, 10), SKY.shade, 2.2),
        line("M-46 -15q5 -4 10 0t10 0M-8 -12q5 -4 10 0t10 0", WHITE, 2.2),
        pole("M-54 -92V-42M-40 -92V-42M-54 -54h14M-54 -66h14M-54 -78h14", WHITE, 2.4),
        pole("M-44 -92C14 -96 16 -74 -8 -66S-26 -40 -4 -32", ORANGE.base, 9),
        flag(-54, -112, RED),
        pole(oval(32, -22, 10, 5), RED.base, 4.4),
        pole("M42 -72V-42"),
        tent_roof(44, -72, 18, PURPLE, 42),
    )


PARK = {
    "playground": _playground,
    "ice-cream-stand": _ice_cream_stand,
    "campsite": _campsite,
    "bandstand": _bandstand,
    "swimming-pool": _swimming_pool,
}
