"""What the perks' pictures are made of. Each is centred on its origin, within a circle of radius 50."""

from tools.art.lettering import lettering
from tools.art.palette import CHALK, INK, ORANGE, PURPLE, RED, WHITE, WOOD, YELLOW, Paint
from tools.art.shapes import (
    at,
    ball,
    bar,
    flat,
    join,
    line,
    number,
    oval,
    polar,
    polygon,
    rect,
    shape,
    solid,
    star,
)


def card(x: float, y: float, rank: str = "", turn: float = 0, scale: float = 1) -> str:
    """A playing card, 30 by 42 units. Without a rank it lies face down."""
    if rank == "W":
        face = shape(rect(-15, -21, 30, 42, 5), PURPLE.base, 3) + shape(star(0, 1, 12, 6), YELLOW.base, 2)
    elif rank:
        face = shape(rect(-15, -21, 30, 42, 5), WHITE, 3) + lettering(rank, -8.5, -13, 17, 26, INK, 4.6)
    else:
        face = shape(rect(-15, -21, 30, 42, 5), ORANGE.base, 3) + line(
            rect(-9, -15, 18, 30, 2), ORANGE.light, 2.4
        )
    return at(x, y, face, turn=turn, scale=scale)


def token(x: float, y: float, radius: float) -> str:
    """A season's coin. Its star tells it from the money on the cards."""
    pen = min(4, radius / 4)
    return join(
        shape(oval(x, y, radius), YELLOW.base, pen),
        line(oval(x, y, radius * 0.74), YELLOW.shade, radius * 0.1),
        flat(star(x, y + radius * 0.03, radius * 0.56, radius * 0.26), ORANGE.shade),
    )


def arrow(x: float, y: float, turn: float, paint: Paint, scale: float = 1) -> str:
    """It points up."""
    return at(x, y, shape("M0 -18L16 0H7V17H-7V0H-16Z", paint.base, 3), turn=turn, scale=scale)


def bent_arrow(radius: float, start: float, end: float, colour: str, width: float = 7) -> str:
    """Clockwise round the origin."""
    (x1, y1), (x2, y2) = polar(0, 0, radius, start), polar(0, 0, radius, end)
    route = (
        f"M{number(x1)} {number(y1)}A{radius} {radius} 0 {int(end - start > 180)} 1 {number(x2)} {number(y2)}"
    )
    head = f"M0 {-width * 1.5:g}L{width * 2:g} 0L0 {width * 1.5:g}Z"
    return (
        bar(route, colour, width, 3)
        + at(x2, y2, shape(head, colour, 3), turn=end + 6)
        + line(route, colour, width)
    )


def forbidden(radius: float = 40) -> str:
    (x1, y1), (x2, y2) = polar(0, 0, radius, -45), polar(0, 0, radius, 135)
    return bar(oval(0, 0, radius) + f"M{number(x1)} {number(y1)}L{number(x2)} {number(y2)}", RED.base, 6, 2.5)


def sack(paint: Paint = WOOD) -> str:
    return join(
        solid("M-9 -20L-18 -38Q-7 -33 0 -40Q7 -33 18 -38L9 -20Z", paint),
        solid(
            "M-9 -20C-38 -4 -44 40 -17 40H17C44 40 38 -4 9 -20Z",
            paint,
            "M14 -17C40 2 42 40 17 40H-17Q-27 40 -31 31C14 40 30 18 14 -17Z",
            "M-23 10q2 -10 8 -16",
        ),
        bar("M-11 -20H11", RED.base, 4, 2.6),
        lettering("$", -10, -6, 20, 35, INK, 5),
    )


def helmeted_head(x: float, y: float, paint: Paint, hat: str) -> str:
    """A round face under a hat."""
    eyes = flat(oval(-7, 3, 2.8, 3.6) + oval(7, 3, 2.8, 3.6), INK)
    return at(x, y, ball(0, 2, 21, paint), eyes, line("M-7 12q7 6 14 0", INK, 2.8), hat)


def burst(paint: Paint = CHALK, radius: float = 46) -> str:
    return flat(polygon(polar(0, 0, radius * (0.72 if i % 2 else 1), i * 15) for i in range(24)), paint.light)


def cog(x: float, y: float, radius: float, paint: Paint, turn: float = 0) -> str:
    corners = ((0.76, -15), (1, -9), (1, 9), (0.76, 15))
    teeth = (
        polar(x, y, radius * out, turn + tooth * 45 + side) for tooth in range(8) for out, side in corners
    )
    return shape(polygon(teeth), paint.base, 3) + shape(oval(x, y, radius * 0.3), paint.shade, 3)
