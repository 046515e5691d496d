"""Small pictures for the entries of the start screen."""

from tools.art.city.parts import (
    door,
    gable,
    pole,
    walls,
    windows,
)
from tools.art.palette import (
    BLUE,
    CHALK,
    GRASS,
    ORANGE,
    RED,
    STEEL,
    TEAL,
    YELLOW,
)
from tools.art.shapes import (
    at,
    box,
    document,
    join,
    oval,
    shape,
    solid,
    star,
)
from tools.art.structures.parts import ledge


def _city() -> str:
    return at(
        50,
        88,
        walls(32, 76, BLUE, 4),
        windows((-3, 10), -68, -52, -36, size=(7, 9)),
        walls(26, 48, ORANGE, 31),
        windows((31,), -40, -24, size=(11, 9)),
        walls(38, 30, CHALK, -22),
        gable(48, -30, 24, RED, -22),
        door(-22, TEAL, 13, 20),
        ledge(-47, -1, 94, GRASS),
    )


def _daily() -> str:
    return join(
        box(12, 16, 76, 76, CHALK, 10),
        shape("M12 38V26Q12 16 22 16H78Q88 16 88 26V38Z", RED.base),
        pole("M32 9V23M68 9V23", STEEL.light, 4),
        shape(star(50, 63, 21, 14, 10), ORANGE.base, 2.4),
        shape(oval(50, 63, 11), YELLOW.base, 2.4),
    )


def _puzzles() -> str:
    piece = (
        "M12 30H35C22 2 64 2 51 30H74V52C102 39 102 81 74 68V90H51C62 64 24 64 35 90H12V68C38 79 38 41 12 52Z"
    )
    return solid(piece, GRASS, shine="M19 42V37H28")


def _play() -> str:
    return join(
        at(35, 50, box(-22, -33, 44, 66, BLUE, 7), turn=-16),
        at(61, 52, box(-24, -35, 48, 70, CHALK, 7), shape("M-10 -17L15 -2L-10 13Z", ORANGE.base), turn=12),
    )


def entry_emblems() -> dict[str, str]:
    emblems = {
        "city": _city(),
        "daily": _daily(),
        "puzzles": _puzzles(),
        "play": _play(),
    }
    return {name: document(100, 100, picture, pen=3.5) for name, picture in emblems.items()}
