"""Maps the table's units to a widget's pixels."""

from typing import Self

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from bldr_desktop.model.block_rush.scene import TRAY_BOTTOM

WORLD_WIDTH = 18.0
WORLD_TOP = TRAY_BOTTOM + 3.25
GROUND = -1.15
WORLD_HEIGHT = WORLD_TOP - GROUND


@frozen
class ViewTransform:
    unit: float
    origin_x: float
    origin_y: float

    @classmethod
    def fitting(cls, room: QRectF) -> Self:
        """The whole scene as large as fits, standing on the bottom of `room`."""
        unit = max(2, int(min(room.width() / WORLD_WIDTH, room.height() / WORLD_HEIGHT)))
        return cls(unit, round(room.center().x()), round(room.bottom() + GROUND * unit))

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(self.origin_x + x * self.unit, self.origin_y - y * self.unit)

    def rect(self, left: float, top: float, right: float, bottom: float) -> QRectF:
        return QRectF(self.point(left, top), self.point(right, bottom))

    def world(self, point: QPointF) -> tuple[float, float]:
        return (point.x() - self.origin_x) / self.unit, (self.origin_y - point.y()) / self.unit
