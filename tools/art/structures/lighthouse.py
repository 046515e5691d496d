"""An island, the shaft, the gallery and the lantern."""

from tools.art.palette import (
    BLUEPRINT,
    CHALK,
    INK,
    ORANGE,
    RED,
    SKY,
    STEEL,
    STONE,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.shapes import (
    arch,
    ball,
    both_sides,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
    star,
)
from tools.art.structures.parts import Piece, ledge, wall, waves


def lighthouse() -> list[Piece]:
    door = arch(108, 176, 24, 28)
    island = join(
        wall(158, 178, 42, 26, CHALK),
        shape("M154 180V162H194L207 180Z", RED.base),
        shape(rect(174, 185, 12, 11, 2), YELLOW.light, 2.2),
        wall(76, 166, 88, 38, STONE),
        line("M84 182h12M90 192h10M138 184h8", STONE.shade),
        shape(door, WOOD.shade, 2.5),
        ledge(72, 164, 96),
        solid("M28 216L36 196L54 188L72 194L80 203H196L208 200L216 216Z", STEEL, shine="M42 200l12 -5"),
        waves(20, 10),
    )

    def storey(outline: str, stripe: str, shade: str, window: str) -> str:
        paintwork = flat(outline, WHITE) + flat(stripe, RED.base) + flat(shade, INK, 0.16)
        return paintwork + shape(outline) + shape(window, SKY.base, 2.5)

    lower, lower_window = "M81 164L88 116H152L159 164Z", arch(112, 128, 16, 24)
    upper, porthole = "M88 116L94 72H146L152 116Z", oval(120, 96, 8)
    shaft = storey(lower, "M82 156L86 131L152 116L155 138Z", "M140 116H152L159 164H145Z", lower_window)
    gallery = storey(upper, "M89 110L92 87L146 74L149 95Z", "M136 72H146L152 116H140Z", porthole) + join(
        shape("M80 66H160V72L148 80H92L80 72Z", BLUEPRINT.light)
    )
    lantern = join(
        both_sides(
            120,
            flat("M104 42L56 22Q48 44 56 66L104 52Z", YELLOW.light, 0.8),
            line("M92 42L64 33M92 46H60M92 50L64 56", YELLOW.base, 2.5),
        ),
        shape(rect(99, 32, 42, 34), YELLOW.light),
        flat(star(120, 46, 13, 6, 8), ORANGE.base),
        flat(oval(120, 46, 5), WHITE),
        line("M84 66V56H156V66ZM96 56v10M108 56v10M120 56v10M132 56v10M144 56v10", INK, 2.5),
        ball(120, 9, 4.5, YELLOW),
        solid("M92 33Q98 13 120 13T148 33Z", RED, "M128 14Q144 18 148 33H135Z", "M104 26q3 -5 9 -6"),
    )
    return [
        Piece(
            island, "M28 218L36 196L54 188L76 196V164H194L207 180H200V200L216 218Z", door, (20, 162, 200, 64)
        ),
        Piece(shaft, lower, lower_window, (78, 116, 84, 48)),
        Piece(gallery, "M88 116L93 80L80 72V66H160V72L147 80L152 116Z", porthole, (78, 66, 84, 50)),
        Piece(
            lantern,
            "M84 66V56H99V33H92Q98 13 120 11Q142 13 148 33H141V56H156V66Z",
            oval(120, 46, 8),
            (52, 4, 136, 64),
        ),
    ]
