"""The black deck."""

from tools.art.card_frame import PICTURE, action_card
from tools.art.effects import wrecking_ball
from tools.art.lettering import lettering
from tools.art.palette import (
    BLUE,
    CHALK,
    CHARCOAL,
    CREAM,
    GRASS,
    INK,
    IRON,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.people import policeman, robber
from tools.art.shapes import at, bar, box, flat, join, line, oval, rays, rect, shape, solid, star
from tools.art.things import banknote, brick, coin, sparkles


def _backdrop(paint: Paint) -> str:
    return flat(rect(*PICTURE), paint.shade) + rays(100, 150, PICTURE, paint.base)


def _money(amount: int, paint: Paint, picture: str) -> str:
    digits = str(amount)
    x, width, pen = {0: (15, 34, 10), 10: (12, 39, 9), 100: (7, 48, 6.2)}.get(amount, (9, 45, 8))
    wide = {0: 24, 10: 38, 100: 70}.get(amount, 54)
    left = 100 - (wide + 26) / 2
    return action_card(
        lettering(digits, x, 17, width, 56, YELLOW.base, pen),
        _backdrop(paint),
        picture,
        flat(rect(10, 216, 180, 54), CHARCOAL.light),
        line("M10 216H190", YELLOW.base, 4, cap="butt"),
        lettering("$", left, 224, 19, 35, YELLOW.base, 5),
        lettering(digits, left + 26, 225, wide, 33, CREAM, 7),
    )


def _empty_piggy_bank() -> str:
    return join(
        box(62, 178, 20, 26, PINK, 6),
        box(112, 178, 20, 26, PINK, 6),
        line("M42 146q-16 4 -14 -8q8 -6 6 4"),
        solid(
            oval(96, 148, 56, 44),
            PINK,
            "M44 164Q96 196 148 164Q134 192 96 192T44 164Z",
            "M56 136q5 -14 20 -19",
        ),
        shape("M112 112L130 96L137 122", PINK.shade),
        shape(rect(140, 138, 26, 28, 10), PINK.light),
        flat(oval(149, 152, 2, 4) + oval(158, 152, 2, 4) + oval(126, 138, 4, 5), INK),
        line("M82 114h20M118 168q6 -6 13 -1M118 129l10 -4", INK, 3.5),
        line("M94 102C70 76 126 88 122 66", CREAM, 2.5, "2 7"),
        at(
            132,
            50,
            shape("M0 0Q-30 -28 -28 -2Q-24 18 0 0Q30 -28 28 -2Q24 18 0 0Z", CHALK.base, 3),
            line("M0 -8V10", INK, 6),
            turn=20,
        ),
    )


def _coin_stack(x: float, count: int) -> str:
    return join(*(box(x - 25 + 3 * (i % 2), 196 - 13 * i, 50, 13, YELLOW, 5) for i in range(count)))


def _sack() -> str:
    return join(
        solid("M98 90L84 58Q100 66 108 54Q120 66 138 58L122 90Z", WOOD),
        solid(
            "M98 90C50 116 40 206 84 206H136C180 206 170 116 122 90Z",
            WOOD,
            "M130 96C172 126 178 206 136 206H84Q66 206 61 190C140 210 162 170 130 96Z",
            "M74 144q4 -20 16 -32",
        ),
        bar("M95 90H125", RED.base, 6),
        lettering("$", 91, 122, 38, 64, INK, 8),
        at(48, 188, coin(), scale=0.44),
    )


def _treasure() -> str:
    def ingot(x: float, y: float) -> str:
        return at(x, y, solid("M-26 0L-19 -28H19L26 0Z", YELLOW, "M10 -28H19L26 0H14Z", "M-13 -20H2"))

    spots = ((48, 206), (100, 206), (152, 206), (74, 178), (126, 178), (100, 150))
    gem = join(
        shape("M-34 -10L-19 -30H19L34 -10L0 30Z", SKY.base),
        flat("M-12 -10L0 -28L12 -10L0 26Z", SKY.light),
        line("M-34 -10H34", INK, 2.5),
    )
    return join(
        *(ingot(*spot) for spot in spots),
        at(104, 88, gem, turn=6),
        sparkles((156, 48, 16), (162, 124, 10), (40, 130, 11), (84, 36, 8)),
    )


def _robber_card() -> str:
    head = join(
        flat(oval(31, 53, 20, 23), CREAM),
        flat("M11 37Q11 17 31 17T51 37Z" + oval(31, 13, 4), RED.light),
        flat(rect(9, 42, 44, 17), CHARCOAL.base),
        flat(oval(22, 50.5, 5.5, 4.5) + oval(40, 50.5, 5.5, 4.5), CREAM),
        line("M25 66q6 4 12 0", CHARCOAL.base, 3),
        line("M11 38.5H51", CREAM, 6),
    )
    return action_card(
        head,
        flat(rect(*PICTURE), PURPLE.shade),
        flat(oval(108, 140, 78), PURPLE.light),
        sparkles((168, 36, 9), (90, 34, 6), (132, 44, 4), colour=YELLOW.light),
        flat(rect(10, 236, 180, 34), IRON.base),
        line("M10 236H190M10 251H190M50 236v15M110 236v15M170 236v15M80 251v15M140 251v15", IRON.shade),
        at(15, 72, robber(), scale=1.08),
    )


def _ball_card() -> str:
    flying = ((166, 104, 30), (164, 166, -24), (160, 226, 8), (158, 253, 0), (118, 253, 0), (62, 244, -30))
    return action_card(
        join(
            line(rect(26.5, 11, 9, 13, 4.5) + rect(26.5, 27, 9, 13, 4.5) + "M31 21v9", CREAM, 3.4),
            flat(oval(31, 59, 20), CREAM),
            line("M18 58q1 -9 10 -11", CHARCOAL.base, 4),
        ),
        _backdrop(RED),
        shape(star(126, 170, 60, 36, 9), YELLOW.base),
        *(at(x, y, brick(), scale=0.38, turn=turn) for x, y, turn in flying),
        at(88, 166, wrecking_ball(155), turn=14),
        line("M24 140q-4 20 2 40M34 200q6 10 14 16", CREAM, 4),
    )


def _police_card() -> str:
    shield = "M31 16Q42 24 53 23V46Q53 66 31 77Q9 66 9 46V23Q20 24 31 16Z"
    return action_card(
        flat(shield, SKY.base) + line("M20 46l8 9l14 -18", CHARCOAL.base, 6.5),
        flat(rect(*PICTURE), SKY.base),
        rays(100, 150, PICTURE, SKY.light),
        at(96, 266, policeman(), scale=1.04),
    )


def action_cards() -> dict[str, str]:
    notes = join(*(at(88 + 17 * i, 174 - 46 * i, banknote(), turn=-6 + 10 * i) for i in range(3)))
    return {
        "M0": _money(0, STEEL, _empty_piggy_bank()),
        "M10": _money(
            10, TEAL, at(104, 142, coin(), scale=1.14, turn=-8) + sparkles((156, 60, 14), (40, 190, 9))
        ),
        "M20": _money(
            20,
            BLUE,
            _coin_stack(58, 4)
            + _coin_stack(138, 6)
            + at(138, 100, coin(), scale=0.66)
            + at(96, 180, coin(), scale=0.6),
        ),
        "M30": _money(30, ORANGE, notes),
        "M50": _money(50, GRASS, _sack()),
        "M100": _money(100, PURPLE, _treasure()),
        "ROBBER": _robber_card(),
        "BALL": _ball_card(),
        "POLICE": _police_card(),
    }
