"""Steps, a hall of columns with a dinosaur in it, a pediment and a copper dome."""

from tools.art.palette import (
    BLUEPRINT,
    BRICK,
    CHALK,
    GRASS,
    INK,
    PURPLE,
    RED,
    SKY,
    STONE,
    TEAL,
    WHITE,
    YELLOW,
)
from tools.art.shapes import arch, at, both_sides, flat, join, line, oval, rect, shape, solid, star
from tools.art.structures.parts import Piece, flag, ledge, wall
from tools.art.things import bush


def _steps() -> Piece:
    stairs, treads = "M84 184H156L172 218H68Z", "M80 193H160M76 201H164M72 210H168"
    vents = arch(42, 197, 14, 14) + arch(184, 197, 14, 14)
    picture = join(
        wall(30, 186, 180, 32, STONE),
        shape(vents, BLUEPRINT.base, 2),
        ledge(26, 184, 188),
        flat(stairs, CHALK.base),
        flat("M106 184H134L140 218H100Z", RED.base),
        line(treads, INK, 1.8),
        shape(stairs),
        both_sides(120, at(26, 218, bush(), scale=0.66)),
    )
    return Piece(picture, rect(30, 184, 180, 34), stairs + treads + vents, (10, 184, 220, 34))


def _hall() -> Piece:
    columns = "".join(rect(x, 126, 11, 54) for x in (64, 84, 145, 165))
    dinosaur = (
        "M100 176Q106 174 109 166Q116 159 125 162L126 146Q127 139 135 140Q142 144 137 148"
        "H133Q136 166 130 174V182H125V176H117V182H112V176Z"
    )
    picture = join(
        wall(34, 124, 172, 60, BRICK),
        shape(rect(70, 124, 100, 60), BLUEPRINT.base),
        flat(arch(99, 129, 42, 54), YELLOW.light),
        shape(dinosaur, GRASS.base, 1.8),
        flat(oval(133, 143.5, 1.2), INK),
        both_sides(
            120,
            shape("M41 132H57V170L49 163L41 170Z", PURPLE.base, 2.2),
            flat(star(49, 146, 6, 2.8), YELLOW.base),
        ),
        shape(columns, CHALK.base, 2.5),
        shape("".join(rect(x, y, 17, 5, 1) for x in (61, 81, 142, 162) for y in (125, 179)), WHITE, 2),
        ledge(30, 118, 180),
    )
    return Piece(picture, rect(34, 118, 172, 66), columns + arch(99, 129, 42, 54), (30, 118, 180, 66))


def _pediment() -> Piece:
    gable, field = "M52 118V111L120 74L188 111V118Z", "M76 110L120 85L164 110Z"
    picture = join(
        solid("M34 118L46 90H194L206 118Z", TEAL, "M178 90H194L206 118H186Z", "M52 97h14"),
        shape(gable, CHALK.base),
        shape(field, STONE.shade, 2),
        shape(oval(120, 100, 7), YELLOW.base, 2),
        line("M98 105q7 0 10 -5M142 105q-7 0 -10 -5", WHITE, 2.5),
    )
    return Piece(
        picture, "M34 118L46 90H91L120 74L149 90H194L206 118Z", field + oval(120, 100, 7), (34, 74, 172, 44)
    )


def _dome() -> Piece:
    drum, dome = "M84 90V62H156V90H149L120 74L91 90Z", "M86 60Q86 28 120 26Q154 28 154 60Z"
    ribs = "M103 60Q103 34 120 26Q137 34 137 60M120 26V60"
    windows = arch(91, 69, 8, 11) + arch(141, 69, 8, 11)
    picture = join(
        solid(drum, STONE),
        shape(windows, SKY.base, 2),
        flag(120, 4, RED),
        solid(dome, TEAL, "M120 26Q154 28 154 60H137Q137 34 120 26Z", "M94 50q1 -8 6 -12"),
        line(ribs, INK, 1.8),
        shape(oval(120, 24, 5), YELLOW.base, 2.5),
        ledge(80, 58, 80),
    )
    return Piece(
        picture,
        "M84 90V60H86Q86 28 120 26Q154 28 154 60H156V90H149L120 74L91 90Z",
        ribs + windows + "M86 60H154",
        (80, 4, 80, 86),
    )


def museum() -> list[Piece]:
    return [_steps(), _hall(), _pediment(), _dome()]
