"""The backs of the three decks. Each has its own emblem and pattern as well as its own colour."""

from tools.art.card_frame import EDGE, card, light_rim
from tools.art.palette import BLUEPRINT, CHARCOAL, CREAM, INK, ORANGE, YELLOW
from tools.art.shapes import at, flat, grid, hazard, line, oval, rays, rect, shape
from tools.art.structures.pictures import STRUCTURES, drawn
from tools.art.things import hard_hat

_FIELD = (14, 14, 172, 252)


def _brickwork() -> str:
    courses = "".join(f"M14 {y}H186" for y in range(35, 266, 21))
    joints = "".join(
        f"M{14 + 21.5 * column:g} {14 + 21 * row}v21"
        for row in range(12)
        for column in range(1 + row % 2, 8, 2)
    )
    return line(courses + joints, ORANGE.shade, 2.5, cap="butt")


def card_backs() -> dict[str, str]:
    bolt = "M112 96L74 148H96L88 186L128 130H104Z"
    return {
        "back-playing": card(
            shape(EDGE, ORANGE.base, 3),
            _brickwork(),
            line(rect(*_FIELD, 7), CREAM, 5),
            shape(oval(100, 140, 62), CREAM),
            line(oval(100, 140, 53), ORANGE.base, 3, "7 8"),
            at(100, 138, hard_hat(), scale=0.86),
        ),
        "back-action": card(
            flat(EDGE, CHARCOAL.base),
            rays(100, 140, _FIELD, "#35353d", 16),
            hazard((14, 14, 172, 24), 14),
            hazard((14, 242, 172, 24), 14),
            line(rect(*_FIELD, 4), YELLOW.base, 4),
            shape("M100 74L166 140L100 206L34 140Z", YELLOW.base),
            line("M100 85L155 140L100 195L45 140Z", INK, 3),
            at(20, 27, shape(bolt, INK), scale=0.8),
            light_rim(),
        ),
        "back-building": card(
            shape(EDGE, YELLOW.base, 3),
            grid(_FIELD, 21, YELLOW.shade, 1.5),
            line(rect(*_FIELD, 7), INK, 3),
            shape(rect(42, 62, 116, 156, 14), BLUEPRINT.light),
            line(rect(49, 69, 102, 142, 8), CREAM, 2, "5 6"),
            at(34, 78, drawn(*STRUCTURES["skyscraper"]), scale=0.55),
        ),
    }
