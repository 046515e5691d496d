"""The town on the horizon, and the site behind the pages by day and by night."""

import random
import re

from tools.art.machines import bulldozer, crane, forklift, mixer
from tools.art.palette import BLUE, GRASS, INK, SKY, WHITE, WOOD, YELLOW
from tools.art.shapes import at, document, flat, hazard, join, line, oval, rect, with_pen
from tools.art.structures.pictures import STRUCTURES, drawn
from tools.art.things import barrier, brick, bush, cloud, cone, sparkles, wheelbarrow

_CLOUDS = ((360, 200, 1.7), (1230, 230, 1.3), (1520, 270, 1.1), (100, 110, 1.1))


def sky(width: int, height: int, top: str, bottom: str) -> str:
    return (
        '<defs><linearGradient id="sky" x1="0" y1="0" x2="0" y2="1">'
        f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
        "</linearGradient></defs>\n" + flat(rect(0, 0, width, height), "url(#sky)")
    )


def _tower_crane(colour: str, height: int) -> str:
    mast = f"M-8 0V-{height}H8V0" + "l-16 -14l16 -14" * (height // 28)
    jib = f"M-50 -{height}H150l-10 -12H-50ZM-50 -{height}" + "l10 -12l10 12" * 9
    stays = f"M-46 -{height + 12}L0 -{height + 44}L110 -{height + 12}M0 -{height}v-44"
    sling = f"M112 -{height}v56l-18 14h36l-18 -14"
    loads = rect(-50, -height, 26, 20) + rect(8, -height, 20, 20) + rect(84, 70 - height, 56, 9)
    return line(mast + jib + stays + sling, colour, 3) + flat(loads, colour)


def town(colour: str) -> str:
    """1600 units of cranes and half-built houses, standing on y = 300."""
    parts = [flat(rect(0, 280, 1600, 20), colour)]
    heights = (70, 120, 56, 150, 90, 48, 110, 66, 136, 52, 96, 160, 74, 116, 58, 100)
    for place, height in enumerate(heights):
        x, top, width = 100 * place + 6, 284 - height, (80, 64, 92)[place % 3]
        columns, floors = range(x + 12, x + width - 14, 20), range(top + 14, 262, 26)
        windows = "".join(rect(left, y, 10, 13) for left in columns for y in floors)
        parts.append(flat(rect(x, top, width, height) + windows, colour))
        if place % 3 == 1:
            frame = f"M{x + 2} {top}v-44m30 0v44m30 0v-26M{x} {top - 20}h64M{x} {top - 40}h38"
            parts.append(line(frame, colour, 4))
        elif place % 3 == 2:
            parts.append(flat(f"M{x - 4} {top + 1}l50 -30l50 30Z", colour))
    for x, height, flip in ((190, 224, False), (700, 196, True), (990, 224, False), (1500, 196, True)):
        parts.append(at(x, 284, _tower_crane(colour, height), flip=flip))
    return join(*parts)


def _structure(name: str, x: float, ground: float, scale: float) -> str:
    return at(x - 120 * scale, ground - 218 * scale, drawn(*STRUCTURES[name]), scale=scale)


def _site() -> str:
    machines = (
        (140, crane(), False),
        (390, bulldozer(), False),
        (1210, mixer(), True),
        (1460, forklift(), True),
    )
    return join(
        flat("M0 620Q240 596 520 660Q800 720 1080 660Q1360 596 1600 620V900H0Z", GRASS.light),
        flat("M0 650Q300 630 560 700Q800 750 1600 700V900H0Z", GRASS.base),
        flat("M1600 626H1140Q1000 630 1016 662Q1060 700 1300 702H1600Z", BLUE.light),
        line("M1110 680h50M1300 688h60M1520 684h40", WHITE, 4),
        _structure("skyscraper", 152, 656, 1.7),
        _structure("stadium", 416, 672, 0.96),
        _structure("lighthouse", 1442, 650, 1.46),
        _structure("bridge", 1166, 652, 0.98),
        *(at(x, y, bush(), scale=1.2) for x, y in ((570, 724), (1010, 736), (1110, 744))),
        flat("M0 774Q400 750 800 784T1600 770V900H0Z", WOOD.light),
        flat("".join(oval(x, 852, 92, 8) for x, _, _ in machines), WOOD.base),
        *(at(x, 850, machine, scale=0.78, flip=flip) for x, machine, flip in machines),
        *(at(x, y, cone(), scale=0.44) for x, y in ((540, 830), (590, 840), (1070, 836))),
        at(690, 832, wheelbarrow(), scale=0.62),
        *(at(x, y, brick(), scale=0.28) for x, y in ((850, 848), (878, 848), (864, 830))),
        at(980, 834, barrier(), scale=0.62),
        with_pen(0, hazard((0, 874, 1600, 26), 30)),
        line("M0 874H1600", INK, 4, cap="butt"),
    )


def by_moonlight(picture: str) -> str:
    """Every colour dimmed towards blue, but for what is lit: lamps, windows and white paint."""

    def dim(colour: re.Match[str]) -> str:
        if colour[0] in (YELLOW.light, SKY.light, WHITE, INK):
            return colour[0]
        channels = zip(bytes.fromhex(colour[1]), (0.64, 0.64, 0.66), (4, 8, 32), strict=True)
        return "#" + bytes(int(value * share) + glow for value, share, glow in channels).hex()

    return re.sub(r"#([0-9a-f]{6})", dim, picture)


def day_sky(town_top: int) -> str:
    return join(
        sky(1600, 760, "#7ccaf2", "#f6f6e6"),
        flat(oval(1400, 130, 92), WHITE, 0.3),
        flat(oval(1400, 130, 64), YELLOW.light),
        *(at(x, y, cloud(), scale=scale) for x, y, scale in _CLOUDS),
        at(0, town_top, town("#bfdeed")),
    )


def night_sky(town_top: int) -> str:
    chance = random.Random(4).random
    stars = [(30 + 44 * i + 20 * chance(), 24 + 250 * chance(), 3 + 6 * chance()) for i in range(35)]
    return join(
        sky(1600, 760, "#111b38", "#35598d"),
        sparkles(*stars, colour="#e9e3c0"),
        *(at(x, y, cloud("#283f68"), scale=scale) for x, y, scale in _CLOUDS),
        flat("M1380 70a62 62 0 1 0 66 88a56 56 0 0 1 -66 -88Z", YELLOW.light),
        at(0, town_top, town("#263f69")),
    )


def title_by_day() -> str:
    return document(1600, 900, day_sky(410), _site())


def title_by_night() -> str:
    return document(1600, 900, night_sky(410), by_moonlight(_site()))
