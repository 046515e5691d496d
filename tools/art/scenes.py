"""The plot, and the larger pictures of the menus."""

from tools.art.action_cards import action_cards
from tools.art.backdrops import sky, title_by_day, title_by_night, town
from tools.art.emblems import logo, trophy
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    CHALK,
    CREAM,
    GRASS,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WOOD,
    YELLOW,
)
from tools.art.people import foreman
from tools.art.playing_cards import playing_cards
from tools.art.shapes import (
    at,
    ball,
    box,
    document,
    flat,
    grid,
    hazard,
    inside,
    join,
    line,
    oval,
    rays,
    rect,
    shape,
)
from tools.art.structures.pictures import STRUCTURES, drawn
from tools.art.things import bush, cloud, cone, hard_hat, sparkles


def _plot() -> str:
    return document(
        240,
        240,
        sky(240, 240, "#c6e9fa", "#f0faff"),
        at(36, 92, cloud(), scale=0.5),
        at(204, 52, cloud(), scale=0.6),
        flat("M0 196Q44 174 100 198T240 186V240H0Z", "#cdebbd"),
        flat(rect(0, 208, 240, 32), GRASS.base),
        flat(rect(0, 230, 240, 10), GRASS.shade),
    )


def _cover_bldr() -> str:
    faces = {**playing_cards(), **action_cards()}
    fan = (("M50", 66, 164, -16), ("7", 112, 152, -6), ("Q", 168, 152, 8))
    pieces = STRUCTURES["skyscraper"]
    return document(
        400,
        260,
        flat(rect(0, 0, 400, 260), SKY.base),
        rays(300, 220, (0, 0, 400, 260), "#a9def7", 16),
        at(80, 40, cloud(), scale=0.8),
        flat(rect(0, 226, 400, 34), GRASS.base),
        at(186, 18, drawn(*pieces)),
        *(
            at(x + 20, y, at(-54, -76, inside(faces[name]), scale=0.54), turn=turn)
            for name, x, y, turn in fan
        ),
    )


def _cover_block_rush() -> str:
    lying = ((52, 204, RED), (148, 204, BLUE), (64, 108, YELLOW), (136, 108, TEAL), (100, 84, PINK))
    upright = ((88, 132, GRASS), (160, 132, PURPLE), (124, 156, ORANGE), (124, 12, CHALK))
    timer = join(
        box(-12, -72, 24, 16, STEEL),
        ball(0, 0, 58, RED),
        shape(oval(0, 0, 45), CREAM),
        flat("M0 0V-43A43 43 0 0 1 37 22Z", YELLOW.base),
        line("M0 -39v6M39 0h-6M0 39v-6M-39 0h6"),
        line("M0 0L28 16", INK, 5),
        flat(oval(0, 0, 6), INK),
    )
    return document(
        400,
        260,
        flat(rect(0, 0, 400, 260), BLUEPRINT.light),
        grid((0, 0, 400, 228), 24, "#4a86bb", 1.5),
        flat(rect(0, 228, 400, 32), WOOD.base),
        line("M0 228H400", INK, 4, cap="butt"),
        line("M24 242h70M150 249h110M300 241h60", WOOD.shade),
        *(box(x, y, 72, 24, paint) for x, y, paint in lying),
        *(box(x, y, 24, 72, paint) for x, y, paint in upright),
        at(246, 52, box(-36, -12, 72, 24, WOOD), turn=-22),
        at(322, 168, timer),
        sparkles((348, 48, 13), (48, 56, 10), (310, 74, 6)),
    )


def _hand_over() -> str:
    planks = "".join(f"M{x} 238V96l20 -14l20 14V238Z" for x in range(40, 360, 40))
    return document(
        400,
        260,
        flat(oval(200, 240, 196, 15), GRASS.base),
        shape(planks, WOOD.base),
        line("".join(f"M{x} 104v{14 + x % 3 * 5}" for x in range(50, 360, 40)), WOOD.light, 4),
        hazard((30, 190, 340, 22), 16),
        at(
            200,
            142,
            box(-56, -34, 112, 68, CHALK, 10),
            line("M-32 -8Q0 22 32 -8M-24 0l-8 11M-9 6l-3 13M9 6l3 13M24 0l8 11", INK, 5),
            turn=-3,
        ),
        at(286, 62, hard_hat(), turn=10, scale=0.96),
        at(44, 212, cone(), scale=0.7),
        at(352, 244, bush(), scale=1.4),
    )


def scenes() -> dict[str, str]:
    return {
        "plot": _plot(),
        "skyline": document(1600, 300, town("#000000"), ink="#000000"),
        "title": title_by_day(),
        "title-night": title_by_night(),
        "logo": logo(),
        "cover-bldr": _cover_bldr(),
        "cover-block-rush": _cover_block_rush(),
        "trophy": trophy(),
        "hand-over": _hand_over(),
        "foreman": foreman(),
    }
