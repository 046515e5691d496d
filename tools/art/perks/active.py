"""The pictures of the perks that a player uses, each with the colour of its ground."""

from tools.art.lettering import lettering
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    CHALK,
    CHARCOAL,
    GRASS,
    INK,
    IRON,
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
from tools.art.perks.parts import arrow, bent_arrow, card, token
from tools.art.shapes import at, ball, bar, both_sides, box, flat, join, line, oval, rect, shape, solid, star
from tools.art.things import banknote, coin, girder, hammer, sparkles, tyre


def _scrapyard() -> str:
    return join(
        at(-20, -12, girder(58, RED), turn=58),
        at(24, -8, tyre(), scale=0.42),
        card(0, -17, "6", 10),
        solid("M-44 2H44L33 39H-33Z", YELLOW, "M-36 30H36L33 39H-33Z"),
        line("M-20 10l3 21M0 10V31M20 10l-3 21", INK, 3),
    )


def _lucky_dip() -> str:
    question = line("M-8 13Q-8 5 0 5T8 12Q8 17 0 20V23M0 32v0.1", WHITE, 5.5)
    return join(
        card(-3, -22, "", -14),
        solid("M-30 -6H30L25 42H-25Z", RED, "M18 -6H30L25 42H15Z"),
        box(-35, -12, 70, 11, YELLOW, 5),
        question,
        sparkles((29, -30, 11), (-34, -28, 7)),
    )


def _step_ladder() -> str:
    return join(
        bar("M4 -36L24 40", STEEL.shade, 5, 3),
        bar("M-29 22H-3M-25 4H0M-21 -14H3M-17 -34L-33 40M6 -34L-6 40", YELLOW.base, 5, 3),
        box(-24, -43, 38, 11, RED, 4),
        arrow(33, -27, 0, CHALK, 0.68),
        arrow(33, 2, 180, CHALK, 0.68),
    )


def _magnet() -> str:
    body = join(
        solid(
            "M-32 22V-6A32 32 0 0 1 32 -6V22H13V-6A13 13 0 0 0 -13 -6V22Z", RED, shine="M-23 -10q2 -12 12 -17"
        ),
        both_sides(0, shape(rect(-32, 10, 19, 15), STEEL.light)),
        both_sides(0, line("M-26 32l6 5l-6 4l5 6", YELLOW.base, 3.6)),
    )
    return at(-2, -3, body, turn=-32)


def _periscope() -> str:
    return join(
        solid("M-26 36V-18Q-26 -40 -4 -40H16V-14H2Q-4 -14 -4 -8V36Z", YELLOW, shine="M-18 14V-16"),
        shape(oval(19, -26, 15, 18), WHITE),
        flat(oval(23, -26, 7, 8.5), INK),
        flat(oval(25, -29, 2.6), WHITE),
        shape("M-44 26q11 -10 22 0t22 0t22 0t22 0V36Q44 44 36 44H-36Q-44 44 -44 36Z", BLUE.base, 3),
    )


def _odd_jobs() -> str:
    spanner = shape("M-5 44V-16Q-20 -26 -9 -44V-30H9V-44Q20 -26 5 -16V44Z", STEEL.light, 3.4)
    return at(0, 0, spanner, turn=-42) + at(0, 0, hammer(), scale=0.82, turn=16)


def _overtime() -> str:
    return join(
        both_sides(
            0,
            at(-24, -28, shape("M-15 4A15 15 0 0 1 15 4Z", YELLOW.base), turn=-38),
            bar("M-20 32L-27 41", IRON.base, 3, 2.6),
        ),
        ball(0, 5, 34, RED),
        shape(oval(0, 5, 24), WHITE, 3),
        line("M0 -12V5L11 13", INK, 4.4),
    )


def _pawnshop() -> str:
    return join(
        line("M-25 -32V-4M0 -32V12M25 -32V-4", INK, 3.4),
        bar("M-40 -34H40", IRON.base, 5, 3),
        *(ball(x, y, 16, YELLOW) for x, y in ((-25, 0), (25, 0), (0, 25))),
    )


def _coin_toss() -> str:
    return join(
        line("M-34 38Q-40 6 -22 -12M-12 42Q-18 26 -10 16", WHITE, 4, "1 9"),
        at(-27, 26, shape(oval(0, 0, 14, 5), YELLOW.shade, 3), turn=-40),
        at(10, -10, coin(), scale=0.66, turn=20),
        sparkles((32, 31, 10), (-30, -32, 8)),
    )


def _money_changer() -> str:
    return join(
        at(-21, 24, coin(), scale=0.36),
        at(9, -20, banknote(), scale=0.62, turn=8),
        at(4, 10, at(0, 0, bent_arrow(23, 180, 250, WHITE), flip=True)),
    )


def _whistle() -> str:
    body = "M-42 -14H12A26 26 0 1 1 -13 4H-42Z"
    return join(
        at(
            0,
            4,
            line(oval(38, -8, 7), INK, 4),
            solid(body, STEEL, "M-12 20Q14 36 37 12A26 26 0 0 1 -12 20Z", "M-34 -7H-20"),
            shape(rect(-12, -14, 13, 8), INK, 2),
            shape(star(12, 12, 12, 6), YELLOW.base, 2.4),
            turn=-10,
        ),
        line("M-20 -22l-9 -12M-8 -25V-41M4 -24l9 -12", WHITE, 4.6),
    )


def _hotline() -> str:
    return join(
        solid("M-20 -12H20L36 24V38H-36V24Z", RED, "M-36 29H36V38H-36Z"),
        solid("M-42 -8Q-44 -32 0 -32T42 -8H22V-17H-22V-8Z", RED, shine="M-28 -22q8 -4 18 -4"),
        shape(oval(0, 11, 16), WHITE, 3),
        shape(star(0, 12, 11, 5.5), BLUE.base, 2),
    )


def _hideout() -> str:
    return join(
        shape(rect(-28, -18, 56, 24), CHARCOAL.base),
        flat(oval(-11, -5, 7, 6) + oval(11, -5, 7, 6), WHITE),
        flat(oval(-8, -5, 3.2) + oval(14, -5, 3.2), INK),
        solid("M-31 4H31L26 43H-26Z", STEEL, "M18 4H31L26 43H15Z"),
        line("M-14 13l1 22M0 13V35M14 13l-1 22", INK, 3),
        at(0, -22, line("M-8 -8v-9h16v9", INK, 4), solid("M-37 5Q-34 -9 0 -9T37 5Z", STEEL), turn=-8),
    )


def _magic_hat() -> str:
    return join(
        solid("M-24 2H24L27 42H-27Z", CHARCOAL._replace(base=IRON.shade), shine="M-18 26V35"),
        shape("M-24 8H24L25 19H-25Z", RED.base, 3),
        shape(oval(0, 2, 40, 9), IRON.base),
        flat(oval(0, 1, 22, 4), INK),
        at(0, -22, shape(star(0, 0, 23, 12), YELLOW.base, 3.4), turn=12),
        sparkles((-31, -26, 10), (32, -30, 8)),
    )


def _lost_and_found() -> str:
    return join(
        bar("M14 14L36 36", WOOD.shade, 10, 3.4),
        shape(oval(-9, -9, 33), RED.base),
        shape(oval(-9, -9, 25), SKY.light, 3),
        lettering("$", -19, -26, 20, 34, GRASS.shade, 5.4),
    )


def _piggy_bank() -> str:
    return join(
        token(-3, -29, 15),
        box(-24, 24, 14, 18, PINK, 4),
        box(8, 24, 14, 18, PINK, 4),
        line("M-36 8q-10 2 -8 -7", INK, 3),
        solid(oval(-2, 10, 35, 26), PINK, "M-35 19Q-2 38 31 19Q22 36 -2 36T-35 19Z", "M-26 4q3 -8 11 -11"),
        shape("M10 -12L22 -22L25 -4", PINK.shade, 3),
        shape(rect(27, 3, 16, 17, 6), PINK.light, 3),
        flat(oval(18, 4, 3, 3.6) + oval(33, 11, 1.4, 2.6) + oval(38, 11, 1.4, 2.6), INK),
        line("M-11 -8h14", INK, 3.6),
    )


def _delivery() -> str:
    return join(
        line("M-36 -12L-14 22M36 -12L14 22M-12 -12L-5 20M12 -12L5 20", INK, 2.4),
        shape("M-38 -12Q-34 -44 0 -44T38 -12Q25 -22 13 -12Q0 -22 -13 -12Q-25 -22 -38 -12Z", RED.base),
        shape("M-13 -12Q-14 -36 0 -44Q14 -36 13 -12Q0 -22 -13 -12Z", WHITE, 3),
        box(-19, 14, 38, 30, WOOD, 3),
        line("M-12 21L12 37M12 21L-12 37", WOOD.shade, 3.4),
    )


def _big_day() -> str:
    return join(
        box(-36, -34, 72, 74, CHALK, 7),
        shape("M-36 -14V-27Q-36 -34 -29 -34H29Q36 -34 36 -27V-14Z", RED.base),
        bar("M-19 -41v13M19 -41v13", STEEL.light, 4, 2.6),
        line("M-24 4l16 18M-8 4l-16 18", RED.shade, 6),
        lettering("2", 0, -6, 26, 36, RED.shade, 7),
    )


def active_perks() -> dict[str, tuple[Paint, str]]:
    return {
        "scrapyard": (TEAL, _scrapyard()),
        "lucky-dip": (SKY, _lucky_dip()),
        "step-ladder": (BLUE, _step_ladder()),
        "magnet": (BLUEPRINT, _magnet()),
        "periscope": (SKY, _periscope()),
        "odd-jobs": (ORANGE, _odd_jobs()),
        "overtime": (STONE, _overtime()),
        "pawnshop": (PURPLE, _pawnshop()),
        "coin-toss": (GRASS, _coin_toss()),
        "money-changer": (PINK, _money_changer()),
        "whistle": (BLUE, _whistle()),
        "hotline": (YELLOW, _hotline()),
        "hideout": (ORANGE, _hideout()),
        "magic-hat": (PURPLE, _magic_hat()),
        "lost-and-found": (YELLOW, _lost_and_found()),
        "piggy-bank": (TEAL, _piggy_bank()),
        "delivery": (SKY, _delivery()),
        "big-day": (GRASS, _big_day()),
    }
