"""Stars, as every screen of a challenge paints them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bldr_desktop.views.style.art import Art


def star_art(earned: bool) -> str:
    return "city/star-full" if earned else "city/star-empty"


def paint_stars(painter: QPainter, art: Art, row: QRectF, earned: Sequence[bool]) -> None:
    """In the middle of `row`, and as high as it is."""
    side = round(row.height())
    left = round(row.center().x() - side * len(earned) / 2)
    for place, is_earned in enumerate(earned):
        art.draw(painter, star_art(is_earned), QRectF(left + place * side, round(row.top()), side, side))
