"""The pictures of the perks that work by themselves, each with the colour of its ground."""

from tools.art.lettering import lettering
from tools.art.machines import crane
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BRICK,
    BROWN,
    CHALK,
    CHARCOAL,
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
    STONE,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.perks.parts import arrow, bent_arrow, burst, card, cog, helmeted_head, token
from tools.art.shapes import at, ball, bar, both_sides, box, flat, join, line, oval, rect, shape, solid, star
from tools.art.things import banknote, brick, coin, hard_hat, sparkles, wheel


def _twins() -> str:
    hat = at(0, -14, hard_hat(ORANGE), scale=0.5)
    return helmeted_head(-21, 8, FAIR, hat) + helmeted_head(21, 8, FAIR, hat)


def _roundabout() -> str:
    return join(
        *(bent_arrow(33, start, start + 72, WHITE, 8) for start in (10, 130, 250)), ball(0, 0, 13, GRASS)
    )


def _stepping_stone() -> str:
    def stone(x: float, rank: str) -> str:
        body = solid(oval(0, 0, 19, 17), STEEL, "M-18 5Q0 16 18 5Q13 17 0 17T-18 5Z")
        return at(x, 17, body, lettering(rank, -6, -11, 12, 19, INK, 3.8))

    return join(
        line("M-22 42q6 -4 11 0t11 0t11 0t11 0", WHITE, 3),
        stone(-27, "5"),
        stone(27, "7"),
        at(0, -4, bent_arrow(28, -78, 56, YELLOW.base)),
    )


def _shortcut() -> str:
    return join(
        line("M-26 30C-62 -6 -4 4 -22 -22S6 -42 18 -30", WHITE, 4, "1 9"),
        at(
            4,
            2,
            shape("M0 -44L22 -18H9V40H-9V-18H-22Z", YELLOW.base),
            line("M-2 -14V20", YELLOW.light, 4),
            turn=40,
        ),
        ball(-24, 32, 9, RED),
    )


def _motor_pool() -> str:
    return join(
        bar("M-38 -12L0 -39L38 -12", RED.base, 8, 3),
        *(
            card(x, y, rank, turn)
            for x, y, rank, turn in ((-27, 13, "J", -9), (27, 13, "K", 9), (0, 8, "Q", 0))
        ),
    )


def _deuces() -> str:
    return join(
        shape(star(0, 3, 50, 29), YELLOW.base),
        lettering("2", -13, -17, 26, 40, INK, 7),
        sparkles((-32, -31, 9), (33, -30, 7)),
    )


def _long_haul() -> str:
    return join(
        *(card(x, -12, rank, scale=0.72) for x, rank in ((-34, "3"), (-16, "4"), (2, "5"))),
        box(-47, 4, 70, 13, IRON, 3),
        solid("M17 17V-18H34L46 0V17Z", RED, "M17 9H46V17H17Z"),
        shape("M24 -11H31L38 0H24Z", SKY.light, 2.5),
        *(at(x, 22, wheel(9)) for x in (-32, -12, 31)),
    )


def _hat_trick() -> str:
    spots = ((-22, 20, RED), (22, 20, BLUE), (0, -17, YELLOW))
    return join(
        *(at(x, y, hard_hat(paint), scale=0.5) for x, y, paint in spots),
        sparkles((-33, -18, 8), (33, -18, 8)),
    )


def _lucky_seven() -> str:
    leaf = shape("M0 0C-20 -8 -12 -24 0 -15C12 -24 20 -8 0 0Z", GRASS.base, 2.6)
    return join(
        burst(YELLOW),
        solid("M-27 -35H28V-22Q6 4 3 38H-18Q-14 4 6 -18H-27Z", RED, shine="M-19 -27H0"),
        at(26, 20, *(at(0, 0, leaf, turn=turn) for turn in (20, 110, 200, 290))),
    )


def _assembly_line() -> str:
    return cog(-17, 13, 28, ORANGE, 8) + cog(21, -15, 23, STEEL, 20) + cog(25, 25, 14, YELLOW)


def _clean_sweep() -> str:
    broom = join(
        bar("M0 -46V4", WOOD.shade, 6, 3),
        solid("M-11 6H11L23 42H-23Z", YELLOW, "M4 6H11L23 42H11Z"),
        line("M-9 28l-2 13M2 26V41", INK, 2.5),
        box(-14, -1, 28, 11, RED, 4),
    )
    return at(-2, 0, broom, turn=32) + sparkles((28, 18, 13), (16, 38, 7), (-24, -22, 9))


def _full_load() -> str:
    return join(
        *(
            card(x, y, "", turn, 0.8)
            for x, y, turn in ((-23, -10, -30), (23, -10, 30), (-8, -21, -10), (9, -21, 12))
        ),
        bar("M-20 20L-24 36M-46 -4L-30 12", WOOD.base, 4, 3),
        solid("M-38 -3H44L28 24H-22Z", GRASS, "M-27 16H33L28 24H-22Z", "M-24 5H-4"),
        at(19, 30, wheel(12)),
    )


def _prefab() -> str:
    return join(
        line("M0 -53V-34M0 -34L-27 -2M0 -34L27 -2", INK, 3),
        ball(0, -37, 7, YELLOW),
        at(
            0,
            14,
            box(-26, -10, 52, 36, CHALK, 2),
            solid("M-34 -8L0 -32L34 -8Z", RED),
            shape(rect(-17, 3, 13, 23), BLUE.base, 3),
            shape(rect(5, 2, 13, 12), SKY.base, 3),
            turn=-6,
        ),
    )


def _sieve() -> str:
    return join(
        at(-13, -19, coin(), scale=0.36),
        at(15, -16, coin(), scale=0.3),
        solid("M-38 -6Q-34 26 0 26T38 -6Z", STEEL),
        line(
            "M-24 -4Q-22 14 -14 23M-8 -4L-5 25M8 -4L5 25M24 -4Q22 14 14 23M-33 7H33M-26 17H26",
            STEEL.shade,
            2.4,
        ),
        shape("M-38 -6Q-34 26 0 26T38 -6Z"),
        bar("M-43 -6H43", RED.base, 5, 3),
        flat(oval(-12, 35, 3) + oval(2, 42, 3) + oval(13, 34, 3), INK),
    )


def _conveyor() -> str:
    return join(
        card(-19, -12, "", -6),
        card(18, -12, "8", 4),
        shape(rect(-44, 10, 88, 21, 10.5), IRON.base),
        *(shape(oval(x, 20.5, 5), YELLOW.base, 2.4) for x in (-33, -11, 11, 33)),
        line("M-12 40h22l-5 -4m5 4l-5 4", INK, 3),
    )


def _boomerang() -> str:
    wing = "M-38 18Q-20 -6 -9 -26Q0 -38 9 -26Q20 -6 38 18Q42 32 27 29Q12 16 0 -4Q-12 16 -27 29Q-42 32 -38 18Z"
    stripes = both_sides(0, line("M-27 6L-17 15", RED.base, 5, cap="butt"))
    return join(
        line(oval(0, 0, 44), WHITE, 3, "2 9"),
        at(0, -2, flat(wing, WOOD.base), stripes, shape(wing), turn=-14),
        shape(star(6, 27, 14, 7), YELLOW.base, 2.6),
    )


def _topping_out() -> str:
    return join(
        bar("M-6 6V-42", WHITE, 3, 2.6),
        solid("M-4 -42Q8 -46 16 -38T36 -34Q28 -24 16 -22T-4 -20Z", RED),
        *(at(x, y, brick(), scale=0.36) for x, y in ((-18, 29), (18, 29), (0, 7))),
        sparkles((-30, -14, 9), (34, 0, 7), colour=YELLOW.base),
    )


def _restock() -> str:
    return join(
        card(0, -19, "", 8),
        solid("M-30 -4L-44 -16L-24 -18L-14 -4ZM30 -4L44 -16L24 -18L14 -4Z", WOOD._replace(base=WOOD.light)),
        box(-30, -4, 60, 42, WOOD, 3),
        arrow(0, 17, 0, GRASS, 0.8),
    )


def _double_shift() -> str:
    return join(
        shape(star(-17, -14, 30, 21, 10), ORANGE.base, 3),
        ball(-17, -14, 17, YELLOW),
        solid("M22 -14A27 27 0 1 1 -9 24A23 23 0 0 0 22 -14Z", CHALK),
        sparkles((30, -28, 8), (-26, 28, 7)),
    )


def _interest() -> str:
    def stack(x: float, count: int) -> str:
        return join(*(shape(rect(x - 12, 26 - 9 * i, 24, 9, 4), YELLOW.base, 3) for i in range(count)))

    return join(
        stack(-25, 2),
        stack(0, 4),
        stack(25, 6),
        at(-15, -22, shape("M0 -24L15 -6H6V22H-6V-6H-15Z", GRASS.base, 3), turn=52),
    )


def _discount() -> str:
    tag = join(
        solid("M-44 0L-22 -25H38V25H-22Z", RED, "M-29 17H38V25H-22Z"),
        shape(oval(-26, 0, 4.5), WHITE, 2.6),
        line(oval(0, -9, 5) + oval(22, 8, 5) + "M21 -15L1 14", WHITE, 4.2),
    )
    return at(0, 0, tag, turn=-24)


def _cashback() -> str:
    return bent_arrow(37, 130, 400, WHITE) + at(0, 0, banknote(), scale=0.5, turn=-12)


def _bookkeeper() -> str:
    return join(
        shape(rect(-42, -26, 84, 52, 5), RED.shade),
        both_sides(0, shape("M0 -24Q-16 -36 -37 -30V18Q-16 13 0 23Z", WHITE, 3)),
        line("M-29 -18l20 2M-29 -7l20 2M-29 4l20 2", STEEL.shade, 3),
        line("M9 -9l7 8l13 -18", GRASS.shade, 5),
        token(20, 26, 15),
    )


def _big_pockets() -> str:
    return join(
        *(card(x, y, "", turn) for x, y, turn in ((-19, -16, -22), (19, -16, 22), (0, -22, 0))),
        solid("M-33 -8H33V24L0 43L-33 24Z", BLUE),
        line("M-26 2H26V20L0 35L-26 20Z", YELLOW.base, 2.4, "4 5"),
    )


def _guard_dog() -> str:
    return join(
        box(-24, 26, 48, 13, RED, 5),
        solid(rect(-30, -32, 60, 62, 24), TAN),
        both_sides(0, shape("M-18 -33Q-44 -38 -43 -4Q-30 0 -26 -14Z", BROWN.shade)),
        shape("M-22 16Q-22 -2 0 -2T22 16Q20 28 8 24L0 20L-8 24Q-20 28 -22 16Z", CHALK.base, 3),
        flat(oval(0, 5, 8, 5.5) + oval(-12, -12, 4, 4.6) + oval(12, -12, 4, 4.6), INK),
        line("M0 8V19M-19 -22l11 4M19 -22l-11 4", INK, 3.2),
        shape(star(0, 40, 9, 4.5), YELLOW.base, 2.2),
    )


def _master_thief() -> str:
    return join(
        shape("M-44 -22Q-20 -38 0 -27Q20 -38 44 -22Q40 4 16 -1L0 -9L-16 -1Q-40 4 -44 -22Z", CHARCOAL.base),
        both_sides(0, flat("M-31 -19Q-20 -25 -9 -15Q-24 -6 -31 -19Z", WHITE)),
        shape("M-24 18L-13 5H13L24 18L0 45Z", SKY.base, 3.4),
        flat("M-8 18L0 7L8 18L0 41Z", SKY.light),
        line("M-24 18H24", INK, 2.4),
        sparkles((32, 18, 8), (-30, 27, 6)),
    )


def _bounty() -> str:
    points = "".join(
        oval(x, y, 4.5) for x, y in ((0, -41), (36, -20), (36, 20), (0, 41), (-36, 20), (-36, -20))
    )
    return join(
        shape(star(0, 0, 42, 25, 6), STEEL.light),
        shape(points, STEEL.light, 3),
        at(0, 0, coin(), scale=0.42),
    )


def _reputation() -> str:
    return join(
        both_sides(0, shape("M-20 8L-30 38L-17 35L-9 45L0 14Z", RED.base, 3)),
        shape(star(0, -10, 35, 29, 14), BLUE.base, 3),
        ball(0, -10, 21, YELLOW),
        shape(star(0, -9, 14, 6.5), WHITE, 2.4),
    )


def _seed_money() -> str:
    return join(
        bar("M0 18V-10", GRASS.shade, 4, 2.6),
        both_sides(0, shape("M-2 12Q-8 -8 -32 -4Q-26 16 -2 12Z", GRASS.base, 3)),
        at(0, -25, coin(), scale=0.42),
        solid("M-18 22H18L13 44H-13Z", BRICK),
        box(-23, 16, 46, 10, BRICK, 3),
    )


def _surveyor() -> str:
    return join(
        bar("M0 0L-23 38M0 0L23 38M0 0V43", WOOD.base, 4, 2.8),
        box(-14, -8, 28, 11, IRON, 3),
        box(-36, -28, 14, 13, IRON, 2),
        box(-25, -34, 46, 26, YELLOW, 6),
        shape("M21 -30L35 -36V-7L21 -13Z", SKY.base, 3),
        shape(oval(-2, -21, 5.5), RED.base, 2.6),
    )


def _gang() -> str:
    disguise = join(
        shape("M-21 -3H21V8H-21Z", INK, 2),
        flat(oval(-8, 2.5, 4.5, 3.4) + oval(8, 2.5, 4.5, 3.4), WHITE),
        shape("M-21 -7Q-20 -27 0 -27T21 -7Z", RED.base, 3),
    )
    spots = ((0, -16), (-21, 15), (21, 15))
    return join(*(at(x, y, helmeted_head(0, 0, FAIR, disguise), scale=0.92) for x, y in spots))


def _wrecking_crew() -> str:
    def swinging(turn: float) -> str:
        glare = flat(oval(-7, 55, 4) + oval(7, 55, 4), WHITE) + line("M-13 46l10 4M13 46l-10 4", INK, 3)
        return at(0, -40, line("M0 0V36", INK, 4, "5 5"), ball(0, 55, 21, IRON), glare, turn=turn)

    return burst(YELLOW) + swinging(25) + swinging(-25) + ball(0, -40, 6, STEEL)


def passive_perks() -> dict[str, tuple[Paint, str]]:
    return {
        "twins": (SKY, _twins()),
        "roundabout": (BLUE, _roundabout()),
        "stepping-stone": (TEAL, _stepping_stone()),
        "shortcut": (GRASS, _shortcut()),
        "motor-pool": (SKY, _motor_pool()),
        "deuces": (PURPLE, _deuces()),
        "long-haul": (YELLOW, _long_haul()),
        "hat-trick": (GRASS, _hat_trick()),
        "lucky-seven": (YELLOW, _lucky_seven()),
        "tall-order": (SKY, at(-2, 39, crane(), scale=0.35)),
        "assembly-line": (BLUEPRINT, _assembly_line()),
        "clean-sweep": (TEAL, _clean_sweep()),
        "full-load": (STONE, _full_load()),
        "prefab": (GRASS, _prefab()),
        "sieve": (STONE, _sieve()),
        "conveyor": (PINK, _conveyor()),
        "boomerang": (PURPLE, _boomerang()),
        "topping-out": (BLUE, _topping_out()),
        "restock": (SKY, _restock()),
        "double-shift": (BLUEPRINT, _double_shift()),
        "interest": (BLUE, _interest()),
        "discount": (YELLOW, _discount()),
        "cashback": (ORANGE, _cashback()),
        "bookkeeper": (TEAL, _bookkeeper()),
        "big-pockets": (PINK, _big_pockets()),
        "guard-dog": (GRASS, _guard_dog()),
        "master-thief": (PURPLE, _master_thief()),
        "bounty": (BRICK, _bounty()),
        "reputation": (STONE, _reputation()),
        "seed-money": (SKY, _seed_money()),
        "surveyor": (GRASS, _surveyor()),
        "gang": (IRON, _gang()),
        "wrecking-crew": (RED, _wrecking_crew()),
    }
