"""Where everything lies on the table. Lengths are for the smallest window, and grow by `scale`."""

from collections.abc import Collection
from math import ceil

from attrs import frozen
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF

BASE = QSize(1024, 535)
CARD_SHAPE = 280 / 200
INDEX_SHARE = 0.29
"""The strip at a card's left edge that tells which it is, and so is never covered."""
_GAP = 7
_HOME_WIDTH = 216
_PILE_WIDTH = 62
_NOTE_WIDTH = 210
_WIDEST_SEAT = 430
_SEATS_BESIDE_PAYOUTS = 3


def card_size(width: float) -> QSizeF:
    return QSizeF(round(width), round(width * CARD_SHAPE))


def centred(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width() / 2, size.height() / 2), size)


def columns(rect: QRectF, count: int, gap: float, widest: float = float("inf")) -> list[QRectF]:
    width = min(widest, (rect.width() - gap * (count - 1)) / count)
    left = rect.center().x() - (width * count + gap * (count - 1)) / 2
    return [QRectF(left + index * (width + gap), rect.top(), width, rect.height()) for index in range(count)]


def squares(area: QRectF, count: int, largest: float) -> list[QRectF]:
    """As large as fit, in as many rows as that takes, from the area's top left corner."""

    def side_with(across: int) -> float:
        return min(largest, area.width() / across, area.height() / ceil(count / across))

    across = max(range(count, 0, -1), key=side_with, default=1)
    side = int(side_with(across)) if count else 0
    corners = (QPointF(index % across, index // across) * side for index in range(count))
    return [QRectF(area.topLeft() + corner, QSizeF(side, side)) for corner in corners]


def card_row(area: QRectF, count: int, width: float, spacing: float = 1.04) -> list[QRectF]:
    """Cards side by side, overlapping as they must, and shrinking rather than cover an index."""
    size = card_size(min(width, area.width() / (1 + INDEX_SHARE * max(0, count - 1))))
    step = min(size.width() * spacing, (area.width() - size.width()) / max(1, count - 1))
    first = area.center().x() - step * (count - 1) / 2
    return [centred(QPointF(first + step * index, area.center().y()), size) for index in range(count)]


def grouped_row(area: QRectF, count: int, width: float, breaks: Collection[int], gap: float) -> list[QRectF]:
    """A row with space before each card in `breaks`. The other cards close up to make that space."""
    even = card_row(area, count, width, 0.9)
    if not breaks:
        return even
    size, close = even[0].size(), count - 1 - len(breaks)
    room, apart = area.width() - size.width(), size.width() + gap
    tightest = min(size.width() * INDEX_SHARE * 1.3, even[1].left() - even[0].left())
    step = max(tightest, min(size.width() * 0.66, (room - apart * len(breaks)) / max(1, close)))
    apart = min(apart, (room - step * close) / len(breaks))
    x, row = area.center().x() - (step * close + apart * len(breaks)) / 2, []
    for index in range(count):
        x += apart if index in breaks else step if index else 0
        row.append(centred(QPointF(x, area.center().y()), size))
    return row


@frozen
class TableGeometry:
    scale: float
    rivals: QRect
    payouts: QRect
    home: QRect
    stage: QRect
    """The middle, where cards are exchanged and moves are shown."""
    playing_piles: QRect
    action_piles: QRect
    note: QRect
    """Over the stage's right end."""
    tracker: QRect
    """Over the stage's left end."""
    prompt: QRect
    hands: QRect

    @classmethod
    def fitting(cls, size: QSize, seats_above: int = 1) -> "TableGeometry":
        """Four seats take the whole top row, and the payouts then lie on the stage."""
        scale = max(0.5, min(size.width() / BASE.width(), size.height() / BASE.height()))
        tall = min(size.height() / BASE.height(), scale * 1.2)
        wide = min(size.width() / BASE.width(), scale * 1.3)
        gap, pile, note = (round(length * scale) for length in (_GAP, _PILE_WIDTH, _NOTE_WIDTH))
        left, right, bottom = gap, size.width() - gap, size.height() - gap
        middle = left + round(_HOME_WIDTH * wide) + gap
        top_height, prompt_height, hands_height = round(120 * tall), round(42 * scale), round(146 * tall)
        second, hands = gap + top_height + gap, size.height() - hands_height
        prompt = hands - prompt_height
        stage = QRect(middle + pile, second, right - middle - 2 * pile, prompt - gap // 2 - second)
        right_end = stage.adjusted(stage.width() - note, 0, 0, 0)
        is_crowded = seats_above > _SEATS_BESIDE_PAYOUTS
        first_seat = left if is_crowded else middle
        return cls(
            scale=scale,
            rivals=QRect(first_seat, gap, right - first_seat, top_height),
            payouts=QRect(
                *((right_end.left(), second, note) if is_crowded else (left, gap, middle - gap - left)),
                top_height,
            ),
            home=QRect(left, second, middle - gap - left, bottom - second),
            stage=stage,
            playing_piles=QRect(middle, second, pile, stage.height()),
            action_piles=QRect(right - pile, second, pile, stage.height()),
            note=right_end,
            tracker=QRect(stage.left(), second, note, min(stage.height(), round(176 * scale))),
            prompt=QRect(middle, prompt, right - middle, prompt_height),
            hands=QRect(middle, hands, right - middle, hands_height),
        )

    @property
    def gap(self) -> int:
        return round(_GAP * self.scale)

    @property
    def overlay(self) -> QRect:
        """Where the log or a discard pile opens."""
        return self.stage.adjusted(0, self.rivals.top() - self.stage.top(), 0, 0)

    def seats(self, count: int) -> list[QRect]:
        return [
            rect.toRect() for rect in columns(QRectF(self.rivals), count, self.gap, _WIDEST_SEAT * self.scale)
        ]

    def pile_rects(self) -> list[QRect]:
        """Each deck's draw pile, with its discards below it."""
        half = self.stage.height() // 2
        return [
            QRect(column.left(), column.top() + row * half, column.width(), half)
            for column in (self.playing_piles, self.action_piles)
            for row in range(2)
        ]

    def hand_rects(self, playing: int, action: int) -> tuple[QRect, QRect]:
        """The playing cards have more room, for the gaps between their groups, until the others need it."""
        playing, action = max(playing + 2, 10), max(action, 7)
        split = round(self.hands.width() * max(0.3, min(0.7, playing / (playing + action))))
        return self.hands.adjusted(0, 0, split - self.hands.width(), 0), self.hands.adjusted(split, 0, 0, 0)
