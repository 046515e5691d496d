"""The season's scenery and its small pictures."""

from tools.art.backdrops import by_moonlight, sky, town
from tools.art.palette import BLUE, CHALK, GRASS, INK, IRON, PINK, RED, STEEL, TEAL, WHITE, WOOD, YELLOW
from tools.art.perks.parts import token
from tools.art.shapes import at, bar, box, document, flat, join, line, oval, rect, shape, star
from tools.art.things import brick, cloud, cone, hard_hat, paint_tin, sparkles


def _street(is_night: bool) -> str:
    """From a village on the left to a city on the right. Buildings stand on y = 236."""
    top, bottom, far, near = (
        ("#111b38", "#35598d", "#263f69", "#283f68") if is_night else ("#62bcee", "#eef6ec", "#b5d8ea", WHITE)
    )
    clouds = ((90, 70, 0.7), (300, 150, 0.5), (470, 50, 0.8), (700, 138, 0.5), (930, 80, 0.7))
    stars = ((20 + 53 * i, 20 + (i * 67) % 150, 2 + i % 3) for i in range(19))
    ground = join(
        flat("M0 190Q90 150 200 196Q300 170 420 222L560 236H0Z", GRASS.light),
        flat("M0 214Q150 196 300 220T640 230H1024V240H0Z", GRASS.base),
        flat(rect(0, 234, 1024, 7), STEEL.light),
        flat(rect(0, 241, 1024, 19), IRON.base),
        line("M8 250H1024", CHALK.base, 2, "18 16", "butt"),
        line("M0 241H1024M0 259H1024", INK, 2, cap="butt"),
    )
    return document(
        1024,
        260,
        sky(1024, 240, top, bottom),
        sparkles(*stars, colour="#e9e3c0") if is_night else "",
        *(at(x, y, cloud(near), scale=scale) for x, y, scale in clouds),
        at(352, 110, town(far), scale=0.42),
        by_moonlight(ground) if is_night else ground,
    )


def _shop() -> str:
    """A pegboard wall over a counter, whose top is at y = 404."""
    holes = "".join(f"M22 {y}H1010" for y in range(60, 400, 28))
    boards = "".join(f"M{x} 420V540" for x in range(64, 1024, 128))
    return join(
        flat(rect(0, 0, 1024, 404), TEAL.shade),
        line(holes, "#11706b", 5, "0.1 27.9"),
        flat(rect(0, 404, 1024, 136), WOOD.shade),
        line(boards, "#96612c", 3, cap="butt"),
        flat(rect(0, 420, 1024, 7), INK, 0.2),
        flat(rect(0, 402, 1024, 18), WOOD.light),
        line("M0 402H1024M0 420H1024", INK, 3, cap="butt"),
    )


def _shelves() -> str:
    """Where the shop shows a hard hat, when it has one."""
    return join(
        *(at(x, 166, paint_tin(paint), scale=0.5) for x, paint in ((872, RED), (922, YELLOW), (972, BLUE))),
        at(884, 271, cone(), scale=0.62),
        *(at(x, y, brick(), scale=0.34) for x, y in ((946, 289), (980, 289), (963, 267))),
        *(box(840, y, 166, 12, WOOD, 3) for y in (188, 300)),
    )


def _awning() -> str:
    stripes = [f"M{x} 0h64V34a32 20 0 0 1 -64 0Z" for x in range(0, 1024, 64)]
    edge = "M1022 34a31 20 0 0 1 -62 0" + "a32 20 0 0 1 -64 0" * 14 + "a31 20 0 0 1 -62 0"
    return join(
        flat("".join(f"M{x} 0h64V42a32 20 0 0 1 -64 0Z" for x in range(0, 1024, 64)), INK, 0.25),
        flat("".join(stripes[::2]), RED.base),
        flat("".join(stripes[1::2]), CHALK.base),
        flat(rect(0, 0, 1024, 12), INK, 0.14),
        line(edge, INK, 3),
    )


def _toolboxes() -> dict[str, str]:
    """For the kits, whose perks peep out of them."""
    paints = (RED, BLUE, GRASS, YELLOW, TEAL, PINK)
    return {
        f"toolbox-{number}": document(
            160,
            70,
            box(8, 14, 144, 52, paint, 8),
            box(4, 4, 152, 18, paint._replace(base=paint.light, shade=paint.base), 6),
            *(box(x, 12, 16, 24, STEEL, 4) for x in (30, 114)),
            bar("M64 36v8h32v-8", STEEL.light, 4, 2.6),
        )
        for number, paint in enumerate(paints)
    }


def season_scenes() -> dict[str, str]:
    crack = line("M14 -22L6 -8L16 -2L8 14", INK, 4)
    crown = shape("M-38 26L-46 -22L-20 -2L0 -34L20 -2L46 -22L38 26Z", YELLOW.base, 6)
    return _toolboxes() | {
        "street": _street(is_night=False),
        "street-night": _street(is_night=True),
        "shop": document(1024, 540, _shop()),
        "shop-night": document(1024, 540, by_moonlight(_shop())),
        "shelves": document(1024, 540, _shelves()),
        "shelves-night": document(1024, 540, by_moonlight(_shelves())),
        "awning": document(1024, 64, _awning()),
        "coin": document(100, 100, token(50, 50, 46)),
        "coin-open": document(
            100, 100, shape(oval(50, 50, 45), STEEL.light, 6), flat(star(50, 51, 28, 13), STEEL.shade)
        ),
        "hat": document(110, 110, at(55, 58, hard_hat())),
        "hat-lost": document(110, 110, at(55, 58, hard_hat(IRON._replace(base=IRON.light)), crack, turn=10)),
        "crown": document(100, 100, at(50, 54, crown, shape(oval(0, 10, 8), RED.base))),
    }
