"""What all cards share: their size, their edge, and the window that a picture shows through."""

from tools.art.palette import CHARCOAL, CREAM, INK, ORANGE
from tools.art.shapes import document, flat, line, rect, shape

WIDTH, HEIGHT = 200, 280
PICTURE = (10, 10, 180, 260)
"""A picture may spill this far; the mat covers all of it but the window."""
EDGE = rect(1.5, 1.5, 197, 277, 14.5)

# The window steps around the top-left corner, which is all that shows of a card in a fan.
_WINDOW = (
    "M74 15H175q10 0 10 10V255q0 10 -10 10H25q-10 0 -10 -10V98q0 -10 10 -10H48q14 0 14 -14V27q0 -12 12 -12Z"
)


def card(*parts: str) -> str:
    return document(WIDTH, HEIGHT, *parts)


def playing_card(index: str, *picture: str) -> str:
    return card(
        *picture,
        flat(EDGE + _WINDOW, CREAM),
        shape(_WINDOW, pen=2.5),
        line(rect(5, 5, 190, 270, 11), ORANGE.base, 8),
        shape(EDGE, pen=3),
        index,
    )


def action_card(index: str, *picture: str) -> str:
    return card(*picture, flat(EDGE + _WINDOW, CHARCOAL.base), line(_WINDOW, INK, 2), light_rim(), index)


def light_rim() -> str:
    """Keeps a black card apart from a dark table and from its neighbour."""
    return line(rect(2, 2, 196, 276, 14), CREAM, 4)
