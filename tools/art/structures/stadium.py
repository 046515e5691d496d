"""An arcade, a ring of banners, the stands, and a roof with floodlights."""

from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    GRASS,
    ORANGE,
    PURPLE,
    RED,
    STEEL,
    STONE,
    WHITE,
    YELLOW,
)
from tools.art.shapes import (
    arch,
    bar,
    both_sides,
    box,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
    star,
)
from tools.art.structures.parts import Piece, flag


def stadium() -> list[Piece]:
    base = "M22 168Q120 192 218 168V208Q120 234 22 208Z"
    doors = "".join(arch(111 + 27 * i, 190 - i * i, 18, 30 - i * i * 0.1) for i in range(-3, 4))
    arcade = solid(base, STONE, "M22 168Q120 192 218 168V175Q120 199 22 175Z") + shape(
        doors, BLUEPRINT.base, 2.5
    )
    ring = "M10 118Q120 164 230 118L220 168Q120 192 20 168Z"
    spots = [(110 + 30 * i, 147 - 1.7 * i * i) for i in range(-3, 4)]
    banners = [f"M{x} {y:g}h20v26l-10 -6l-10 6Z" for x, y in spots]
    tier = join(
        solid(ring, RED, "M19 161Q120 185 221 161L220 168Q120 192 20 168Z"),
        shape("".join(banners[::2]), WHITE, 2.2),
        shape("".join(banners[1::2]), YELLOW.base, 2.2),
    )
    bowl = "M10 118C6 58 234 58 230 118Q120 164 10 118Z"
    pitch = oval(120, 118, 66, 17)
    rows = ("M22 114C24 71 216 71 218 114", "M36 119C34 81 206 81 204 119")
    stands = join(
        shape(bowl, BLUE.shade),
        *(
            line(row, colour, 6.5, f"0.1 {gap}")
            for row in rows
            for colour, gap in ((WHITE, 8.9), (YELLOW.base, 17.9), (RED.light, 26.9))
        ),
        shape(pitch, GRASS.base, 2.5),
        line(oval(120, 118, 14, 6) + "M120 103v30M62 112h14v12H62M178 112h-14v12h14", WHITE, 2),
    )
    canopy = "M10 96C20 40 220 40 230 96C190 65 50 65 10 96Z"
    lamps = "".join(oval(x, y, 3.2) for x in (21, 31, 41) for y in (25, 34))
    roof = join(
        both_sides(
            120,
            bar("M31 40V76", STEEL.base, 4, 2.5),
            shape(rect(13, 17, 36, 25, 5), BLUEPRINT.base),
            flat(lamps, YELLOW.light),
        ),
        flag(72, 38, ORANGE),
        flag(164, 36, PURPLE),
        shape(canopy, WHITE),
        line("M44 68l6 11M72 59l4 14M196 68l-6 11M168 59l-4 14", STEEL.shade, 2),
        box(90, 22, 60, 40, ORANGE._replace(light=ORANGE.base), 6),
        flat(rect(96, 28, 48, 27, 3), BLUEPRINT.shade),
        flat(star(120, 42, 12, 5.5), YELLOW.base),
    )
    rigging = "M10 96L28 72V42H13V17H49V42H34V68Q60 58 90 55V22H150V55Q180 58 206 68V42H191V17H227V42H212V72"
    return [
        Piece(arcade, base, doors, (22, 168, 196, 54)),
        Piece(tier, ring, "".join(banners), (10, 118, 220, 62)),
        Piece(stands, bowl, pitch, (10, 73, 220, 68)),
        Piece(roof, rigging + "L230 96C190 65 50 65 10 96Z", star(120, 42, 12, 5.5), (10, 17, 220, 79)),
    ]
