"""The buildings of BLDR's jobs as structures for the table: each piece, its plan and its card."""

import re

from PySide6.QtSvg import QSvgRenderer

from tools.art.building_cards import building_card
from tools.art.city.pictures import IN_PIECES
from tools.art.palette import INK, PLAN, YELLOW
from tools.art.shapes import Bounds, at, document, element, join, with_pen

_PATH = re.compile(r'<path d="([^"]*)" fill="([^"]*)"([^>]*)/>\n')
_COLOUR = re.compile(r"#[0-9a-f]{6}")


def _on_plot(*parts: str) -> str:
    return at(120, 218, with_pen(2.3, *parts), scale=1.62)


def _plan(piece: str) -> str:
    """Only what has an ink outline is drawn, since shades and highlights would clutter the plan."""

    def dashed(path: re.Match[str]) -> str:
        route, fill, rest = path.groups()
        if "stroke=" in rest and INK not in rest:
            return ""
        return element(
            "path",
            d=route,
            fill="none" if fill == "none" else PLAN,
            fill_opacity=0.12,
            stroke=PLAN,
            stroke_width=1.3,
            stroke_dasharray="3 3.4",
        )

    return _PATH.sub(dashed, piece)


def _silhouette(piece: str, colour: str) -> str:
    return f'<g stroke="{colour}">\n{_COLOUR.sub(colour, piece)}</g>\n'


def _bounds(piece: str) -> Bounds:
    renderer = QSvgRenderer(document(240, 240, f'<g id="piece">{piece}</g>').encode())
    box = renderer.boundsOnElement("piece")
    return round(box.x()), round(box.y()), round(box.width()), round(box.height())


def job_structures() -> dict[str, str]:
    files = {}
    for name, pieces in IN_PIECES.items():
        files[name] = document(240, 240, _on_plot(*pieces))
        for place, piece in enumerate(pieces, 1):
            picture = _on_plot(piece)
            outline = _on_plot(_silhouette(join(*pieces), YELLOW.shade), _silhouette(piece, INK))
            files[f"{name}-{place}"] = document(240, 240, picture)
            files[f"{name}-plan-{place}"] = document(240, 240, _on_plot(_plan(piece)))
            files[f"{name}-card-{place}"] = building_card(place, picture, _bounds(picture), outline)
    return files
