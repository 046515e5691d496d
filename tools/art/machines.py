"""The four machines and the police car. Each faces right and stands on its origin, about 190 units long."""

from tools.art.palette import (
    BLUE,
    CHALK,
    INK,
    IRON,
    ORANGE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    arch,
    at,
    ball,
    bar,
    box,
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
from tools.art.things import cloud, face, girder, wheel


def _cab(x: float, y: float, height: float, paint: Paint, brows: str = "") -> str:
    """A cab 84 units wide, with the machine's face in its window."""
    return join(
        shape(arch(x + 33, y - 17, 18, 17), RED.base),
        solid(rect(x, y, 84, height, 14), paint),
        shape(rect(x + 8, y + 11, 68, 55, 10), SKY.light, 3),
        box(x - 5, y - 4, 94, 12, paint, 6),
        at(x + 42, y + 38, face(brows=brows)),
    )


def _tracks(x: int, length: int) -> str:
    rollers = range(x + 20, x + length - 10, (length - 40) // 3)
    return join(
        shape(rect(x, -40, length, 40, 20), IRON.shade),
        line(rect(x + 4, -36, length - 8, 32, 16), IRON.light, 3, "4 7", "butt"),
        shape("".join(oval(across, -20, 10.5) for across in rollers), STEEL.base, 3),
        flat("".join(oval(across, -20, 3.5) for across in rollers), INK),
    )


def forklift() -> str:
    return join(
        box(24, -214, 15, 196, IRON),
        line("M31.5 -204V-34", STEEL.light, 3, "1 8"),
        box(46, -194, 48, 48, WOOD),
        line("M54 -186h32v32h-32Zl32 32", WOOD.shade, 3.5),
        bar("M41 -178V-141H95", STEEL.light, 5),
        _cab(-66, -146, 90, YELLOW),
        box(-92, -76, 118, 58, YELLOW, 15),
        hazard((-78, -66, 90, 12), 9),
        at(-60, -22, wheel(22, ORANGE)),
        at(4, -25, wheel(25, ORANGE)),
    )


def bulldozer() -> str:
    return join(
        at(34, -168, cloud(), scale=0.36),
        bar("M18 -90V-138l8 -8", IRON.base, 7),
        box(-10, -98, 60, 62, ORANGE, 12),
        line("M20 -80v16M29 -80v16M38 -80v16"),
        _cab(-84, -152, 96, ORANGE, "M-22 -19h15M22 -19h-15"),
        box(-90, -76, 96, 40, ORANGE, 9),
        hazard((-80, -66, 74, 12), 9),
        _tracks(-94, 142),
        bar("M2 -48L62 -36", STEEL.base, 8),
        ball(2, -48, 8, YELLOW),
        solid(
            "M56 -90H82Q68 -44 98 -2H60Q48 -44 56 -90Z",
            YELLOW,
            "M55 -22H86L98 -2H60Z",
            "M63 -78Q60 -62 61 -50",
        ),
    )


def mixer() -> str:
    drum = "M-62 -20L-26 -46H22Q54 -42 54 0T22 46H-26L-62 20Z"
    stripes = "M-26 -46H-8Q-30 0 -26 46L-42 34Q-46 -6 -26 -46ZM14 -46L31 -44Q8 0 12 46H-6Q-10 0 14 -46Z"
    barrel = join(
        flat(drum, CHALK.base),
        flat("M-62 20L-26 46H22Q46 43 52 18Q30 34 -22 30L-62 10Z", CHALK.shade),
        flat(stripes, ORANGE.base),
        shape(drum),
        box(-70, -25, 13, 50, STEEL, 5),
    )
    return join(
        shape("M-78 -50L-66 -104H-10L0 -50Z", IRON.base),
        at(-32, -116, barrel, turn=32),
        box(-94, -56, 150, 24, IRON, 7),
        _cab(8, -132, 90, TEAL, "M-21 -12l-6 -3M-18 -15l-4 -5M21 -12l6 -3M18 -15l4 -5"),
        box(4, -60, 92, 34, TEAL, 9),
        shape(oval(86, -47, 5.5), YELLOW.light, 3),
        *(at(x, -21, wheel(21)) for x in (-68, -24, 54)),
    )


def crane() -> str:
    lattice = "M0 -9" + "l13 18l13 -18" * 7
    boom = bar(lattice, YELLOW.shade, 2.5, 2) + bar("M0 -10H184M0 10H184", YELLOW.base, 5, 3)
    return join(
        line("M62 -232L-50 -140M69 -226V-132", INK, 2.5),
        at(4, -58, boom, turn=-71),
        ball(63, -230, 13, RED),
        line("M69 -122L52 -96M69 -122L86 -96", INK, 2.5),
        ball(69, -128, 7, YELLOW),
        at(68, -88, girder(54, BLUE), turn=-5),
        _cab(-84, -146, 90, RED, "M-21 -19q6 -5 13 -3M21 -19q-6 -5 -13 -3"),
        box(-92, -72, 122, 34, RED, 9),
        hazard((-82, -63, 100, 11), 9),
        _tracks(-94, 136),
    )


def police_car() -> str:
    body = "M-104 -26V-50Q-104 -64 -88 -65H76Q106 -62 106 -38V-26Q106 -18 98 -18H-96Q-104 -18 -104 -26Z"
    return join(
        shape("M-24 -98v-6q0 -8 8 -8H-4v14Z", RED.base),
        shape("M16 -98v-6q0 -8 -8 -8H-4v14Z", BLUE.light),
        line("M-34 -106l-9 -4M26 -106l9 -4", YELLOW.base, 4),
        shape("M-74 -62L-58 -92Q-55 -98 -46 -98H30Q39 -98 44 -91L64 -62Z", WHITE),
        shape("M-60 -65L-49 -89H-22V-65ZM-13 -65V-89H33L50 -65Z", SKY.base, 3),
        at(15, -74, shape(oval(-10, 0, 8, 9) + oval(10, 0, 8, 9), WHITE, 2.4)),
        flat(oval(8, -74, 4.4) + oval(28, -74, 4.4), INK),
        solid(body, BLUE, "M-104 -30H106L102 -19H-100Z", "M-92 -56H-66"),
        shape("M-40 -65H34V-18H-40Z", WHITE),
        shape(star(-3, -41, 16, 8), YELLOW.base, 2.6),
        shape(oval(95, -50, 6) + oval(-99, -44, 3, 5), YELLOW.light, 3),
        line("M84 -38q8 8 19 3"),
        *(at(x, -19, wheel(19)) for x in (-66, 60)),
    )


MACHINES = {"J": forklift, "Q": bulldozer, "K": mixer, "A": crane}
