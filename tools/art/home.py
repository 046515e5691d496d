"""Home's scenery, which leaves three terraces for the player's city, and the pictures on its doors."""

from tools.art.backdrops import by_moonlight, day_sky, night_sky, sky
from tools.art.city.parts import tree
from tools.art.city.pictures import IN_PIECES
from tools.art.emblems import trophy
from tools.art.machines import bulldozer, crane
from tools.art.palette import BLUE, BLUEPRINT, GRASS, INK, ORANGE, PINK, PURPLE, WOOD, YELLOW
from tools.art.people import avatars
from tools.art.shapes import at, bar, box, document, flat, inside, join, line, rays, rect, with_pen
from tools.art.things import coin, hard_hat, sparkles

_DOOR = (0, 0, 320, 150)
_TREES = ((60, 694), (330, 700), (400, 744), (560, 690), (1060, 696), (1210, 746), (1300, 692), (1550, 698))


def _terraces() -> str:
    """`views/screens/start/skyline.py` stands its rows of buildings on these."""
    return join(
        flat("M0 664Q400 650 800 660T1600 654V900H0Z", "#c4e9b0"),
        flat("M0 712Q400 722 800 712T1600 716V900H0Z", GRASS.light),
        flat("M0 764Q400 756 800 764T1600 760V900H0Z", "#8fd17a"),
        *(at(x, y, with_pen(2.6, tree(0)), scale=1.3) for x, y in _TREES),
        at(120, 786, crane(), scale=0.5),
        at(1470, 786, bulldozer(), scale=0.5, flip=True),
        flat(rect(0, 796, 1600, 104), WOOD.light),
        line("M0 796H1600", WOOD.base, 6, cap="butt"),
    )


def home_scenes() -> dict[str, str]:
    return {
        "home": document(1600, 900, day_sky(380), _terraces()),
        "home-night": document(1600, 900, night_sky(380), by_moonlight(_terraces())),
    }


def _season() -> str:
    street = (("bakery", 84, 0.72), ("hotel", 236, 0.76), ("town-hall", 160, 0.98))
    return join(
        sky(320, 150, "#ff9d57", YELLOW.light),
        rays(160, 130, _DOOR, "#ffd98a", 14),
        flat(rect(0, 132, 320, 18), GRASS.base),
        *(at(x, 136, with_pen(2.8, *IN_PIECES[name]), scale=scale) for name, x, scale in street),
        at(34, 144, crane(), scale=0.26),
        at(286, 144, bulldozer(), scale=0.26, flip=True),
        at(44, 36, hard_hat(), scale=0.4, turn=-16),
        *(at(x, y, coin(), scale=scale) for x, y, scale in ((286, 48, 0.36), (262, 24, 0.26))),
        sparkles((104, 24, 9), (214, 22, 7), (300, 18, 6)),
    )


def _ladder() -> str:
    """The app puts the next rival in the middle."""
    rungs = "".join(f"M{42 + step * 2.4:g} {132 - step * 23}h34" for step in range(6))
    return join(
        flat(rect(*_DOOR), BLUEPRINT.light),
        rays(160, 78, _DOOR, "#4a86bb", 14),
        bar(rungs, WOOD.light, 4, 2.4),
        bar("M40 143L55 7M75 143L90 7", WOOD.base, 5, 2.6),
        at(222, 34, inside(trophy()), scale=0.34),
        sparkles((294, 26, 8), (230, 24, 6), (22, 40, 7)),
    )


def _together() -> str:
    people = avatars()
    seats = (("human-7", 24, 34, 0.9), ("human-2", 206, 34, 0.9), ("human-0", 108, 12, 1.04))
    cards = ((110, -14, BLUE), (136, -4, ORANGE), (186, 6, YELLOW), (212, 16, GRASS))
    return join(
        flat(rect(*_DOOR), PURPLE.base),
        rays(160, 150, _DOOR, "#a07ad9", 16),
        *(at(x, y, inside(people[name]), scale=scale) for name, x, y, scale in seats),
        flat(rect(0, 116, 320, 34), WOOD.base),
        line("M0 116H320", INK, 3, cap="butt"),
        *(at(x, 124, with_pen(2.6, box(-12, -17, 24, 34, paint)), turn=turn) for x, turn, paint in cards),
        sparkles((30, 20, 8), (292, 20, 9), colour=PINK.light),
    )


def doors() -> dict[str, str]:
    pictures = {"season": _season(), "ladder": _ladder(), "together": _together()}
    return {name: document(*_DOOR[2:], picture) for name, picture in pictures.items()}
