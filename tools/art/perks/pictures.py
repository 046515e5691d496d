"""The perks as badges.

A badge's shape tells its kind without colour: round for a perk that works by itself, square with a bolt for
one that is used, and eight-sided, like a stop sign, for a drawback.
"""

from tools.art.palette import CREAM, INK, RED, STONE, YELLOW, Paint
from tools.art.perks.active import active_perks
from tools.art.perks.drawbacks import drawbacks
from tools.art.perks.passive import passive_perks
from tools.art.shapes import at, document, flat, oval, polar, polygon, rect, shape

_SIDE = 128


def _badge(*parts: str) -> str:
    return document(_SIDE, _SIDE, at(_SIDE / 2, _SIDE / 2, *parts))


def _passive(ground: Paint, picture: str) -> str:
    return _badge(shape(oval(0, 0, 61), CREAM), flat(oval(0, 0, 55), ground.base), picture)


def _active(ground: Paint, picture: str) -> str:
    bolt = shape(oval(45, 45, 16), INK) + flat("M49 31L35 48H44L41 59L55 42H46Z", YELLOW.base)
    plate = shape(rect(-59, -59, 118, 118, 22), CREAM) + flat(rect(-53, -53, 106, 106, 16), ground.base)
    return _badge(plate, picture, bolt)


def _drawback(picture: str) -> str:
    def octagon(radius: float) -> str:
        return polygon(polar(0, 0, radius, 22.5 + 45 * corner) for corner in range(8))

    return _badge(shape(octagon(65), RED.base), flat(octagon(54), STONE.light), picture)


def perks() -> dict[str, str]:
    return (
        {name: _passive(*look) for name, look in passive_perks().items()}
        | {name: _active(*look) for name, look in active_perks().items()}
        | {name: _drawback(picture) for name, picture in drawbacks().items()}
    )
