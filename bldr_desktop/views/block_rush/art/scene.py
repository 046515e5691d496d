"""The moving parts: the blocks, the crane's cable, and the marks on them."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRect, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRegion

from bldr_desktop.model.block_rush.scene import TRAY_BOTTOM, Place, Scene, Way
from bldr_desktop.model.block_rush.words import block_key
from bldr_desktop.physics.geometry import outline
from bldr_desktop.rules.block_rush.blocks import Colour
from bldr_desktop.views.block_rush.art.blocks import CORNER, PAINT, block_rect, paint_block
from bldr_desktop.views.block_rush.art.drawing import faint, letter, pen, plate, saved, square
from bldr_desktop.views.block_rush.art.pixmap_cache import quarter_turns, stamp
from bldr_desktop.views.block_rush.art.view_transform import ViewTransform
from bldr_desktop.views.style.art import Art
from bldr_desktop.views.style.block_rush import ALARM, CROSS, INK, SCENERY, SUCCESS, WHITE, YELLOW
from bldr_desktop.views.style.theme import Theme

_SPARKS = 26
_ARROW = ((-0.9, -0.24), (0.1, -0.24), (0.1, -0.62), (0.95, 0), (0.1, 0.62), (0.1, 0.24), (-0.9, 0.24))
"""It points to the right. Lengths are in units."""
_ARROW_DEGREES = {Way.RIGHT: 0, Way.DOWN: 90, Way.LEFT: 180, Way.UP: 270}


def areas_of(transform: ViewTransform, place: Place, hanging: bool = False) -> list[QRect]:
    """All that is painted for a block here, with its marks and, if it hangs, its cable."""
    across, up = zip(*outline(*place), strict=True)
    areas = [transform.rect(min(across) - 0.25, max(up) + 0.4, max(across) + 0.25, min(up) - 0.25)]
    if hanging:
        areas.append(transform.rect(place.x - 0.1, TRAY_BOTTOM, place.x + 0.1, min(max(up), TRAY_BOTTOM)))
    return [area.toAlignedRect() for area in areas]


class SceneArt:
    def __init__(self, painter: QPainter, transform: ViewTransform, theme: Theme, art: Art) -> None:
        self._painter, self._transform, self._art = painter, transform, art
        self._scenery = SCENERY[theme.name]
        self._unit = transform.unit

    def blocks(
        self, scene: Scene, drawn: Mapping[Colour, Place], keys: bool = False, dirty: QRegion | None = None
    ) -> None:
        """`drawn` has every block where it is on screen, which may trail where the scene has it."""
        if scene.held and scene.landing:
            self.ghost(scene.held, scene.landing)
        for colour in sorted(drawn, key=lambda c: (c is scene.held, c in scene.places)):
            place = drawn[colour]
            if (
                dirty
                and colour is not scene.held
                and not dirty.intersects(areas_of(self._transform, place)[0])
            ):
                continue
            if colour is scene.held:
                self._cable(place)
            centre = self._transform.point(place.x, place.y)
            paint_block(self._painter, colour, centre, place.angle, self._unit, self._scenery.edge)
            if keys:
                self._key(colour, place)
        for colour in scene.wrong:
            self._mark_wrong(drawn[colour], crossed=not scene.arrow or scene.arrow.colour is not colour)
        if scene.arrow:
            self._arrow(drawn[scene.arrow.colour], scene.arrow.way)

    def ghost(self, colour: Colour | None, place: Place, opacity: float = 0.35) -> None:
        edge = pen(self._scenery.mark, self._unit * 0.06, Qt.PenStyle.DotLine)
        self._outline(place, edge, 0, PAINT[colour][0], opacity)

    def guide(self, colour: Colour | None, place: Place) -> None:
        """A pale block where one should go."""
        with saved(self._painter):
            self._painter.setOpacity(0.4)
            paint_block(
                self._painter, colour, self._transform.point(place.x, place.y), place.angle, self._unit
            )
        self._outline(place, pen(self._scenery.mark, self._unit * 0.08, Qt.PenStyle.DashLine), 0)

    def ring(self, place: Place, colour: str) -> None:
        self._outline(place, pen(colour, max(3, self._unit * 0.11)), 0.11)

    def beckon(self, place: Place) -> None:
        """Marks the block that the outline asks for."""
        self._outline(place, pen(INK, self._unit * 0.24), 0.1)
        self._outline(place, pen(YELLOW, self._unit * 0.14), 0.1)

    def cheer(self, scene: Scene, progress: float) -> None:
        """A tick above the finished structure, and confetti while `progress` goes from 0 to 1."""
        corners = [corner for place in scene.places.values() for corner in outline(*place)]
        if not corners:
            return
        across, top = [x for x, _ in corners], max(y for _, y in corners)
        x, y = (min(across) + max(across)) / 2, min(top + 1.4, TRAY_BOTTOM)
        paints = [paint for paint, _ in PAINT.values()][:8]
        for spark in range(_SPARKS if progress < 1 else 0):
            turn, reach = spark * 2.4, (2.5 + spark % 5) * (1 - (1 - progress) ** 3)
            at = self._transform.point(
                x + reach * math.cos(turn), y + 0.7 * reach * math.sin(turn) - 2 * progress**2
            )
            side = self._unit * 0.42 * (1 - progress**3)
            plate(self._painter, square(at.x(), at.y(), side), paints[spark % 8], side * (spark % 3) / 4)
        self._badge(self._transform.point(x, y), 1.9 * min(1, 0.3 + progress * 5), "check", SUCCESS, WHITE)

    def _outline(self, place: Place, edge: QPen, grow: float, fill: str = INK, opacity: float = 0) -> None:
        grow *= self._unit
        upright, tilt = quarter_turns(place.angle)
        shape = block_rect(upright, self._unit).adjusted(-grow, -grow, grow, grow)
        stamp(
            self._painter,
            f"outline {edge.color().name()} {edge.style()} {edge.widthF()} {fill} {opacity}",
            shape.size() + QSizeF(edge.widthF(), edge.widthF()),
            lambda drawer: plate(drawer, shape, faint(fill, opacity), CORNER * self._unit + grow, edge),
            self._transform.point(place.x, place.y),
            tilt,
        )

    def _cable(self, place: Place) -> None:
        top = max(y for _, y in outline(*place))
        if top < TRAY_BOTTOM - 0.4:
            self._painter.setPen(pen(self._scenery.mark, self._unit * 0.07))
            self._painter.drawLine(
                self._transform.point(place.x, TRAY_BOTTOM - 0.1), self._transform.point(place.x, top)
            )
        grab = self._transform.rect(place.x - 0.36, top + 0.3, place.x + 0.36, top - 0.1)
        plate(self._painter, grab, YELLOW, self._unit * 0.12, pen(INK, self._unit * 0.06))

    def _key(self, colour: Colour, place: Place) -> None:
        room = square(0, 0, self._unit)
        stamp(
            self._painter,
            f"key {colour}",
            room.size(),
            lambda drawer: letter(drawer, room, block_key(colour), PAINT[colour][1], self._unit * 0.5),
            self._along(place, -1.05),
        )

    def _mark_wrong(self, place: Place, crossed: bool) -> None:
        self._outline(place, pen(WHITE, self._unit * 0.22), 0.02)
        self._outline(place, pen(ALARM, self._unit * 0.12), 0.02)
        if crossed:
            self._badge(self._along(place, 1), 1.1, "close", WHITE, CROSS)

    def _arrow(self, place: Place, way: Way) -> None:
        middle = self._transform.point(place.x, place.y)
        if way is Way.TURN:
            self._badge(middle, 1.5, "rotate", WHITE, INK)
            return
        with saved(self._painter):
            self._painter.translate(middle)
            self._painter.rotate(_ARROW_DEGREES[way])
            self._painter.setPen(pen(INK, self._unit * 0.1))
            self._painter.setBrush(QColor(WHITE))
            self._painter.drawPolygon(QPolygonF([QPointF(x, y) * self._unit for x, y in _ARROW]))

    def _along(self, place: Place, distance: float) -> QPointF:
        """A point towards the block's right or upper end, whichever way round it has fallen."""
        angle = (place.angle + math.pi / 4) % math.pi - math.pi / 4
        return self._transform.point(
            place.x + distance * math.cos(angle), place.y + distance * math.sin(angle)
        )

    def _badge(self, at: QPointF, size: float, icon: str, fill: str, ink: str) -> None:
        side = size * self._unit
        plate(self._painter, square(at.x(), at.y(), side), fill, side / 2, pen(ink, side * 0.08))
        picture = square(at.x(), at.y(), round(side * 0.75))
        self._art.draw(self._painter, f"icons/{icon}", picture, ink)
