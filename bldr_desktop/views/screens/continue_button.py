"""The start screen's biggest button, which says what it will continue."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent

from bldr_desktop.model.words.formats import when
from bldr_desktop.model.words.games import game_name, game_title, standing_line
from bldr_desktop.storage.saves.header import SaveHeader
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Button

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class ContinueButton(Button):
    def __init__(self, header: SaveHeader, presentation: Presentation, act: Callable[[], object]) -> None:
        super().__init__(presentation, "", act, role="primary")
        record = header.record
        self._players = record.players
        self._title = self.tr("Continue {game}").format(game=game_name(record.game))
        self._parts = [game_title(record), standing_line(header), when(record.played)]
        self.setAccessibleName(self._title)
        self.setAccessibleDescription(", ".join(self._parts))

    def sizeHint(self) -> QSize:
        return QSize(24, 4) * round(self.fontMetrics().height() * 0.95)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        art, ink = self._presentation.art, self._presentation.theme.on_accent
        line = self.fontMetrics().height()
        middle, face = self.height() // 2 - 1 + 2 * self.isDown(), round(line * 2.4)
        faces_left = self.width() - line - len(self._players) * (face + 2)
        with QPainter(self) as painter:
            art.draw(painter, "icons/play", QRectF(line, middle - line, 2 * line, 2 * line), ink)
            for seat, player in enumerate(self._players):
                spot = QRectF(faces_left + seat * (face + 2), middle - face // 2, face, face)
                art.draw(painter, avatar(player, seat), spot)
            left, width = 3.6 * line, faces_left - 4.2 * line
            big, small = QFont(self.font()), QFont(self.font())
            big.setPointSizeF(big.pointSizeF() * 1.4)
            small.setWeight(QFont.Weight.Normal)
            painter.setPen(QColor(ink))
            painter.setFont(big)
            painter.drawText(QRectF(left, middle - 1.45 * line, width, 1.6 * line), _LEFT, self._title)
            painter.setFont(small)
            detail = self._detail(QFontMetrics(small), int(width))
            painter.drawText(QRectF(left, middle + 0.15 * line, width, 1.2 * line), _LEFT, detail)

    def _detail(self, metrics: QFontMetrics, width: int) -> str:
        """Long names give way to the round and the date, down to a third of the line."""
        names, rest = self._parts[0], "".join(f"  ·  {part}" for part in self._parts[1:])
        room = max(width // 3, width - metrics.horizontalAdvance(rest) - 2)
        cut = Qt.TextElideMode.ElideRight
        return metrics.elidedText(metrics.elidedText(names, cut, room) + rest, cut, width)
