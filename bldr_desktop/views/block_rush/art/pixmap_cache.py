"""Small drawings that are made once and then copied, which is far quicker than drawing each frame."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPdfWriter, QPixmap, QPixmapCache

from bldr_desktop.views.block_rush.art.drawing import painting, saved

_MARGIN = 4
_LEVEL_DEGREES = 0.3


def quarter_turns(angle: float) -> tuple[bool, float]:
    """Whether a block at this angle is nearer upright than lying, and its tilt from there in degrees."""
    quarters = round(angle / (math.pi / 2))
    return quarters % 2 == 1, math.degrees(angle) - 90 * quarters


def stamp(
    painter: QPainter,
    key: str,
    size: QSizeF,
    draw: Callable[[QPainter], None],
    centre: QPointF,
    tilt: float = 0,
) -> None:
    """`draw` paints round the origin, within `size`. `key` names all else that the drawing depends on."""
    if isinstance(painter.device(), QPdfWriter):
        # Lines print sharper, and Qt gives a picture in a PDF the opacity of the last pen.
        with saved(painter):
            painter.translate(centre)
            painter.rotate(-tilt)
            draw(painter)
        return
    ratio = painter.device().devicePixelRatio()
    key, picture = f"{key} {size.width():.2f} {size.height():.2f} {ratio}", QPixmap()
    if not QPixmapCache.find(key, picture):
        pixels = (size * ratio).toSize()
        picture = QPixmap(pixels.width() + _MARGIN, pixels.height() + _MARGIN)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(picture) as drawer:
            drawer.translate(picture.width() / 2, picture.height() / 2)
            drawer.scale(ratio, ratio)
            draw(drawer)
        picture.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, picture)
    corner = QPointF(picture.width(), picture.height()) / (-2 * ratio)
    if abs(tilt) < _LEVEL_DEGREES:
        painter.drawPixmap(QPointF(((corner + centre) * ratio).toPoint()) / ratio, picture)
        return
    with saved(painter):
        painter.translate(centre)
        painter.rotate(-tilt)
        painter.drawPixmap(corner, picture)
