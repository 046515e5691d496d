"""Shops, two tiers of offices and a golden crown."""

from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    INK,
    RED,
    SKY,
    STONE,
    WHITE,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    arch,
    at,
    both_sides,
    flat,
    join,
    line,
    rect,
    shape,
    solid,
)
from tools.art.structures.parts import Piece, ledge, wall
from tools.art.things import bush


def _offices(y: int, columns: int, wings: Paint) -> Piece:
    """A glass core between two wings, which step in as the tower rises."""
    x, width = 120 - 7 * columns - 22, 14 * columns + 44
    core = (120 - 7 * columns, y, 14 * columns, 50)
    mullions = "".join(f"M{core[0] + 14 * i} {y}v50" for i in range(1, columns))
    floors = "".join(f"M{core[0]} {y + 12.5 * i}h{core[2]}" for i in range(1, 4))
    lit = "".join(rect(core[0] + 14 * (i * 2 % columns), y + 12.5 * i, 14, 12.5) for i in range(4))
    panes = "".join(
        rect(left, y + 13 + 12 * i, 10, 7, 1) for left in (x + 6, x + width - 16) for i in range(3)
    )
    picture = join(
        solid(rect(x, y + 4, width, 46), wings, rect(x + width - 22, y + 4, 22, 46)),
        flat(panes, SKY.light),
        both_sides(120, ledge(x - 3, y + 1, 28)),
        flat(rect(*core), SKY.base),
        flat(lit, YELLOW.light),
        line(mullions + floors, BLUE.shade, 1.6, cap="butt"),
        shape(rect(*core)),
    )
    return Piece(picture, rect(x, y, width, 50), mullions + floors + rect(*core), (x - 3, y, width + 6, 50))


def skyscraper() -> list[Piece]:
    shops = rect(66, 190, 30, 20, 2) + rect(144, 190, 30, 20, 2)
    door = arch(104, 182, 32, 36)
    lobby = join(
        wall(58, 168, 124, 50, STONE),
        shape(shops + door, SKY.light, 2.5),
        line("M120 182v36M104 198h32", INK, 2),
        both_sides(
            120,
            shape("M66 181H96L99 193H63Z", WHITE, 2.5),
            line("M67 187H96", RED.base, 9, "6 5.2", "butt"),
            at(50, 218, bush(), scale=0.66),
        ),
        ledge(54, 168, 132),
    )
    steps = "M88 68V54H96Q96 42 104 38Q105 26 115 22L120 3L125 22Q135 26 136 38Q144 42 144 54H152V68Z"
    slits = "".join(rect(x, 58, 7, 7, 1) for x in (94, 105, 116.5, 128, 139))
    fans = "M88 54H152M104 38Q120 28 136 38M106 54Q120 34 134 54"
    crown = join(
        solid(steps, YELLOW, "M120 3L125 22Q135 26 136 38Q144 42 144 54H152V68H140V54H135Q134 34 120 22Z"),
        shape("M106 54Q120 34 134 54Z", SKY.base, 2),
        line(fans, INK, 2),
        flat(slits, BLUEPRINT.base),
    )
    return [
        Piece(lobby, rect(58, 168, 124, 50), shops + door, (34, 168, 172, 50)),
        _offices(118, 4, BLUE),
        _offices(68, 3, BLUE),
        Piece(crown, steps, fans + slits, (86, 4, 68, 64)),
    ]
