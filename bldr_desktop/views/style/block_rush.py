"""Block Rush's colours. Blocks, cards and tokens look the same in every theme; the scenery follows it."""

from attrs import frozen

INK, CREAM, WHITE = "#2b2320", "#fff8ea", "#ffffff"
ORANGE, YELLOW = "#f2801e", "#ffc629"
SUCCESS, ALARM, CROSS = "#1c7a33", "#d92d20", "#8f1410"
PAPER, GREY_PAPER = "#e3f2fc", "#f1efea"
CARD_GROUND, CARD_GRID, CARD_BACK = "#d9a866", "#2a6fa8", "#1f7a72"
BLUE_BADGE, RED_BADGE = "#1f62c4", "#c9281f"
BRASS, NO_TOKEN = "#ffe792", "#8d8578"
DIE_FACE, DIE_SIDE = "#fffdf6", "#d9cdb4"
TIME_LEFT, TIME_SHORT, TIME_SHORT_TEXT = "#62c46f", "#ff8a7a", "#b3261e"
BLOCKS = (
    ("#d92f2b", CREAM),
    ("#f78b1f", INK),
    ("#ffd83a", INK),
    ("#237f35", CREAM),
    ("#45d3d0", INK),
    ("#2563d4", CREAM),
    ("#8544bd", CREAM),
    ("#ff9ec6", INK),
    ("#87532e", CREAM),
    ("#fdfbf4", INK),
    ("#a9adb3", INK),
)
"""Each block's paint and its symbol's, in the order of the tray, and last the grey of a grey card."""


@frozen
class Scenery:
    sky_top: str
    sky_bottom: str
    city: str | None
    cloud: str | None
    ground: str
    steel: str
    tray: str
    edge: str
    mark: str
    """Lines drawn against the sky: the grid, the cable, a landing shadow."""


SCENERY = {
    "light": Scenery(
        "#6dbdf0", "#dff3fd", "#b5dbf2", "#f4fbff", "#d9b27c", ORANGE, "#f6e3bb", INK, "#17446b"
    ),
    "dark": Scenery(
        "#0f1d36", "#34507c", "#263e63", "#263c60", "#3d3229", "#d9731a", "#37445a", "#120e0d", "#dcebff"
    ),
    "contrast": Scenery(
        "#000000", "#000000", None, None, "#000000", "#000000", "#000000", "#ffffff", "#ffffff"
    ),
}
