"""The land that the town is built on: hills, roads, a river and the sea. Nothing stands where a lot is."""

from tools.art.backdrops import by_moonlight, sky
from tools.art.city.parts import (
    flowers,
    pine,
    pole,
    tree,
    vehicle,
)
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BRICK,
    CHALK,
    GRASS,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    at,
    box,
    document,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
)
from tools.art.things import cloud, sparkles

WIDTH, HEIGHT = 1760, 900
_RIVER = "M1144 106C1110 150 1160 200 1110 270S1050 370 1110 430S1180 540 1170 620S1130 760 1160 872"
_LAKE = oval(1146, 104, 66, 20)
_COAST = "M0 868Q500 860 1090 868Q1160 850 1230 868Q1500 876 1760 864"
_WOODS = (
    (24, 190),
    (1062, 190),
    (1206, 190),
    (1386, 130),
    (1560, 150),
    (1738, 186),
    (1358, 300),
    (1362, 352),
    (1550, 330),
    (1405, 450),
    (1575, 500),
    (362, 660),
    (1262, 650),
    (1405, 800),
    (1575, 770),
    (1742, 810),
    (1088, 780),
    (1160, 330),
    (1090, 500),
)


def _roads() -> str:
    """One road that winds down each bank from lot to lot, and two that cross the river."""
    west = (
        "M0 219H1000Q1030 219 1024 260L1006 345Q1000 375 970 375H44Q18 375 18 401V505Q18 531 44 531"
        "H1066Q1094 531 1094 559V659Q1094 687 1066 687H42Q16 687 16 713V817Q16 843 42 843H1760"
    )
    east = (
        "M1200 219H1714Q1740 219 1740 245V349Q1740 375 1714 375H1240Q1214 375 1218 401L1232 505"
        "Q1236 531 1262 531H1720Q1746 531 1746 557V661Q1746 687 1720 687H1260Q1234 687 1234 713V843"
    )
    return west + east + "M990 219H1210M1060 531H1270"


def _bridge(x: float, y: float) -> str:
    return at(
        x,
        y,
        shape("M-52 30V10Q0 2 52 10V30H34Q0 2 -34 30Z", BRICK.base),
        pole("M-52 -13Q0 -21 52 -13M-52 10Q0 2 52 10", STONE.base, 4),
    )


def _boat(x: float, y: float, paint: Paint) -> str:
    return at(
        x,
        y,
        shape("M2 -8V-38L20 -8ZM-2 -8V-30L-14 -8Z", WHITE, 2),
        shape("M-20 -5H22L14 5H-13Z", paint.base, 2.2),
    )


def _sheep(x: float, y: float) -> str:
    return at(
        x,
        y,
        line("M-5 0v9M5 0v9", INK, 2.4),
        shape(oval(0, -2, 11, 8), WHITE, 2),
        flat(oval(11, -6, 5, 4), INK),
    )


def _fountain(x: float, y: float) -> str:
    return at(
        x,
        y,
        shape(oval(0, 0, 28, 12), STONE.base, 2.4),
        flat(oval(0, -1, 21, 7), SKY.shade),
        pole("M0 -2V-22", STONE.base, 4),
        line("M0 -24Q-10 -46 -18 -10M0 -24Q10 -46 18 -10", SKY.light, 3.4),
    )


def _land() -> str:
    traffic = (
        (386, 219, RED),
        (940, 375, YELLOW),
        (556, 531, TEAL),
        (1550, 375, PURPLE),
        (362, 687, BLUE),
        (884, 843, ORANGE),
    )
    return join(
        flat("M900 110L1010 30L1060 66L1140 10L1230 76L1290 40L1390 110Z", STEEL.base),
        flat("M1140 10L1178 38L1156 34L1142 48L1128 34L1104 35ZM1010 30L1036 49L1012 46L986 48Z", WHITE),
        flat("M0 84Q200 30 440 78T900 76T1340 90T1760 64V300H0Z", GRASS.base),
        flat("M0 112Q300 76 620 104T1150 92T1760 104V880H0Z", GRASS.light),
        flat(rect(18, 531, 1076, 156, 20), STONE.light),
        flat("M0 687H1160L1150 880H0Z", STONE.base),
        flat(rect(1150, 843, 610, 40), STONE.base),
        flat("M340 206L352 146H420L430 206Z", YELLOW.base),
        line("M358 200l6 -48M376 200l2 -48M394 200l-2 -48M412 200l-6 -48", YELLOW.shade, 3, "1 7"),
        line(_RIVER, STONE.base, 62, cap="butt"),
        flat(oval(1146, 104, 74, 26), STONE.base),
        flat(_LAKE, SKY.shade),
        line(_RIVER, SKY.shade, 48, cap="butt"),
        line(_RIVER, SKY.light, 3, "16 44"),
        flat(_COAST + "V900H0Z", SKY.shade),
        line("M30 884H1740", SKY.light, 3, "22 70"),
        line(_roads(), CHALK.base, 28, cap="butt"),
        line(_roads(), STEEL.shade, 20, cap="butt"),
        line(_roads(), CHALK.base, 2, "12 14", "butt"),
        _bridge(1132, 219),
        _bridge(1166, 531),
        _bridge(1152, 843),
        shape(oval(556, 478, 56, 26), SKY.shade, 2.4),
        _boat(560, 482, RED),
        flowers(508, 496, 506, 516, 596, 606, 616),
        tree(510, 446, PINK),
        tree(604, 446),
        _fountain(735, 660),
        tree(950, 300, ORANGE),
        tree(928, 346),
        tree(976, 340, PINK),
        _sheep(372, 96),
        _sheep(580, 100),
        _sheep(1052, 128),
        *((pine if i % 3 == 0 else tree)(x, y) for i, (x, y) in enumerate(_WOODS)),
        box(846, 800, 30, 26, WOOD),
        box(880, 806, 24, 20, BLUE),
        _boat(1160, 730, YELLOW),
        *(_boat(x, 890, paint) for x, paint in ((680, RED), (1410, ORANGE))),
        *(at(x, y + 6, vehicle(0, paint), scale=0.66) for x, y, paint in traffic),
    )


def map_by_day() -> str:
    clouds = (at(x, y, cloud(), scale=0.8) for x, y in ((180, 34), (620, 40), (840, 30), (1460, 36)))
    return document(
        WIDTH,
        HEIGHT,
        sky(WIDTH, 130, "#7ccaf2", SKY.light),
        flat(oval(1660, 44, 32), YELLOW.light),
        *clouds,
        _land(),
        pen=2.6,
    )


def map_by_night() -> str:
    stars = sparkles(*((40 + 83 * i, 12 + i * 17 % 36, 4 + i % 3) for i in range(21)), colour=YELLOW.light)
    moon = flat("M1650 12a26 26 0 1 0 28 38a24 24 0 0 1 -28 -38Z", YELLOW.light)
    return document(
        WIDTH,
        HEIGHT,
        sky(WIDTH, 130, "#111b38", "#35598d"),
        stars,
        moon,
        by_moonlight(by_moonlight(_land())),
        pen=2.6,
    )


def map_in_outline() -> str:
    """For the contrast theme, in which only the buildings have colour."""
    black = "#000000"
    return document(
        WIDTH,
        HEIGHT,
        flat(rect(0, 0, WIDTH, HEIGHT), black),
        line(_RIVER, BLUEPRINT.base, 48, cap="butt"),
        flat(_LAKE, BLUEPRINT.base),
        flat(_COAST + "V900H0Z", BLUEPRINT.base),
        line(_roads(), WHITE, 24, cap="butt"),
        line(_roads(), black, 19, cap="butt"),
    )
