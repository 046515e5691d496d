"""Numerals and letters as centre lines, 100 units high, so that no font is needed."""

import re

from tools.art.shapes import line, number

# Only commands whose arguments are all points, so that a glyph can be narrowed without thinning its pen.
GLYPHS = {
    "0": "M50 0C15 0 0 18 0 50C0 82 15 100 50 100C85 100 100 82 100 50C100 18 85 0 50 0Z",
    "1": "M10 20L65 0L65 100",
    "2": "M3 22C10 -8 96 -8 96 28C96 52 40 70 2 100L100 100",
    "3": "M5 12C30 -8 92 -2 92 24C92 40 70 47 42 47C80 47 100 56 100 73C100 104 25 108 0 85",
    "4": "M76 100L76 0L-4 72L104 72",
    "5": "M90 0L16 0L8 45C45 30 100 40 100 68C100 104 26 108 2 87",
    "6": "M80 1C30 -4 0 25 0 66C0 112 100 110 100 68C100 32 16 32 1 64",
    "7": "M0 0L100 0C70 30 45 62 36 100",
    "8": "M50 46C-4 46 -4 0 50 0C104 0 104 46 50 46C-16 46 -16 100 50 100C116 100 116 46 50 46Z",
    "9": "M20 99C70 104 100 75 100 34C100 -12 0 -10 0 32C0 68 84 68 99 36",
    "J": "M42 0L90 0L90 68C90 110 6 110 2 74",
    "Q": "M48 0C-20 0 -20 94 48 94C116 94 116 0 48 0ZM56 70L104 108",
    "K": "M2 0L2 100M94 0L4 58M36 42L100 100",
    "A": "M-2 100L50 0L102 100M16 72L84 72",
    "$": "M92 24C70 6 6 10 6 32C6 54 96 44 96 68C96 92 24 94 2 74M50 -4L50 104",
    "|": "M50 0L50 100",
}


def glyph(character: str, x: float, y: float, width: float, height: float) -> str:
    def place(point: re.Match[str]) -> str:
        return f"{number(x + int(point[1]) * width / 100)} {number(y + int(point[2]) * height / 100)}"

    return re.sub(r"(-?\d+) (-?\d+)", place, GLYPHS[character])


def lettering(text: str, x: float, y: float, width: float, height: float, colour: str, pen: float) -> str:
    """Text whose ink just fills the box. A 1 among other digits is a bare stroke, to save room."""
    characters = text.replace("1", "|") if len(text) > 1 else text
    pitch = pen * 1.36
    wide = (width - pen - pitch * (len(characters) - 1)) / len(characters.replace("|", ""))
    route, left = "", x + pen / 2
    for character in characters:
        own = 0 if character == "|" else wide
        route += glyph(character, left, y + pen / 2, own, height - pen)
        left += own + pitch
    return line(route, colour, pen)
