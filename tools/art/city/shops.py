"""The buildings of Market Street."""

from tools.art.city.parts import (
    FourPieces,
    awning,
    clock,
    door,
    flowers,
    gable,
    hipped_roof,
    pole,
    tent_roof,
    walls,
    windows,
)
from tools.art.palette import (
    BLUE,
    BLUEPRINT,
    BRICK,
    BROWN,
    CHALK,
    GRASS,
    INK,
    IRON,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    arch,
    at,
    both_sides,
    box,
    flat,
    join,
    line,
    oval,
    polar,
    rect,
    shape,
    solid,
)
from tools.art.structures.parts import ledge, wall


def _shop_front(width: float, paint: Paint, goods: str) -> str:
    left = -width / 2
    return join(
        shape(rect(left + 8, -34, width - 44, 26), SKY.light, 2.2),
        goods,
        door(-left - 19, paint),
        awning(left - 4, -46, width + 8, paint),
    )


def _bakery() -> FourPieces:
    loaf = shape("M-32 -80Q-38 -110 0 -110T32 -80Z", WOOD.base) + line(
        "M-18 -100l6 10M-3 -103l6 11M12 -101l6 10", WOOD.light, 4
    )
    buns = shape("".join(arch(x, -19, 13, 11) for x in (-37, -21, -5)), WOOD.base, 1.8)
    return (
        join(walls(100, 76, STONE), windows((-30, 0, 30), -68)),
        _shop_front(100, RED, buns),
        join(wall(34, -98, 11, 24, BRICK), ledge(-55, -81, 110, BROWN)),
        loaf,
    )


def _flower_shop() -> FourPieces:
    petals = join(*(shape(oval(*polar(0, -88, 12, 60 * i), 7.5), WHITE, 2) for i in range(6)))
    return (
        join(walls(92, 72, PINK), windows((-28, 28), -65, size=(13, 13))),
        join(
            _shop_front(92, GRASS, flowers(-15, -31, -22, -13, -4, 4)),
            both_sides(0, shape("M-63 -13H-47L-50 0H-60Z", BRICK.base, 2.2), flowers(-18, -60, -55, -50)),
        ),
        gable(108, -70, 46, GRASS),
        join(petals, shape(oval(0, -88, 7), YELLOW.base, 2)),
    )


def _cafe() -> FourPieces:
    return (
        join(walls(80, 60, TEAL, -22), ledge(-66, -66, 88)),
        at(-22, 0, _shop_front(80, ORANGE, "")),
        join(pole("M44 -44V0M33 -16H55"), tent_roof(42, -42, 18, RED, 44)),
        join(
            pole("M-4 -90q16 -2 12 9q-3 6 -14 6", WHITE, 3),
            solid("M-46 -96H0Q0 -66 -23 -66T-46 -96Z", CHALK),
            flat("M-43 -86H-3L-5 -79H-41Z", RED.base),
            line("M-31 -103q-6 -6 0 -11t0 -9M-16 -103q-6 -6 0 -11t0 -9", WHITE, 3.4),
        ),
    )


def _toy_shop() -> FourPieces:
    bear = join(
        shape(oval(-15, -113, 7) + oval(15, -113, 7), WOOD.shade, 2.4),
        shape(oval(0, -98, 20, 18), WOOD.base),
        shape(oval(0, -92, 8, 6), WOOD.light, 1.8),
        flat(oval(-8, -102, 2.4) + oval(8, -102, 2.4) + oval(0, -94, 3, 2.2), INK),
    )
    toys = (
        shape(oval(-30, -15, 7), RED.base, 1.8)
        + shape(rect(-18, -20, 12, 12), BLUE.base, 1.8)
        + shape("M-3 -8l7 -14l7 14Z", GRASS.base, 1.8)
    )
    return (
        join(walls(100, 76, YELLOW), ledge(-55, -81, 110, PURPLE), windows((-34, 0, 34), -68, arched=True)),
        _shop_front(100, PURPLE, toys),
        join(
            line("M40 -78L48 -98M-40 -78L-46 -94", INK, 1.6),
            shape(oval(50, -107, 9, 11), RED.base, 2.2),
            shape(oval(-48, -103, 9, 11), SKY.base, 2.2),
        ),
        join(bear, shape(oval(-20, -78, 7, 6) + oval(20, -78, 7, 6), WOOD.base, 2.2)),
    )


def _post_office() -> FourPieces:
    return (
        join(
            walls(96, 62, BLUE, -10),
            windows((-40, 20), -46, size=(17, 26), arched=True),
            door(-10, YELLOW, 22, 36),
        ),
        hipped_roof(110, -60, 26, IRON, -10),
        join(shape(arch(45, -36, 19, 36), RED.base, 2.4), line("M51 -24h7", INK, 3)),
        join(
            shape(rect(-33, -96, 46, 31, 3), WHITE),
            line("M-31 -94L-10 -77L11 -94", INK, 2.2),
            shape(oval(-10, -77, 4), RED.base, 1.6),
        ),
    )


def _market() -> FourPieces:
    def stall(x: float, paint: Paint, fruit: Paint) -> str:
        return join(
            pole(f"M{x - 22} -50V-16M{x + 22} -50V-16", WOOD.light),
            *(shape(oval(x + across, -24, 5), fruit.base, 1.8) for across in (-13, -4.4, 4.4, 13)),
            box(x - 27, -21, 54, 21, WOOD, 2),
            awning(x - 30, -56, 60, paint, 5),
        )

    return (
        join(walls(96, 74, BRICK), shape(arch(-16, -66, 32, 66), BLUEPRINT.base)),
        join(gable(116, -72, 38, TEAL), clock(0, -87, 9)),
        stall(-35, RED, GRASS),
        stall(35, BLUE, ORANGE),
    )


SHOPS = {
    "bakery": _bakery,
    "flower-shop": _flower_shop,
    "cafe": _cafe,
    "toy-shop": _toy_shop,
    "post-office": _post_office,
    "market": _market,
}
