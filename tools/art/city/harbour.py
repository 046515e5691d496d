"""The buildings of the harbour."""

from tools.art.city.parts import (
    FourPieces,
    door,
    gable,
    pole,
    walls,
    windows,
)
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    GRASS,
    INK,
    IRON,
    ORANGE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    arch,
    at,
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
from tools.art.structures.parts import ledge, wall
from tools.art.things import cloud


def _factory() -> FourPieces:
    return (
        solid("M-62 0V-54L-32 -78V-54L-2 -78V-54L28 -78V-54H62V0Z", ORANGE, rect(48, -54, 14, 54)),
        join(
            shape("M-52 -55l15 -12v12ZM-22 -55l15 -12v12ZM8 -55l15 -12v12Z", SKY.light, 1.6),
            windows((-46, -26, -6), -40, size=(14, 22)),
        ),
        join(shape(star(34, -28, 18, 13, 9), STEEL.light, 2.2), shape(oval(34, -28, 5), BLUE.base, 2.2)),
        join(
            at(22, -117, cloud(), scale=0.36),
            wall(34, -104, 18, 50, RED),
            flat(rect(35.5, -96, 15, 8) + rect(35.5, -80, 15, 8), WHITE),
        ),
    )


def _harbour_crane() -> FourPieces:
    def container(x: float, y: float, paint: Paint) -> str:
        return shape(rect(x, y, 36, 18), paint.base, 2.4) + line(
            f"M{x + 5} {y + 9}h28", paint.shade, 11, "2 4", "butt"
        )

    return (
        pole("M-54 -2L-42 -92L-32 -123L-22 -92L-10 -2M-51 -26H-13L-47 -56H-17L-51 -26", YELLOW.base, 4),
        join(
            line("M-60 -96L-32 -124L54 -98M36 -94V-72L22 -62M36 -72L50 -62", IRON.light, 2.2),
            shape(rect(-64, -100, 128, 10, 2), YELLOW.base),
        ),
        join(box(-48, -90, 34, 24, RED), windows((-24,), -85, size=(12, 11))),
        join(container(18, -62, TEAL), container(-16, -18, BLUE), container(24, -18, RED)),
    )


def _boathouse() -> FourPieces:
    return (
        join(walls(72, 54, TEAL, -24), shape(arch(-44, -42, 40, 42), BLUEPRINT.base)),
        join(gable(86, -52, 36, RED, -23), pole(oval(-23, -65, 6), WHITE, 3)),
        join(
            solid("M0 -20H66L54 -2H12Z", ORANGE),
            shape("M-64 -6" + "q8 -7 16 0" * 8 + "V4H-64Z", BLUE.light, 2.2),
        ),
        join(
            shape("M36 -26V-104Q60 -66 64 -26Z", WHITE, 2.4),
            shape("M31 -26V-88L6 -26Z", YELLOW.base, 2.4),
            pole("M34 -18V-106", WOOD.base, 2),
        ),
    )


def _aquarium() -> FourPieces:
    def fish(x: float, y: float, paint: Paint, flip: bool) -> str:
        body = shape("M-12 0L-24 -10V10ZM-14 0Q2 -22 20 0Q2 22 -14 0Z", paint.base, 2.4)
        return at(x, y, body, line("M0 -8V8", WHITE, 3), flat(oval(10, -2, 2.2), INK), flip=flip)

    return (
        join(
            walls(120, 28, BLUE),
            shape("".join(oval(x, -13, 6) for x in (-45, -27, 27, 45)), SKY.light, 2.2),
            door(0, YELLOW, 20, 23),
        ),
        join(
            solid("M-54 -28Q-62 -106 0 -108Q62 -106 54 -28Z", SKY, shine="M-42 -74q5 -16 20 -22"),
            line("M-42 -30q-6 -8 0 -14t0 -12M44 -30q6 -8 0 -14t0 -12", GRASS.shade, 4),
            ledge(-64, -33, 128),
        ),
        fish(6, -78, ORANGE, False),
        join(
            fish(-8, -50, YELLOW, True), flat(oval(33, -84, 3) + oval(27, -94, 2.2) + oval(28, -52, 3), WHITE)
        ),
    )


HARBOUR = {
    "factory": _factory,
    "harbour-crane": _harbour_crane,
    "boathouse": _boathouse,
    "aquarium": _aquarium,
}
