"""A player's picture, in a ring of their colour if they have one."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.match.record import Player
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation

_RING = 0.07
_ICON_SIDES = (32, 64, 128)


def seat_colours(players: Sequence[Player]) -> list[int]:
    """Each seat's place in `Theme.profiles`: a person's own colour, or else one that nobody has."""
    chosen = {player.colour for player in players}
    free = (colour for colour in count() if colour not in chosen)
    return [next(free) if player.colour is None else player.colour for player in players]


def paint_portrait(
    painter: QPainter,
    rect: QRectF,
    player: Player,
    seat: int,
    presentation: Presentation,
    expression: Expression = Expression.CALM,
) -> None:
    if player.colour is not None and player.played_by is None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(presentation.theme.profiles[player.colour]))
        painter.drawEllipse(rect)
        painter.restore()
        ring = max(2, round(rect.width() * _RING))
        rect = rect.adjusted(ring, ring, -ring, -ring)
    presentation.art.draw(painter, avatar(player, seat, expression), rect)


def portrait_icon(player: Player, presentation: Presentation) -> QIcon:
    icon = QIcon()
    for side in _ICON_SIDES:
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_portrait(painter, QRectF(pixmap.rect()), player, 0, presentation)
        icon.addPixmap(pixmap)
    return icon


class Portrait(QWidget):
    """`lines` of text high."""

    def __init__(self, presentation: Presentation, player: Player, seat: int, lines: float) -> None:
        super().__init__()
        self._presentation = presentation
        self._player, self._seat, self._lines = player, seat, lines
        self.expression = Expression.CALM
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_player(self, player: Player) -> None:
        self._player = player
        self.update()

    def set_expression(self, expression: Expression) -> None:
        self.expression = expression
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self._lines * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_portrait(
                painter, QRectF(self.rect()), self._player, self._seat, self._presentation, self.expression
            )
