"""Small things that lie about a site. Each is about 100 units across, centred on its origin."""

from tools.art.lettering import lettering
from tools.art.palette import (
    BLUE,
    BRICK,
    CREAM,
    GRASS,
    INK,
    IRON,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    at,
    ball,
    bar,
    box,
    flat,
    hazard,
    join,
    line,
    oval,
    polar,
    polygon,
    rect,
    shape,
    solid,
    star,
)


def face(apart: float = 13, brows: str = "") -> str:
    """Big eyes and a smile, about 50 units across."""

    def pair(x: float, y: float, across: float, down: float | None = None) -> str:
        return oval(x - apart, y, across, down) + oval(x + apart, y, across, down)

    return join(
        flat(oval(-apart - 7, 11, 5, 3.5) + oval(apart + 7, 11, 5, 3.5), PINK.base),
        shape(pair(0, -6, 9, 11), WHITE, 2.6),
        flat(pair(2, -5, 5.2, 6.4), INK),
        flat(pair(3.8, -7.6, 2), WHITE),
        shape("M-9 10Q0 13 9 10Q8 21 0 21Q-8 21 -9 10Z", INK, 2),
        flat(oval(0, 18, 4.6, 2.6), RED.light),
        line(brows, INK, 2.8) if brows else "",
    )


def hard_hat(paint: Paint = YELLOW) -> str:
    return join(
        solid(
            "M-39 18C-40 -12 -22 -27 0 -27S40 -12 39 18Z",
            paint,
            "M16 -24Q40 -14 39 18H24Q28 -8 16 -24Z",
            "M-29 2Q-27 -10 -19 -15",
        ),
        shape("M-9 6V-27Q-9 -33 0 -33T9 -27V6", paint.light),
        box(-49, 15, 98, 13, paint, 6.5),
    )


def cone() -> str:
    outline = "M-30 36L-9 -42Q0 -51 9 -42L30 36Z"
    return join(
        flat(outline, ORANGE.base),
        flat("M3 -46L9 -42L30 36H15Z", ORANGE.shade),
        flat("M-14 -24H14L18 -9H-18ZM-22 5H22L26 20H-26Z", WHITE),
        shape(outline),
        box(-41, 34, 82, 13, ORANGE, 5),
    )


def wheelbarrow() -> str:
    return join(
        bar("M-52 -18L-26 6L28 22M-20 8L-26 34L-6 14", WOOD.base, 4),
        solid("M-26 -14Q-18 -34 -4 -32Q8 -46 20 -32Q36 -32 42 -14Z", WOOD, shine="M-12 -22l4 -3M6 -31h5"),
        solid("M-36 -16H52L32 14H-20Z", GRASS, "M-25 5H38L32 14H-20Z", "M-22 -8H0"),
        at(28, 22, wheel(16)),
    )


def wheel(radius: float, hub: Paint = STEEL) -> str:
    return join(
        shape(oval(0, 0, radius), IRON.shade),
        shape(oval(0, 0, radius * 0.52), hub.base, 3),
        flat(oval(0, 0, radius * 0.18), INK),
    )


def tyre() -> str:
    return join(
        shape(star(0, 0, 48, 43, 14), IRON.base),
        line("M-32 -12Q-27 -26 -14 -31", IRON.light, 5),
        ball(0, 0, 23, YELLOW),
        flat(oval(0, 0, 7), INK),
    )


def paint_tin(paint: Paint) -> str:
    return join(
        line("M-36 -24C-40 -68 40 -68 36 -24", INK, 5),
        solid("M-37 -28V36Q0 52 37 36V-28Z", STEEL, "M20 -28H37V36L20 42Z", "M-27 18V30"),
        shape(
            "M-37 -28V-2Q-28 8 -22 -4Q-14 -8 -12 14Q-4 26 3 12Q4 -6 12 0Q22 14 28 -4L37 -8V-28Z", paint.base
        ),
        shape(oval(0, -28, 37, 11), paint.light),
    )


def barrel() -> str:
    return join(
        solid(rect(-36, -46, 72, 92, 9), BLUE, "M18 -46H30L36 -40V40L30 46H18Z", "M-24 -35V-28M-24 -6V8"),
        bar("M-37 -17H37M-37 19H37", BLUE.light, 4),
    )


def hammer() -> str:
    head = "M-36 -42H-20V-38H10Q36 -38 42 -10Q26 -22 12 -16H-20V-12H-36Z"
    handle = box(-8, -22, 16, 70, WOOD) + box(-11, 12, 22, 40, RED, 8)
    return at(0, 0, handle, solid(head, STEEL, "M-20 -23H22L12 -16H-20Z", "M-12 -31H8"), turn=24)


def nut() -> str:
    corners = [polar(0, 0, 48, 30 + 60 * i) for i in range(6)]
    return join(
        flat(polygon(corners), TEAL.base),
        flat(polygon([(0, 0), *corners[1:4]]), TEAL.shade),
        line("M-35 -2L-20 -30H-2", TEAL.light, 6),
        shape(polygon(corners)),
        shape(oval(0, 0, 19), CREAM),
    )


def brick() -> str:
    holes = "".join(oval(x, 0, 6.5, 9) for x in (-24, 0, 24))
    return box(-48, -32, 96, 64, BRICK, 8) + flat(holes, BRICK.shade)


def coin() -> str:
    return ball(0, 0, 46, YELLOW) + lettering("$", -18, -30, 36, 60, INK, 9)


def banknote(paint: Paint = GRASS) -> str:
    return join(
        shape(rect(-54, -29, 108, 58, 5), paint.base),
        line(rect(-46, -21, 92, 42, 4), paint.light, 2.5),
        flat(oval(0, 0, 19) + oval(-33, 0, 5) + oval(33, 0, 5), paint.light),
        lettering("$", -9, -15, 18, 30, INK, 4.2),
    )


def girder(length: int = 100, paint: Paint = RED) -> str:
    holes = "".join(oval(x - length / 2, 0, 3) for x in range(10, length, 16))
    return box(-length / 2, -9, length, 18, paint._replace(light=paint.base), 3) + flat(holes, INK)


def barrier() -> str:
    legs = bar("M-34 -22V34M34 -22V34M-44 36H-24M24 36H44", STEEL.light, 5)
    return legs + ball(-34, -32, 9, YELLOW) + hazard((-50, -18, 100, 24), 13, (WHITE, RED.base))


def cloud(colour: str = WHITE) -> str:
    return flat("M-38 16a14 14 0 0 1 1 -28a23 23 0 0 1 42 -9a17 17 0 0 1 27 11a13 13 0 0 1 4 26Z", colour)


def sparkles(*spots: tuple[float, float, float], colour: str = WHITE) -> str:
    return flat("".join(star(x, y, size, size * 0.3, 4) for x, y, size in spots), colour)


def bush() -> str:
    outline = "M-20 0a9 9 0 0 1 3 -17a12 12 0 0 1 23 -4a11 11 0 0 1 14 21Z"
    return solid(outline, GRASS, "M-20 0L-23 -6H24L20 0Z", "M-10 -19q3 -4 7 -3")
