"""SVG Tiny elements as strings. Shapes take the ink outline from the document unless they are flat."""

import math
from collections.abc import Iterable

from tools.art.palette import INK, YELLOW, Paint

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""Left, top, width and height."""


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def element(tag: str, **attributes: str | float | None) -> str:
    pairs = (
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag} {' '.join(pairs)}/>\n"


def join(*parts: str) -> str:
    return "".join(parts)


def document(width: int, height: int, *parts: str, ink: str = INK, pen: float = 4) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny" '
        f'viewBox="0 0 {width} {height}">\n'
        f'<g stroke="{ink}" stroke-width="{pen}" stroke-linejoin="round" stroke-linecap="round" '
        f'fill-rule="evenodd">\n{join(*parts)}</g>\n</svg>\n'
    )


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """The parts with their origin moved to a point. The outline thins less than the drawing shrinks."""
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    pen = ""
    if scale != 1 or flip:
        transform += f" scale({number(-scale if flip else scale)} {number(scale)})"
        pen = f' stroke-width="{number(4 / scale**0.4)}"'
    return f'<g transform="{transform}"{pen}>\n{join(*parts)}</g>\n'


def with_pen(pen: float, *parts: str) -> str:
    return f'<g stroke-width="{pen}">\n{join(*parts)}</g>\n'


def both_sides(x: float, *parts: str) -> str:
    """The parts, and their mirror image in the upright line at `x`."""
    return join(*parts, f'<g transform="matrix(-1 0 0 1 {number(2 * x)} 0)">\n', *parts, "</g>\n")


def shape(outline: str, fill: str = "none", pen: float | None = None) -> str:
    return element("path", d=outline, fill=fill, stroke_width=pen)


def flat(outline: str, fill: str, opacity: float | None = None) -> str:
    return element("path", d=outline, fill=fill, stroke="none", fill_opacity=opacity)


def line(
    route: str, colour: str = INK, pen: float = 3, dash: str | None = None, cap: str | None = None
) -> str:
    return element(
        "path",
        d=route,
        fill="none",
        stroke=colour,
        stroke_width=pen,
        stroke_dasharray=dash,
        stroke_linecap=cap,
    )


def bar(route: str, colour: str, width: float, edge: float = 3.5) -> str:
    """A thick line with an outline."""
    return line(route, INK, width + 2 * edge) + line(route, colour, width)


def solid(outline: str, paint: Paint, shade: str = "", shine: str = "") -> str:
    """A shape with a patch of shade inside its outline and a stroke of highlight."""
    body = flat(outline, paint.base) + flat(shade, paint.shade) + shape(outline)
    return (body if shade else shape(outline, paint.base)) + (line(shine, paint.light, 4) if shine else "")


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    left, top, right, bottom = (number(value) for value in (x, y, x + width, y + height))
    if not radius:
        return f"M{left} {top}H{right}V{bottom}H{left}Z"
    arc = f"A{number(radius)} {number(radius)} 0 0 1 "
    return (
        f"M{number(x + radius)} {top}H{number(x + width - radius)}{arc}{right} {number(y + radius)}"
        f"V{number(y + height - radius)}{arc}{number(x + width - radius)} {bottom}"
        f"H{number(x + radius)}{arc}{left} {number(y + height - radius)}"
        f"V{number(y + radius)}{arc}{number(x + radius)} {top}Z"
    )


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"A{number(across)} {number(down or across)} 0 1 0 "
    left, right = (f"{number(x + side * across)} {number(y)}" for side in (-1, 1))
    return f"M{left}{arc}{right}{arc}{left}Z"


def arch(x: float, y: float, width: float, height: float) -> str:
    half = number(width / 2)
    return (
        f"M{number(x)} {number(y + height)}V{number(y + width / 2)}"
        f"a{half} {half} 0 0 1 {number(width)} 0V{number(y + height)}Z"
    )


def polygon(points: Iterable[Point]) -> str:
    corners = "L".join(f"{number(x)} {number(y)}" for x, y in points)
    return f"M{corners}Z" if corners else ""


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    return polygon(polar(x, y, inner if i % 2 else outer, i * 180 / points) for i in range(2 * points))


def cropped(points: list[Point], bounds: Bounds) -> str:
    """A convex polygon cut to a rectangle, since SVG Tiny has no clip paths."""
    x, y, width, height = bounds
    for axis, limit, inward in ((0, x, 1), (0, x + width, -1), (1, y, 1), (1, y + height, -1)):
        kept: list[Point] = []
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            before, after = ((point[axis] - limit) * inward for point in (start, end))
            if before >= 0:
                kept.append(start)
            if before * after < 0:
                part = before / (before - after)
                kept.append((start[0] + part * (end[0] - start[0]), start[1] + part * (end[1] - start[1])))
        points = kept
    return polygon(points)


def rays(x: float, y: float, bounds: Bounds, colour: str, count: int = 12) -> str:
    step = 360 / count
    wedges = ([(x, y), polar(x, y, 900, i * step), polar(x, y, 900, (i + 0.5) * step)] for i in range(count))
    return flat("".join(cropped(wedge, bounds) for wedge in wedges), colour)


def grid(bounds: Bounds, step: int, colour: str, pen: float = 1) -> str:
    x, y, width, height = (int(value) for value in bounds)
    uprights = "".join(f"M{across} {y}v{height}" for across in range(x + step, x + width, step))
    levels = "".join(f"M{x} {down}h{width}" for down in range(y + step, y + height, step))
    return line(uprights + levels, colour, pen, cap="butt")


def hazard(bounds: Bounds, stripe: int = 12, colours: tuple[str, str] = (YELLOW.base, INK)) -> str:
    x, y, width, height = bounds
    starts = (x + offset for offset in range(-int(height), int(width), 2 * stripe))
    stripes = "".join(
        cropped(
            [(s, y + height), (s + height, y), (s + height + stripe, y), (s + stripe, y + height)], bounds
        )
        for s in starts
    )
    return flat(rect(*bounds), colours[0]) + flat(stripes, colours[1]) + shape(rect(*bounds))


def box(x: float, y: float, width: float, height: float, paint: Paint, radius: float = 4) -> str:
    """A rounded block, shaded along the bottom and lit at the top left."""
    lit = height - min(height * 0.26, 11)
    inset = max(6.0, radius * 0.8)
    shine = f"M{number(x + inset)} {number(y + 6)}h{number(min(width * 0.3, 24))}"
    return join(
        flat(rect(x, y, width, height, radius), paint.shade),
        flat(rect(x, y, width, lit, min(radius, lit / 2)), paint.base),
        line(shine, paint.light, 3) if height >= 16 and width >= 20 else "",
        shape(rect(x, y, width, height, radius)),
    )


def ball(x: float, y: float, radius: float, paint: Paint) -> str:
    (x1, y1), (x2, y2) = (polar(x, y, radius * 0.72, degrees) for degrees in (-68, -26))
    bend = number(radius * 0.72)
    shine = f"M{number(x1)} {number(y1)}A{bend} {bend} 0 0 1 {number(x2)} {number(y2)}"
    return join(
        flat(oval(x, y, radius), paint.shade),
        flat(oval(x - radius * 0.09, y - radius * 0.11, radius * 0.85), paint.base),
        line(shine, paint.light, max(2, radius * 0.13)),
        shape(oval(x, y, radius)),
    )


def inside(picture: str) -> str:
    """A whole document as a part of another."""
    return "".join(picture.splitlines(keepends=True)[1:-1])
