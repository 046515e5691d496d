"""Where a card or a sprite is, and the way between two such places."""

from math import cos, radians, sin

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

_FAN_DEGREES = 7
_FAN_RADIUS = 2.5
"""In card heights. With the angle, it leaves each card's index in sight."""


@frozen
class Placement:
    x: float
    y: float
    width: float
    height: float
    angle: float = 0
    opacity: float = 1
    face: float = 1
    """From -1 (its back) through 0 (edge on) to 1."""

    @classmethod
    def of(cls, rect: QRectF, **rest: float) -> "Placement":
        return cls(rect.center().x(), rect.center().y(), rect.width(), rect.height(), **rest)

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x, self.y)

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    @property
    def own_rect(self) -> QRectF:
        """Its outline before `transform`."""
        return QRectF(-self.width / 2, -self.height / 2, self.width, self.height)

    @property
    def transform(self) -> QTransform:
        return QTransform().translate(self.x, self.y).rotate(self.angle).scale(max(0.02, abs(self.face)), 1)

    @property
    def bounds(self) -> QRectF:
        return self.transform.mapRect(self.own_rect)

    def contains(self, point: QPointF) -> bool:
        return self.own_rect.contains(self.transform.inverted()[0].map(point))

    def towards(self, other: "Placement", share: float) -> "Placement":
        if share >= 1:
            return other
        return Placement(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.width + (other.width - self.width) * share,
            self.height + (other.height - self.height) * share,
            self.angle + (other.angle - self.angle) * share,
            self.opacity + (other.opacity - self.opacity) * share,
            self.face + (other.face - self.face) * share,
        )


def fan(centre: QPointF, size: QSizeF, count: int, held: int) -> list[Placement]:
    """Cards spread as in a hand, with the one at index `held` at `centre`."""
    radius = size.height() * _FAN_RADIUS
    angles = [(index - (count - 1) / 2) * _FAN_DEGREES for index in range(count)]
    places = [QPointF(sin(radians(angle)), -cos(radians(angle))) * radius for angle in angles]
    return [
        Placement(point.x(), point.y(), size.width(), size.height(), angle)
        for angle, point in zip(angles, (centre + place - places[held] for place in places), strict=True)
    ]
