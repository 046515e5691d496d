"""The structures, each in four storeys that stand on the plot's ground line."""

from tools.art.palette import (
    PLAN,
)
from tools.art.shapes import (
    document,
    element,
    flat,
    join,
    line,
    with_pen,
)
from tools.art.structures.airport import airport
from tools.art.structures.bridge import bridge
from tools.art.structures.lighthouse import lighthouse
from tools.art.structures.museum import museum
from tools.art.structures.parts import Piece
from tools.art.structures.skyscraper import skyscraper
from tools.art.structures.stadium import stadium

PEN = 3
STRUCTURES = {
    "skyscraper": skyscraper(),
    "bridge": bridge(),
    "stadium": stadium(),
    "lighthouse": lighthouse(),
    "airport": airport(),
    "museum": museum(),
}


def drawn(*pieces: Piece) -> str:
    """The pieces with their own finer outline, whatever they are placed in."""
    return with_pen(PEN, *(piece.picture for piece in pieces))


def blueprint(piece: Piece, colour: str = PLAN) -> str:
    return join(
        flat(piece.outline, colour, 0.14),
        line(piece.outline, colour, 2.6, "5 6"),
        element("path", d=piece.details, fill="none", stroke=colour, stroke_width=1.3, stroke_opacity=0.65),
    )


def structures() -> dict[str, str]:
    files = {}
    for name, pieces in STRUCTURES.items():
        files[name] = document(240, 240, drawn(*pieces))
        for place, piece in enumerate(pieces, 1):
            files[f"{name}-{place}"] = document(240, 240, drawn(piece))
            files[f"{name}-plan-{place}"] = document(240, 240, blueprint(piece))
    return files
