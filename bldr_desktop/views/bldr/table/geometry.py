"""Where everything lies on the table. Lengths are for the smallest window, and grow by `scale`."""

from attrs import frozen
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF

BASE = QSize(1024, 535)
CARD_SHAPE = 280 / 200
INDEX_SHARE = 0.29
"""The strip at a card's left edge that tells which it is, and so is never covered."""
_GAP = 8
_LEFT_SIDE = 226
_RIGHT_SIDE = 204
_WIDEST_SEAT = 270


def card_size(width: float) -> QSizeF:
    return QSizeF(round(width), round(width * CARD_SHAPE))


def centred(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width() / 2, size.height() / 2), size)


def columns(rect: QRectF, count: int, gap: float, widest: float = float("inf")) -> list[QRectF]:
    width = min(widest, (rect.width() - gap * (count - 1)) / count)
    left = rect.center().x() - (width * count + gap * (count - 1)) / 2
    return [QRectF(left + index * (width + gap), rect.top(), width, rect.height()) for index in range(count)]


def card_row(area: QRectF, count: int, width: float, spacing: float = 1.04) -> list[QRectF]:
    """Cards side by side, overlapping as they must, and shrinking rather than cover an index."""
    size = card_size(min(width, area.width() / (1 + INDEX_SHARE * max(0, count - 1))))
    step = min(size.width() * spacing, (area.width() - size.width()) / max(1, count - 1))
    first = area.center().x() - step * (count - 1) / 2
    return [centred(QPointF(first + step * index, area.center().y()), size) for index in range(count)]


@frozen
class TableGeometry:
    scale: float
    piles: QRect
    rivals: QRect
    payouts: QRect
    home: QRect
    zones: QRect
    side: QRect
    prompt: QRect
    hands: QRect

    @classmethod
    def fitting(cls, size: QSize) -> "TableGeometry":
        scale = max(0.5, min(size.width() / BASE.width(), size.height() / BASE.height()))
        tall = min(size.height() / BASE.height(), scale * 1.3)
        wide = min(size.width() / BASE.width(), scale * 1.3)
        gap = round(_GAP * scale)
        left, right, bottom = gap, size.width() - gap, size.height() - gap
        middle, side = left + round(_LEFT_SIDE * wide) + gap, right - round(_RIGHT_SIDE * wide)
        top_height, prompt_height, hands_height = round(134 * tall), round(54 * scale), round(134 * tall)
        second = gap + top_height + gap
        hands = bottom - hands_height
        prompt = hands - gap - prompt_height
        return cls(
            scale=scale,
            piles=QRect(left, gap, middle - gap - left, top_height),
            rivals=QRect(middle, gap, side - gap - middle, top_height),
            payouts=QRect(side, gap, right - side, top_height),
            home=QRect(left, second, middle - gap - left, bottom - second),
            zones=QRect(middle, second, side - gap - middle, prompt - gap - second),
            side=QRect(side, second, right - side, prompt - gap - second),
            prompt=QRect(middle, prompt, right - middle, prompt_height),
            hands=QRect(middle, hands, right - middle, hands_height),
        )

    @property
    def gap(self) -> int:
        return round(_GAP * self.scale)

    def seats(self, count: int) -> list[QRect]:
        return [
            rect.toRect() for rect in columns(QRectF(self.rivals), count, self.gap, _WIDEST_SEAT * self.scale)
        ]

    def zone_rects(self, count: int) -> list[QRect]:
        return [rect.toRect() for rect in columns(QRectF(self.zones), count, self.gap)]

    def hand_rects(self, playing: int, action: int) -> tuple[QRect, QRect]:
        """Half each, until one hand needs more."""
        roomy = 10
        share = max(playing, roomy) / (max(playing, roomy) + max(action, roomy))
        split = round((self.hands.width() - self.gap) * max(0.3, min(0.7, share)))
        return self.hands.adjusted(0, 0, split - self.hands.width(), 0), self.hands.adjusted(
            split + self.gap, 0, 0, 0
        )
