"""What crosses the table during an attack."""

from tools.art.machines import police_car
from tools.art.palette import CHALK, INK, IRON, STEEL, WHITE
from tools.art.people import robber
from tools.art.shapes import at, ball, bar, box, document, flat, join, line, oval, rect, shape, solid


def wrecking_ball(reach: int) -> str:
    """The ball on its origin, under a chain that ends `reach` units above."""
    links = round((reach - 74) / 23)
    tops = [-74 - link * (reach - 74) / links for link in range(links + 1)]
    return join(
        bar("".join(rect(-6, top, 12, 17, 6) for top in tops), STEEL.base, 2.5, 2.2),
        bar("".join(f"M0 {top + 14:.1f}v12" for top in tops), STEEL.light, 3, 2.2),
        box(-12, -55, 24, 14, STEEL),
        ball(0, 0, 46, IRON),
        shape(oval(-12, -2, 10, 11) + oval(16, -2, 10, 11), WHITE, 2.6),
        flat(oval(-9, -1, 5.2, 6) + oval(19, -1, 5.2, 6), INK),
        flat(oval(-7.4, -3.4, 1.8) + oval(20.6, -3.4, 1.8), WHITE),
        line("M-24 -19L-4 -12M28 -19L8 -12", INK, 5),
        shape("M-16 17Q3 22 22 14Q18 32 3 32T-16 17Z", WHITE, 2.8),
    )


def _dust() -> str:
    puff = (
        "M42 108a24 24 0 0 1 -6 -47a27 27 0 0 1 36 -26a33 33 0 0 1 62 2a26 26 0 0 1 34 27a23 23 0 0 1 -8 44Z"
    )
    return document(
        200,
        120,
        solid(
            puff, CHALK, "M20 92Q46 102 64 90Q100 106 132 88Q156 100 179 90Q174 107 160 108H42Q26 107 20 92Z"
        ),
        line("M58 66q8 -12 22 -6M112 52q14 -6 22 8M92 80q8 -7 18 -1", CHALK.shade, 4),
        shape(oval(14, 42, 7) + oval(182, 32, 8) + oval(44, 16, 5) + oval(158, 13, 4), CHALK.base, 3),
        ink="#b9a88a",
    )


def effects() -> dict[str, str]:
    return {
        "ball": document(100, 400, at(50, 351, wrecking_ball(347))),
        "police-car": document(240, 120, at(120, 117, police_car())),
        "robber": document(160, 160, robber()),
        "dust": _dust(),
    }
