"""The props and particles of the shows on the table's stage."""

from tools.art.backdrops import sky
from tools.art.machines import police_car
from tools.art.palette import CHALK, GRASS, INK, IRON, ORANGE, STEEL, WHITE, YELLOW
from tools.art.people import robber
from tools.art.shapes import (
    at,
    ball,
    bar,
    box,
    document,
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
from tools.art.things import brick, bush, cloud, coin, cone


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


def _hook() -> str:
    """A crane's cable and block, with slings that end at the bottom edge."""
    return document(
        120,
        1200,
        bar("M53 4V1100M67 4V1100", STEEL.light, 2, 1.8),
        at(
            0,
            600,
            bar("M60 560L12 594M60 560L108 594", ORANGE.base, 4, 2.5),
            bar("M60 530V544a11 11 0 1 1 -11 11", STEEL.base, 6, 3),
            shape(rect(36, 488, 48, 46, 12), YELLOW.base),
            hazard((36, 512, 48, 12), 8),
            shape(oval(60, 501, 5), IRON.base, 2.5),
        ),
    )


def _site() -> str:
    """Wider than any stage, which crops its sides. A building stands on the grass in the middle."""
    drops = (48, 14, 62, 32, 0, 54, 22)
    town = "".join(
        rect(x, 100 + drops[x // 46 % 7], 40, 106 - drops[x // 46 % 7], 3)
        for x in range(0, 1160, 46)
        if abs(x - 580) > 110
    )
    clouds = (
        (60, 50, 0.7),
        (270, 34, 0.55),
        (470, 44, 0.6),
        (725, 30, 0.5),
        (930, 46, 0.75),
        (1130, 36, 0.5),
    )
    return document(
        1200,
        240,
        sky(1200, 240, "#8fd3f4", "#f0faff"),
        *(at(x, y, cloud(), scale=size) for x, y, size in clouds),
        flat(town, "#bfe0f2"),
        flat("M0 190Q100 168 220 192T440 186T680 192T920 186T1200 188V240H0Z", "#cdebbd"),
        flat(rect(0, 204, 1200, 36), GRASS.base),
        flat(rect(0, 230, 1200, 10), GRASS.shade),
        *(at(x, 208, bush(), scale=0.7) for x in (130, 262, 948, 1080)),
        *(at(x, 198, cone(), scale=0.26) for x in (458, 742)),
    )


def _impact() -> str:
    return document(
        200,
        200,
        shape(star(100, 100, 94, 54, 11), ORANGE.base),
        flat(star(100, 100, 68, 40, 11), YELLOW.base),
        flat(star(100, 100, 38, 22, 11), WHITE),
    )


def effects() -> dict[str, str]:
    return {
        "ball": document(100, 400, at(50, 351, wrecking_ball(347))),
        "police-car": document(240, 120, at(120, 117, police_car())),
        "robber": document(160, 160, robber()),
        "dust": _dust(),
        "site": _site(),
        "hook": _hook(),
        "impact": _impact(),
        "coin": document(100, 100, at(50, 50, coin())),
        "brick": document(104, 104, at(52, 52, brick()), pen=7),
        "star": document(100, 100, shape(star(50, 53, 46, 23), YELLOW.base), ink=YELLOW.shade, pen=6),
        "spark": document(100, 100, flat(star(50, 50, 50, 14, 4), WHITE)),
    }
