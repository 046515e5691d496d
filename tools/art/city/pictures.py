"""The town: its map, a building for each lot in resources/city/lots.json, and the marks on the lots."""

from tools.art.city.avenue import AVENUE
from tools.art.city.centre import CENTRE
from tools.art.city.fair import FAIR
from tools.art.city.farm import FARM
from tools.art.city.harbour import HARBOUR
from tools.art.city.park import PARK
from tools.art.city.parts import (
    pole,
    structure,
)
from tools.art.city.point import POINT
from tools.art.city.shops import SHOPS
from tools.art.city.town_map import map_by_day, map_by_night, map_in_outline
from tools.art.palette import (
    BLUE,
    INK,
    IRON,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.shapes import (
    at,
    document,
    flat,
    hazard,
    join,
    line,
    rect,
    shape,
    star,
)
from tools.art.things import cone, hard_hat

IN_PIECES = {name: draw() for name, draw in (FARM | SHOPS | AVENUE | CENTRE | HARBOUR).items()}
_BUILDINGS = (
    {name: join(*pieces) for name, pieces in IN_PIECES.items()}
    | {name: structure(name) for name in ("museum", "skyscraper", "airport", "lighthouse")}
    | {name: draw() for name, draw in (PARK | FAIR | POINT).items()}
)
_PLOT = "M-46 -34H46L58 -1H-58Z"


def _on_lot(*parts: str) -> str:
    return document(140, 140, at(70, 131, *parts), pen=2.8)


def _empty_lot() -> str:
    pegs = pole("M-46 -34v-9M46 -34v-9M-58 -1v-9M58 -1v-9", WOOD.light, 2.4)
    return flat(_PLOT, WOOD.base, 0.5) + line(_PLOT, WOOD.shade, 2.4, "6 7") + pegs


def _open_lot() -> str:
    return join(
        shape(_PLOT, WOOD.base),
        pole("M-24 -60V-18M24 -60V-18", WOOD.light, 4),
        shape(rect(-42, -114, 84, 66, 10), WHITE),
        shape(rect(-36, -108, 72, 54, 6), BLUE.base, 2),
        at(0, -79, hard_hat(), scale=0.6),
        hazard((-30, -22, 60, 12), 7),
        at(-48, -17, cone(), scale=0.38),
        at(48, -17, cone(), scale=0.38),
    )


def city() -> dict[str, str]:
    outline = star(24, 26, 22, 11.5)
    return {f"buildings/{name}": _on_lot(picture) for name, picture in _BUILDINGS.items()} | {
        "map": map_by_day(),
        "map-night": map_by_night(),
        "map-contrast": map_in_outline(),
        "lot-empty": _on_lot(_empty_lot()),
        "lot-open": _on_lot(_open_lot()),
        "star-full": document(
            48, 48, shape(outline, YELLOW.base), line("M15 23l5 -1l3 -6", YELLOW.light, 2.6), pen=3
        ),
        "star-empty": document(
            48, 48, line(outline, INK, 4), flat(outline, IRON.shade), line(outline, STEEL.light, 1.6)
        ),
    }
