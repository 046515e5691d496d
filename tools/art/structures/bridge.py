"""Piers, a road deck, towers with their cables, and roofs joined by a walkway."""

from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BRICK,
    INK,
    RED,
    STONE,
    TEAL,
    WHITE,
    YELLOW,
)
from tools.art.shapes import (
    arch,
    bar,
    both_sides,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
)
from tools.art.structures.parts import Piece, flag, ledge, wall, waves


def bridge() -> list[Piece]:
    spans = (
        "M10 170H230V216H218V202a13 13 0 0 0 -26 0V216H156"
        "C156 174 84 174 84 216H48V202a13 13 0 0 0 -26 0V216H10Z"
    )
    masonry = "M56 182h12M66 192h12M54 202h12M172 182h12M162 192h12M174 202h12"
    piers = solid(spans, STONE, rect(10, 170, 220, 7)) + line(masonry, STONE.shade) + waves(10, 11)
    gates = arch(55, 134, 22, 26) + arch(163, 134, 22, 26)
    bus = join(
        shape(rect(98, 134, 44, 22, 5), YELLOW.base, 2.5),
        flat("".join(rect(x, 138, 9, 8, 1) for x in (103, 115, 127)), BLUEPRINT.base),
        flat(oval(108, 156, 4.5) + oval(132, 156, 4.5), INK),
    )
    deck = join(
        both_sides(
            120,
            line("M8 148H46M22 120v40M35 120v40", INK, 2),
            shape(arch(4, 116, 10, 46), STONE.base),
            wall(44, 120, 44, 42, BRICK),
        ),
        shape(gates, BLUEPRINT.base, 2.5),
        both_sides(120, ledge(40, 120, 52)),
        bus,
        shape(rect(4, 160, 232, 11, 3), BLUE.base),
        line("M12 165.5H230", BLUE.light, 3, "0.1 9"),
    )
    windows = arch(58, 84, 16, 26) + arch(166, 84, 16, 26)
    towers = both_sides(
        120,
        line("M22 110v10M35 98v22", INK, 2),
        bar("M48 78Q34 108 8 118", BLUE.base, 3, 2.5),
        bar("M84 84Q102 110 120 110", BLUE.base, 3, 2.5),
        wall(47, 72, 38, 48, BRICK),
    ) + shape(windows, YELLOW.light, 2.5)
    roofs = join(
        shape(rect(84, 52, 72, 18), BLUE.base),
        line("M88 66" + "l8 -10l8 10" * 4, WHITE, 2.5),
        both_sides(120, wall(47, 50, 38, 18, STONE), ledge(42, 66, 48)),
        flag(66, 6, RED),
        flag(174, 6, RED),
        both_sides(120, solid("M41 52L66 20L91 52Z", TEAL, "M66 20L91 52H74Z")),
    )
    return [
        Piece(piers, spans, masonry, (10, 170, 220, 56)),
        Piece(
            deck, "M4 170V120H14V158H44V120H88V158H152V120H196V158H226V120H236V170Z", gates, (4, 120, 232, 51)
        ),
        Piece(
            towers,
            "M47 72H85V120H8Q34 108 47 78ZM193 72H155V120H232Q206 108 193 78Z",
            windows + "M85 84Q120 136 155 84",
            (4, 72, 232, 48),
        ),
        Piece(
            roofs,
            "M47 72V52H41L66 20L91 52H149L174 20L199 52H193V72Z",
            "M88 68" + "l8 -12l8 12" * 4,
            (41, 6, 158, 67),
        ),
    ]
