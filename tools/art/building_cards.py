"""The yellow deck. The bottom 70 units stay plain, for the price."""

from tools.art.card_frame import EDGE, card
from tools.art.lettering import lettering
from tools.art.palette import INK, SKY, YELLOW
from tools.art.shapes import Bounds, at, flat, grid, join, rect, shape
from tools.art.structures.parts import Piece
from tools.art.structures.pictures import STRUCTURES, drawn

_SHEET = (12, 84, 176, 122)


def building_card(place: int, picture: str, bounds: Bounds, silhouette: str) -> str:
    """`silhouette` is the whole structure with this piece picked out."""
    x, y, width, height = bounds
    scale = round(min(164 / width, 102 / height, 1.7), 2)
    return card(
        shape(EDGE, YELLOW.base, 3),
        lettering(str(place), 15, 16, 38, 58, INK, 11),
        at(112, 7, silhouette, scale=0.32),
        flat(rect(*_SHEET, 8), SKY.light),
        grid(_SHEET, 15, SKY.base),
        shape(rect(*_SHEET, 8), pen=3),
        at(100 - (x + width / 2) * scale, 145 - (y + height / 2) * scale, picture, scale=scale),
    )


def _card_of(pieces: list[Piece], place: int) -> str:
    piece = pieces[place - 1]
    silhouette = join(*(flat(other.outline, INK if other is piece else YELLOW.shade) for other in pieces))
    return building_card(place, drawn(piece), piece.bounds, silhouette)


def building_cards() -> dict[str, str]:
    return {
        f"{name}-card-{place}": _card_of(pieces, place)
        for name, pieces in STRUCTURES.items()
        for place in range(1, len(pieces) + 1)
    }
