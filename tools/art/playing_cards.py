"""The orange deck."""

from tools.art.card_frame import PICTURE, playing_card
from tools.art.lettering import lettering
from tools.art.machines import MACHINES
from tools.art.palette import (
    BLUE,
    GRASS,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.shapes import Point, at, ball, flat, hazard, line, oval, rays, rect, shape, solid, star
from tools.art.things import (
    barrel,
    brick,
    cloud,
    cone,
    face,
    hammer,
    hard_hat,
    nut,
    paint_tin,
    sparkles,
    tyre,
    wheelbarrow,
)


def _index(rank: str) -> str:
    if rank == "10":
        return lettering(rank, 13, 17, 42, 60, INK, 10.5)
    return lettering(rank, 14, 17, 40, 58 if rank == "Q" else 60, INK, 11)


def _rows(counts: tuple[int, ...], top: float, across: float, down: float) -> list[Point]:
    return [
        (100 + (place - (count - 1) / 2) * across, top + row * down)
        for row, count in enumerate(counts)
        for place in range(count)
    ]


def _kerb() -> str:
    return hazard((8, 250, 184, 18), 13, (ORANGE.base, WHITE))


def _number_card(tint: str, things: list[str], scale: float, spots: list[Point], prop: str = "") -> str:
    return playing_card(
        _index(str(len(spots))),
        flat(rect(*PICTURE), tint),
        flat(oval(100, 156, 82), WHITE, 0.5),
        at(154, 40, cloud(), scale=0.5) if min(y for _, y in spots) > 98 else "",
        flat(rect(10, 234, 180, 20), INK, 0.1),
        _kerb(),
        prop,
        *(at(x, y, things[i % len(things)], scale=scale) for i, (x, y) in enumerate(spots)),
    )


def _machine_card(rank: str) -> str:
    return playing_card(
        _index(rank),
        flat(rect(*PICTURE), SKY.base),
        rays(100, 200, PICTURE, "#a9def7"),
        at(*{"J": (98, 44), "Q": (140, 48), "K": (140, 52), "A": (96, 44)}[rank], cloud(), scale=0.56),
        flat("M10 196Q50 170 100 192T190 184V240H10Z", GRASS.base),
        flat(rect(10, 222, 180, 40), WOOD.light),
        flat(oval(100, 239, 80, 6), WOOD.base),
        _kerb(),
        at(99, 238, MACHINES[rank](), scale=0.82),
    )


def _wild() -> str:
    points = star(0, 0, 78, 44)
    return playing_card(
        shape(star(33, 47, 21, 10), INK, 4) + flat(star(33, 47, 9, 4), YELLOW.base),
        flat(rect(*PICTURE), PURPLE.base),
        rays(100, 160, PICTURE, "#a884df"),
        sparkles((158, 44, 15), (90, 40, 8), (34, 222, 9), (170, 204, 7), (34, 112, 7)),
        _kerb(),
        at(
            101,
            164,
            solid(points, YELLOW, "M0 44L46 63L42 14L74 -24L32 10L34 48L0 34L-46 63Z", "M-54 -19L-32 -23"),
            at(0, 0, face(), scale=1.2),
            at(2, -58, hard_hat(ORANGE), scale=0.7, turn=6),
            turn=6,
        ),
    )


def playing_cards() -> dict[str, str]:
    tins = [paint_tin(paint) for paint in (RED, BLUE, YELLOW, GRASS, PURPLE)]
    hats = [hard_hat(paint) for paint in (YELLOW, RED, BLUE)]
    eight: list[Point] = [(47 + 54 * (i % 3), 58 + 76 * (i // 3)) for i in range(1, 9)]
    ten = [(112.0, 104.0), *_rows((2, 3, 4), 178, 39.5, 27)]
    hoist = line("M112 12V62M112 64L98 92M112 64L126 92") + ball(112, 58, 10, YELLOW)
    return {
        "2": _number_card("#ffe9a8", [wheelbarrow()], 1.0, [(122, 96), (88, 200)]),
        "3": _number_card("#d3efc2", hats, 0.78, [(100, 122), (59, 196), (141, 196)]),
        "4": _number_card("#cdeafa", [cone()], 0.74, [(100, 82), (53, 146), (147, 146), (100, 205)]),
        "5": _number_card("#fde0c4", tins, 0.64, _rows((2, 3), 138, 53, 74)),
        "6": _number_card("#ffe9a8", [barrel()], 0.62, _rows((1, 2, 3), 96, 53, 58)),
        "7": _number_card("#e4d8f7", [tyre()], 0.53, _rows((2, 3, 2), 120, 53, 48)),
        "8": _number_card("#c9efe7", [hammer()], 0.58, eight),
        "9": _number_card("#ffdbe2", [nut()], 0.47, _rows((1, 2, 3, 2, 1), 66, 55, 38)),
        "10": _number_card("#cdeafa", [brick()], 0.4, ten, hoist),
        **{rank: _machine_card(rank) for rank in MACHINES},
        "W": _wild(),
    }
