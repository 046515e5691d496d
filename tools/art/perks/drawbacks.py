"""The pictures of the drawbacks that bosses and kits bring."""

from tools.art.lettering import lettering
from tools.art.palette import BLUE, BRICK, CHALK, GRASS, INK, IRON, PINK, RED, STEEL, WHITE, WOOD, YELLOW
from tools.art.perks.parts import arrow, card, cog, forbidden, sack
from tools.art.shapes import at, bar, box, flat, hazard, join, line, oval, rect, shape, solid
from tools.art.things import barrier, coin, cone


def _rust() -> str:
    stains = oval(-16, -14, 8, 6) + oval(18, 10, 7, 9) + oval(-10, 22, 7, 4) + oval(10, -22, 4)
    return cog(0, 0, 42, STEEL, 10) + flat(stains, BRICK.shade) + line("M22 -24L12 -12L16 -6L10 -2", INK, 3)


def _red_tape() -> str:
    return join(
        at(
            0,
            0,
            shape(rect(-27, -36, 54, 72, 3), WHITE),
            line("M-17 -24H17M-17 -14H8M-17 25H17", STEEL.shade, 3),
            turn=-6,
        ),
        at(0, 0, shape(rect(-42, -6, 84, 12), RED.base, 3), turn=28),
        at(0, 4, shape(rect(-42, -6, 84, 12), RED.base, 3), turn=-26),
    )


def _pay_cap() -> str:
    return at(0, 9, sack(), scale=0.8) + hazard((-36, -32, 72, 16), 9)


def _power_cut() -> str:
    return join(
        solid("M-12 18Q-12 8 -21 0A28 28 0 1 1 21 0Q12 8 12 18Z", STEEL, shine="M-18 -20q2 -10 11 -14"),
        box(-13, 18, 26, 21, IRON, 5),
        line("M-10 -26L10 -6M10 -26L-10 -6", RED.base, 6),
    )


def _toll() -> str:
    return join(
        at(-26, 12, hazard((-8, -7, 74, 14), 11, (WHITE, RED.base)), turn=-34),
        box(-36, 4, 22, 32, YELLOW, 4),
        at(17, 20, coin(), scale=0.36),
    )


def _tight_pockets() -> str:
    return join(
        card(0, -18, "", 6, 0.85),
        solid("M-18 -10H18V20L0 33L-18 20Z", BLUE),
        line("M-11 -2H11V16L0 24L-11 16Z", YELLOW.base, 2.4, "4 5"),
        arrow(-34, 6, 90, RED, 0.72),
        arrow(34, 6, -90, RED, 0.72),
    )


def _inflation() -> str:
    return join(
        line("M0 26q-8 7 0 11t-2 8", INK, 3),
        shape("M0 20l-6 9h12Z", PINK.shade, 3),
        solid("M0 22C-42 6 -38 -42 0 -42S42 6 0 22Z", PINK, shine="M-20 -16q1 -12 9 -16"),
        lettering("$", -10, -28, 20, 36, INK, 5),
    )


def _open_gate() -> str:
    return join(
        shape("M-30 34L-10 6H16L30 34Z", GRASS.base, 3),
        box(-40, -28, 12, 58, CHALK, 3),
        box(28, -28, 12, 58, CHALK, 3),
        bar("M-28 -14L0 -2M-28 16L0 30M-19 -20V26M-8 -14V33M3 -8V39", WOOD.base, 4.4, 2.6),
    )


def drawbacks() -> dict[str, str]:
    return {
        "no-pairs": card(-12, 0, "5", -10) + card(12, 0, "5", 10) + forbidden(),
        "roadworks": at(0, -4, barrier(), scale=0.76) + at(6, 19, cone(), scale=0.46),
        "rust": _rust(),
        "red-tape": _red_tape(),
        "pay-cap": _pay_cap(),
        "power-cut": _power_cut(),
        "toll": _toll(),
        "tight-pockets": _tight_pockets(),
        "inflation": _inflation(),
        "open-gate": _open_gate(),
    }
