"""Builders, robots, the robber and the policeman. A head is about 60 units wide, centred on its origin."""

from tools.art.lettering import lettering
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BROWN,
    CHALK,
    DEEP,
    FAIR,
    GRASS,
    INK,
    IRON,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    TAN,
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
    both_sides,
    box,
    document,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
    star,
)
from tools.art.things import face, hard_hat

_MOUSTACHE = "M0 9Q-8 4 -14 10Q-18 14 -22 13Q-14 24 0 15Q14 24 22 13Q18 14 14 10Q8 4 0 9Z"
_DARK_HAIR = "#4a3028"


def _head(skin: Paint, beard: str = "") -> str:
    return join(
        shape(oval(-29, 4, 6) + oval(29, 4, 6), skin.shade),
        solid(rect(-28, -28, 56, 60, 26), skin, "M-28 -4L-22 -22H22L28 -4Q0 -14 -28 -4Z"),
        beard,
        flat(oval(-18, 13, 5, 3.4) + oval(18, 13, 5, 3.4), RED.base, 0.3),
        flat(oval(-11, 2, 3.8, 4.8) + oval(11, 2, 3.8, 4.8), INK),
        flat(oval(-9.8, 0.2, 1.4) + oval(12.2, 0.2, 1.4), WHITE),
        line("M-2.5 9q2.5 2.5 5 0", skin.shade, 2.6),
        shape("M-9 16Q0 19 9 16Q7 25 0 25T-9 16Z", WHITE, 2.4),
    )


def _builder(skin: Paint, hat: Paint, behind: str = "", beard: str = "", front: str = "") -> str:
    return join(behind, _head(skin, beard), front, at(0, -27, hard_hat(hat), scale=0.72))


def _avatar(ground: str, clothes: Paint, head: str) -> str:
    shoulders = "M20 86Q28 73 50 73T80 86A47 47 0 0 1 20 86Z"
    return document(
        100,
        100,
        flat(oval(50, 50, 47), ground),
        shape(shoulders, clothes.base),
        line("M35 79V91M65 79V91", clothes.light, 4),
        shape(oval(50, 50, 47)),
        at(50, 54, head, scale=0.86),
        pen=3.5,
    )


def _easy_robot() -> str:
    return join(
        line("M0 -30q-6 -6 0 -12"),
        ball(0, -44, 6, PINK),
        shape(oval(-33, 2, 7, 10) + oval(33, 2, 7, 10), YELLOW.base),
        ball(0, 0, 32, GRASS),
        at(0, 1, face(12), scale=0.95),
    )


def _normal_robot() -> str:
    return join(
        line("M0 -28V-40"),
        ball(0, -43, 6, YELLOW),
        both_sides(0, box(-41, -10, 12, 24, ORANGE)),
        box(-33, -30, 66, 61, BLUE, 12),
        shape(rect(-25, -18, 50, 38, 8), BLUEPRINT.shade, 3),
        flat(rect(-16, -11, 9, 14, 4) + rect(7, -11, 9, 14, 4), SKY.light),
        line("M-9 9q9 7 18 0", SKY.light, 3.5),
    )


def _expert_robot() -> str:
    return join(
        both_sides(0, shape("M-30 14L-42 2L-42 -30L-28 -12Z", YELLOW.base)),
        solid(
            "M-20 -32H20L33 -16V14L16 33H-16L-33 14V-16Z", PURPLE, "M-33 14H33L16 33H-16Z", "M-24 -17l6 -8"
        ),
        shape("M-27 -11H27V2L18 10H-18L-27 2Z", INK, 3),
        flat("M-21 -6L-5 -2V4H-17ZM21 -6L5 -2V4H17Z", TEAL.light),
        line("M-9 20q10 5 19 -3"),
        shape(star(0, -33, 15, 7.5), YELLOW.base, 3),
    )


def avatars() -> dict[str, str]:
    plaits = both_sides(0, shape(oval(-35, 30, 6, 8), BROWN.base), shape(oval(-32, 16, 8, 11), BROWN.base))
    curls = both_sides(
        0, shape("M-20 -16a11 11 0 0 0 -18 12a10 10 0 0 0 -1 17a11 11 0 0 0 19 11Z", _DARK_HAIR)
    )
    beard = shape("M-28 4Q-22 18 -12 13Q0 9 12 13Q22 18 28 4Q30 38 0 38T-28 4Z", _DARK_HAIR, 3)
    glasses = shape(oval(-11.5, 3, 9) + oval(11.5, 3, 9) + "M-2.5 2h5", pen=2.6)
    bob = shape("M-26 -18Q-42 0 -38 30Q-30 36 -18 30H18Q30 36 38 30Q42 0 26 -18Z", INK)
    bunches = both_sides(0, shape("M-28 -6Q-48 -8 -44 24Q-32 20 -28 6Z", YELLOW.base))
    freckles = flat(
        "".join(oval(x, y, 1.2) for x, y in ((-20, 11), (-15, 13), (20, 11), (15, 13))), BROWN.shade
    )
    ear_muffs = both_sides(0, box(-40, -8, 14, 26, RED, 6))
    whiskers = shape(_MOUSTACHE, STEEL.light, 2.4)
    return {
        "human-0": _avatar(SKY.base, ORANGE, _builder(FAIR, YELLOW, behind=plaits)),
        "human-1": _avatar(YELLOW.light, BLUE, _builder(TAN, ORANGE, beard=beard)),
        "human-2": _avatar(PINK.light, GRASS, _builder(DEEP, CHALK, behind=curls)),
        "human-3": _avatar(GRASS.light, YELLOW, _builder(FAIR, BLUE, front=glasses)),
        "human-4": _avatar(TEAL.light, PINK, _builder(TAN, PURPLE, behind=bob)),
        "human-5": _avatar(PURPLE.light, TEAL, _builder(BROWN, GRASS, front=ear_muffs)),
        "human-6": _avatar(BLUE.light, PURPLE, _builder(FAIR, PINK, behind=bunches, front=freckles)),
        "human-7": _avatar(ORANGE.light, BLUEPRINT, _builder(DEEP, RED, front=whiskers)),
        "easy": _avatar(YELLOW.light, STEEL, _easy_robot()),
        "normal": _avatar(SKY.light, STEEL, _normal_robot()),
        "expert": _avatar(ORANGE.light, IRON, _expert_robot()),
    }


def foreman() -> str:
    whiskers = shape(_MOUSTACHE, CHALK.base, 2.4) + shape(oval(0, 7, 5, 4), TAN.shade, 2.2)
    plans = box(-10, -44, 20, 84, BLUE, 4) + shape(oval(0, -44, 10, 5), SKY.light, 3)
    return document(
        200,
        200,
        bar("M140 160Q168 166 170 130", BLUE.base, 20, 4),
        shape("M40 197V172Q40 132 96 132T152 172V197Z", BLUE.base),
        both_sides(
            96,
            solid("M56 197V146Q66 136 78 134L92 168V197Z", ORANGE),
            shape("M56 174H92V185H56Z", YELLOW.light, 3),
        ),
        at(96, 88, _builder(TAN, CHALK, front=whiskers), scale=1.56),
        bar("M165 112L163 94", TAN.base, 9),
        shape(rect(155, 107, 32, 29, 11), TAN.base),
        line("M176 117h10M176 126h10", INK, 2.6),
        at(34, 152, plans, turn=-14),
        shape(oval(41, 173, 14, 13), TAN.base),
    )


def policeman() -> str:
    """From the waist up, with a hand raised. His origin is the middle of his belt."""
    cap = join(
        solid("M-28 -16L-39 -34Q0 -58 39 -34L28 -16Z", BLUE, shine="M-27 -34l10 -5"),
        shape("M-29 -22H29V-13Q0 0 -29 -13Z", BLUEPRINT.shade),
        shape(star(0, -34, 10, 5), YELLOW.base, 2),
    )
    hand = "M-9 0V-22M0 0V-27M9 0V-22M-6 8L-20 -4"
    return join(
        bar("M36 -58Q66 -48 64 -86", BLUE.shade, 20, 4),
        solid("M-64 0V-34Q-64 -76 -10 -76T44 -34V0Z", BLUE, "M-64 0V-30H-46V0Z"),
        shape("M-28 -74L-10 -48L8 -74Z", WHITE, 3),
        shape("M-10 -64l-6 24l6 8l6 -8Z", BLUEPRINT.shade, 2.6),
        shape(star(20, -40, 14, 7), YELLOW.base, 2.6),
        flat(oval(-10, -22, 3) + oval(-10, -10, 3), YELLOW.base),
        at(-10, -112, _head(BROWN), shape(_MOUSTACHE, _DARK_HAIR, 2), cap, scale=1.3),
        at(62, -106, bar(hand, WHITE, 7, 3), shape("M-14 -2V4Q-12 18 0 18T14 4V-4", WHITE, 3)),
    )


def robber() -> str:
    """Tiptoeing to the right, in a square of 160 units."""
    jumper = "M62 72Q84 60 104 74Q110 96 100 114H62Q54 94 62 72Z"
    disguise = join(
        shape("M-29 -7Q0 -13 29 -7V8Q14 15 0 7Q-14 15 -29 8Z", INK, 2),
        flat(oval(-11, 1, 7, 6) + oval(13, 1, 7, 6), WHITE),
        flat(oval(-14, 1, 3.4) + oval(10, 1, 3.4), INK),
        shape(oval(0, -44, 7), CHALK.base),
        solid("M-27 -18Q-26 -41 0 -41T27 -18Z", RED),
        box(-31, -23, 62, 12, RED, 5),
    )
    return join(
        solid(
            "M62 56Q44 30 22 42Q2 54 5 82Q8 106 36 104Q66 100 62 56Z",
            WOOD,
            "M6 88Q30 104 60 82Q55 102 36 104Q12 105 6 88Z",
            "M15 62q3 -8 11 -12",
        ),
        lettering("$", 23, 56, 21, 36, INK, 4.6),
        bar("M72 112L62 130L48 134M92 112L116 114L114 134", IRON.base, 11),
        shape(
            "M42 128Q34 140 46 155Q54 158 55 150L54 134ZM107 134Q106 144 132 150Q140 146 122 132Z", IRON.shade
        ),
        bar("M102 84L122 94L136 82", CHALK.base, 9),
        shape("M131 78q10 -8 18 2q3 7 -2 10l-4 -5q-8 4 -12 -7Z", FAIR.base, 3),
        flat(jumper, CHALK.base),
        line("M59 83H106M58 95H106M60 107H102", INK, 6, cap="butt"),
        shape(jumper),
        bar("M80 82L66 88L61 66", CHALK.base, 9),
        shape(oval(61, 61, 7.5), FAIR.base, 3),
        at(96, 48, _head(FAIR), disguise, scale=0.82, turn=8),
    )
