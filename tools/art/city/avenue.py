"""The buildings of School Avenue."""

from tools.art.city.parts import (
    FourPieces,
    awning,
    clock,
    door,
    gable,
    hipped_roof,
    pole,
    vehicle,
    walls,
    windows,
)
from tools.art.palette import (
    BLUE,
    BRICK,
    CHALK,
    GRASS,
    IRON,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.shapes import (
    arch,
    at,
    both_sides,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
    star,
)
from tools.art.structures.parts import ledge, wall
from tools.art.things import cloud


def _school() -> FourPieces:
    return (
        join(walls(122, 52, ORANGE), windows((-50, -35, 35, 50), -43, -23, size=(10, 13))),
        hipped_roof(132, -50, 20, BLUE),
        join(
            wall(-12, -108, 24, 30, CHALK),
            shape("M-7 -93Q-6 -104 0 -104T7 -93Z", YELLOW.base, 1.8),
            gable(36, -108, 17, RED),
        ),
        join(
            solid("M-24 0V-68L0 -88L24 -68V0Z", STONE),
            pole("M-28 -66L0 -88L28 -66", RED.base, 4),
            clock(0, -58, 11),
            door(0, GRASS, 24, 34),
        ),
    )


def _library() -> FourPieces:
    paints = (RED, TEAL, YELLOW, BLUE, GRASS, ORANGE)
    books = (
        shape(rect(x + 7 * i, -33 + i % 2 * 4, 7, 21 - i % 2 * 4), paints[first + i].base, 1.4)
        for x, first in ((-44, 0), (23, 3))
        for i in range(3)
    )
    return (
        join(walls(110, 66, PURPLE), door(0, WOOD, 24, 40)),
        join(windows((-33.5, 33.5), -54, size=(27, 43), arched=True), *books),
        ledge(-60, -71, 120),
        join(
            shape("M-40 -104H40V-72H-40Z", RED.base),
            both_sides(
                0,
                shape("M0 -102Q-14 -116 -35 -110V-79Q-14 -84 0 -73Z", WHITE, 2.4),
                line("M-28 -101q11 -2 20 4M-28 -91q11 -2 20 4", STEEL.shade, 2),
            ),
        ),
    )


def _fire_station() -> FourPieces:
    return (
        join(
            walls(92, 76, BRICK, -16),
            ledge(-66, -81, 100),
            windows((-44, -16, 12), -68, size=(14, 11)),
            shape(rect(-52, -48, 72, 48, 6), STONE.light),
        ),
        at(
            -16,
            -6,
            vehicle(0, RED, pole("M-20 -26L10 -31", WHITE, 2) + line("M-20 -11H20", WHITE, 2)),
            scale=1.2,
        ),
        join(
            walls(32, 100, RED, 46),
            shape("M38 -76Q39 -92 46 -92T54 -76Z", YELLOW.base, 2),
            windows((46,), -62),
            door(46, CHALK, 16),
        ),
        join(
            gable(42, -100, 24, IRON, 45),
            shape(
                "M-16 -116Q0 -102 -3 -90Q-6 -81 -16 -81T-29 -92Q-29 -100 -24 -105L-21 -98Q-16 -104 -16 -116Z",
                ORANGE.base,
                2.4,
            ),
            flat("M-15 -98Q-6 -86 -16 -84Q-24 -86 -15 -98Z", YELLOW.light),
        ),
    )


def _police_station() -> FourPieces:
    return (
        join(
            walls(108, 76, CHALK),
            flat(rect(-52.5, -47, 105, 10), WHITE),
            line("M-52 -44.5H52M-47 -39.5H52", BLUE.shade, 5, "5 5", "butt"),
            windows((-38, 38), -67, size=(16, 13)),
            door(-28, BLUE, 22, 30),
        ),
        join(
            shape(arch(-44, -95, 14, 16) + arch(30, -95, 14, 16), SKY.base, 2.4), ledge(-59, -81, 118, BLUE)
        ),
        join(
            shape("M0 -116L22 -108Q24 -78 0 -66Q-24 -78 -22 -108Z", BLUE.base),
            shape(star(0, -93, 14, 6.5), YELLOW.base, 2),
        ),
        vehicle(
            34, BLUE, shape(arch(-4, -30, 9, 7), RED.base, 1.8) + line("M-20 -12H2", WHITE, 4, cap="butt")
        ),
    )


def _hospital() -> FourPieces:
    heart = "M0 -84Q-18 -96 -14 -106Q-8 -114 0 -105Q8 -114 14 -106Q18 -96 0 -84Z"
    return (
        join(walls(126, 66, SKY), ledge(-66, -70, 132), windows((-45, 45), -56, -34, size=(20, 13))),
        join(
            walls(54, 118, CHALK),
            windows((-15, 0, 15), -76, -56, size=(9, 13)),
            windows((-7, 7), -26, size=(14, 26)),
            ledge(-22, -33, 44, RED),
        ),
        join(ledge(-31, -123, 62, TEAL), shape(heart, RED.base, 2.2)),
        vehicle(42, CHALK, line("M-14 -15h10M-9 -20v10", GRASS.shade, 3.4, cap="butt")),
    )


def _railway_station() -> FourPieces:
    return (
        join(walls(120, 62, STONE), hipped_roof(132, -60, 20, BRICK)),
        join(walls(34, 104, STONE, -30), gable(46, -104, 22, BRICK, -30), clock(-30, -87, 11)),
        awning(-64, -58, 128, GRASS, 9),
        join(
            at(46, -62, cloud(), scale=0.3),
            shape("M36 -28L33 -46H49L46 -28Z", IRON.base, 2.4),
            shape(rect(14, -31, 42, 23, 8), GRASS.shade, 2.4),
            shape(rect(-6, -42, 24, 34, 2), RED.base, 2.4),
            shape(rect(-60, -34, 48, 26, 4), BLUE.base, 2.4),
            windows((-48, -36, -24), -29, size=(8, 10)),
            windows((6,), -36, size=(12, 11)),
            shape("".join(oval(x, -6, 6.5) for x in (-49, -23, 6, 28, 45)), YELLOW.base, 2.4),
        ),
    )


AVENUE = {
    "school": _school,
    "library": _library,
    "fire-station": _fire_station,
    "police-station": _police_station,
    "hospital": _hospital,
    "railway-station": _railway_station,
}
