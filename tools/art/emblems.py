"""The logo, the trophy, and the icons of the app and of its saves."""

import math

from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BRICK,
    CHALK,
    CREAM,
    INK,
    ORANGE,
    STONE,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    at,
    bar,
    both_sides,
    box,
    cropped,
    document,
    flat,
    hazard,
    join,
    line,
    oval,
    polygon,
    rect,
    shape,
    solid,
    star,
    with_pen,
)
from tools.art.things import hard_hat, sparkles

_B = "M0 0H44C92 0 92 54 44 54H0M44 54C98 54 98 110 44 110H0V0"
_L = "M0 0V110H72"
_D = "M0 0H28C104 0 104 110 28 110H0Z"
_R = "M0 110V0H42C92 0 92 62 42 62H0M44 62L78 110"


def _letter(route: str, paint: Paint, texture: str) -> str:
    return join(
        at(0, 6, line(route, INK, 40)),
        line(route, INK, 40),
        line(route, paint.shade, 30),
        at(-1, -2, line(route, paint.base, 25)),
        texture,
    )


def _brick_d() -> str:
    """Courses of bricks cut to the letter's edge, with its hole painted over them."""
    bowl = [
        (30 + 70 * math.sin(math.radians(a)), 55 - 72 * math.cos(math.radians(a))) for a in range(0, 181, 9)
    ]
    edge = [
        (-17.0, -8.0),
        (-14.5, -14.5),
        (-8.0, -17.0),
        *bowl,
        (-8.0, 127.0),
        (-14.5, 124.5),
        (-17.0, 118.0),
    ]
    bricks = [
        cropped(edge, (x - 18 * (row % 2), 18 * row - 17, 36, 18))
        for row in range(8)
        for x in range(-17, 130, 36)
    ]
    return join(
        at(0, 6, shape(polygon(edge), INK, 5)),
        flat(polygon(edge), BRICK.base),
        flat("".join(bricks[::3]), BRICK.shade),
        line("".join(bricks), STONE.base, 2.5),
        shape(polygon(edge), pen=5),
        shape("M19 19H28C76 19 76 91 28 91H19Z", CREAM, 5),
    )


def _rivets(paint: Paint, *spots: tuple[int, int]) -> str:
    return shape("".join(oval(x, y, 4.6) for x, y in spots), paint.light, 2.4)


def logo() -> str:
    routes = {62: _B, 206: _L, 334: _D, 474: _R}
    b_rivets = _rivets(ORANGE, (0, 26), (0, 53), (0, 82), (0, 109), (42, 109), (81, 81), (42, 52), (76, 25))
    r_rivets = _rivets(BLUE, (0, 0), (0, 30), (0, 61), (0, 108), (42, 0), (78, 30), (43, 61), (76, 107))
    lattice = line("M-8 -2L8 14L-8 30L8 46L-8 62L8 78L-8 94L10 118L26 102L42 118L58 102L74 118", INK, 3.5)
    letters = (
        _letter(_B, ORANGE, b_rivets),
        _letter(_L, YELLOW, lattice),
        _brick_d(),
        _letter(_R, BLUE, r_rivets),
    )
    return document(
        600,
        220,
        *(at(x, y, line(route, CREAM, 56)) for x, route in routes.items() for y in (70, 77)),
        *(at(x, 70, letter) for x, letter in zip(routes, letters, strict=True)),
        at(80, 40, hard_hat(), turn=-10, scale=1.04),
    )


def trophy() -> str:
    return document(
        200,
        200,
        both_sides(100, bar("M58 44H30Q26 92 72 98", YELLOW.shade, 8, 4)),
        solid("M90 116H110Q108 142 126 154H74Q92 142 90 116Z", YELLOW, "M101 116H110Q108 142 126 154H110Z"),
        solid(
            "M54 28H146Q150 122 100 124Q50 122 54 28Z",
            YELLOW,
            "M128 28H146Q150 122 100 124Q134 104 128 28Z",
            "M66 46q0 28 8 44",
        ),
        box(47, 18, 106, 15, YELLOW, 7),
        shape(star(100, 72, 25, 12), CREAM, 3.5),
        box(58, 152, 84, 20, BLUE, 5),
        hazard((46, 172, 108, 20)),
        sparkles((176, 22, 13), (22, 126, 11), (172, 132, 9), (22, 18, 7), colour=YELLOW.base),
    )


def app_icon() -> str:
    return document(
        256,
        256,
        flat(rect(10, 10, 236, 236, 52), BLUEPRINT.light),
        line("M70 12V244M128 12V244M186 12V244M12 70H244M12 128H244", "#4a86bb", 3, cap="butt"),
        flat("M10 184H246V194A52 52 0 0 1 194 246H62A52 52 0 0 1 10 194Z", ORANGE.base),
        line("M10 184H246M14 215H242M88 184v31M168 184v31M128 215v31", INK, 6, cap="butt"),
        shape(rect(10, 10, 236, 236, 52), pen=8),
        at(128, 118, with_pen(4.2, hard_hat()), scale=2.06),
    )


def save_icon() -> str:
    return document(
        256,
        256,
        shape("M56 10H158L216 68V230Q216 246 200 246H56Q40 246 40 230V26Q40 10 56 10Z", CREAM, 8),
        shape("M158 10V54Q158 68 172 68H216Z", CHALK.shade, 8),
        hazard((42, 196, 172, 26), 20),
        at(128, 136, with_pen(5, hard_hat(ORANGE)), scale=1.44),
    )
