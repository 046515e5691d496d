"""A terminal, its glass hall, the control tower and an aeroplane taking off."""

from tools.art.palette import BLUE, CHALK, INK, IRON, ORANGE, RED, SKY, STEEL, TEAL, WHITE, YELLOW
from tools.art.shapes import flat, join, line, oval, rect, shape, solid
from tools.art.structures.parts import Piece, ledge, wall


def _terminal() -> Piece:
    gates = "".join(rect(x, 182, 22, 15, 2) for x in (34, 64, 154, 184))
    door = rect(102, 184, 36, 26) + "M120 184v26"
    picture = join(
        wall(26, 168, 188, 42, CHALK),
        flat(rect(27.5, 201, 185, 5), ORANGE.base),
        shape(gates + door, SKY.base, 2.5),
        shape("M98 177H142L147 186H93Z", ORANGE.base, 2.5),
        ledge(22, 166, 196, BLUE),
        shape(rect(14, 209, 212, 13, 5), IRON.base),
        line("M24 215.5H218", WHITE, 2.5, "12 10", "butt"),
    )
    return Piece(picture, "M26 166H214V209H226V222H14V209H26Z", gates + door, (14, 166, 212, 56))


def _hall() -> Piece:
    glass = "M36 166V136Q80 100 130 124Q166 142 204 130V166Z"
    roof = "M28 134Q78 90 132 116Q168 134 212 120V130Q168 144 130 126Q80 102 28 144Z"
    bars = "M57 126V166M78 118V166M99 118V166M120 122V166M141 131V166M162 136V166M183 136V166M36 150H204"
    picture = join(
        flat(glass, SKY.base),
        flat(rect(57, 150, 21, 16) + rect(141, 150, 21, 16) + "M99 118L120 122V150H99Z", YELLOW.light),
        line(bars, BLUE.shade, 1.8, cap="butt"),
        shape(glass),
        shape(roof, TEAL.base),
    )
    return Piece(
        picture,
        "M36 166V138L28 144V134Q78 90 132 116Q168 134 212 120V130L204 132V166Z",
        bars,
        (28, 106, 184, 60),
    )


def _tower() -> Piece:
    shaft, cab = "M162 126L165 84H187L190 125Q176 128 162 126Z", "M156 78L149 56H203L196 78Z"
    bars = "M167 56L169 78M185 56L183 78"
    picture = join(
        flat(shaft, WHITE),
        flat("M164 93H188L189 103H163ZM163 112H189L190 121H162Z", RED.base),
        shape(shaft),
        solid(cab, SKY, "M185 56H203L196 78H183Z"),
        line(bars, INK, 2),
        ledge(152, 78, 48, STEEL),
        line("M176 46V34", INK, 2.5),
        shape(oval(176, 32, 4.5), YELLOW.base, 2.5),
        shape("M145 56Q176 32 207 56Z", RED.base),
    )
    outline = (
        "M162 126L165 85H152L156 78L149 56H145Q158 46 174 44V28H178V44"
        "Q194 46 207 56H203L196 78L200 85H187L190 125Z"
    )
    return Piece(picture, outline, bars + "M149 56H203M156 78H196", (145, 26, 62, 102))


def _aeroplane() -> Piece:
    body = "M24 58L106 30Q128 24 136 34Q136 46 116 53L58 72Q36 74 24 58Z"
    windows = "".join(oval(58 + 12 * i, 55 - 4 * i, 2.8) for i in range(5))
    picture = join(
        shape("M74 42L54 20L66 16L98 34Z", BLUE.shade),
        shape("M26 58L14 34L26 30L48 51Z", RED.base),
        solid(body, CHALK, "M34 67Q50 70 116 47L135 38Q132 48 116 53L58 72Q42 73 34 67Z"),
        flat(windows, BLUE.base),
        shape("M117 29L130 29L134 35L120 39Z", SKY.base, 2),
        shape("M74 60L62 92L75 89L102 51Z", BLUE.base),
    )
    outline = (
        "M24 58L14 34L26 30L48 50L74 41L54 20L66 16L97 33L106 30Q128 24 136 34"
        "Q136 46 116 53L97 59L75 89L62 92L71 68L58 72Q36 74 24 58Z"
    )
    return Piece(picture, outline, windows, (13, 15, 124, 78))


def airport() -> list[Piece]:
    return [_terminal(), _hall(), _tower(), _aeroplane()]
