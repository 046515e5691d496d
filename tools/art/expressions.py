"""Eyes, mouths and backgrounds for each expression of a rival's portrait."""

from bldr_desktop.model.words.rivals import Expression
from tools.art.palette import INK, RED, SKY, WHITE, YELLOW
from tools.art.shapes import at, both_sides, flat, join, line, number, oval, polar, shape, star, with_pen

CALM, HAPPY, SLY, SHOCKED, SAD = Expression
_DROP = "M0 -6Q5 1 3 3.4Q0 6 -3 3.4Q-5 1 0 -6Z"


def _eye(expression: Expression, brow: bool) -> str:
    """The left eye, about its centre."""
    pupil = flat(oval(0, 0, 4.4, 5.4), INK) + flat(oval(1.3, -2, 1.7), WHITE)
    eye, eyebrow = {
        CALM: (pupil, ""),
        HAPPY: (line("M-5 2Q0 -6 5 2", INK, 3), ""),
        SLY: (
            shape("M-6 -3L5.6 0Q5 5.4 -0.4 5.4T-6 -3Z", WHITE, 1.6) + flat(oval(1, 1.8, 2.9, 3.1), INK),
            line("M-7.4 -4.6L6.4 -0.4", INK, 3),
        ),
        SHOCKED: (shape(oval(0, -0.6, 6.2, 7.4), WHITE, 1.9) + flat(oval(0.6, 0, 2.1), INK), ""),
        SAD: (pupil + flat(oval(-1.4, 2.2, 1.1), WHITE), line("M-6.4 -5.4Q0 -6 4.6 -10", INK, 2.2)),
    }[expression]
    return eye + (eyebrow if brow or expression is SLY else "")


def eyes(expression: Expression, y: float, apart: float = 11, scale: float = 1, brows: bool = True) -> str:
    eye = _eye(expression, brows)
    if expression is CALM:  # Both highlights lie to the same side.
        return at(50 - apart, y, eye, scale=scale) + at(50 + apart, y, eye, scale=scale)
    tear = at(53 + apart, y + 10 * scale, shape(_DROP, SKY.base, 1.5), scale=0.8) if expression is SAD else ""
    return both_sides(50, at(50 - apart, y, eye, scale=scale)) + tear


def mouth(expression: Expression, y: float, scale: float = 1) -> str:
    """With its upper lip at `y`."""
    drawing = {
        CALM: line("M-9 0q9 7 18 0", INK, 2.6),
        HAPPY: shape("M-10 -1Q0 1 10 -1Q9 10 0 10T-10 -1Z", INK, 2) + flat(oval(0, 7, 5, 2.8), RED.light),
        SLY: shape("M-9 1Q2 3 11 -3Q9 7 0 7Q-6 6 -9 1Z", WHITE, 2.1),
        SHOCKED: shape(oval(0, 4, 4.6, 5.6), INK, 1.6) + flat(oval(0, 7, 2.8, 1.9), RED.light),
        SAD: line("M-7 5q7 -7 14 0", INK, 2.6),
    }[expression]
    return at(50, y, drawing, scale=scale)


def _wedge(degrees: float, width: float) -> str:
    (x1, y1), (x2, y2) = polar(50, 50, 46, degrees), polar(50, 50, 46, degrees + width)
    return f"M50 50L{number(x1)} {number(y1)}A46 46 0 0 1 {number(x2)} {number(y2)}Z"


def ground(expression: Expression, colour: str) -> str:
    """The disc behind the character. It shows the mood at sizes where the face is too small to."""
    disc = oval(50, 50, 47)
    mood = {
        CALM: "",
        HAPPY: flat("".join(_wedge(degrees, 15) for degrees in range(0, 360, 30)), WHITE, 0.45),
        SLY: flat(disc + oval(50, 54, 36), INK, 0.3),
        SHOCKED: flat(star(50, 50, 46, 33, 14), WHITE, 0.8),
        SAD: flat(disc, "#5d6b85", 0.62),
    }[expression]
    return flat(disc, colour) + mood + shape(disc)


def marks(expression: Expression) -> str:
    """What floats in front of the character."""
    if expression is HAPPY:
        return with_pen(1.6, shape(star(11, 17, 9, 3.4, 4) + star(91, 84, 7, 2.8, 4), YELLOW.base))
    if expression is SHOCKED:
        drop = shape(_DROP, SKY.base, 1.6)
        return join(at(89, 14, drop, turn=-130), at(94, 27, drop, turn=-105, scale=0.7))
    return ""
