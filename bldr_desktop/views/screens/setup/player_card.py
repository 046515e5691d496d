"""A button that shows a person or a rival: portrait, name, rating and how it plays."""

from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from bldr_desktop.match.record import Player
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.portrait import paint_portrait
from bldr_desktop.views.widgets.text import tooltip

# In lines of text.
_MARGIN, _FACE, _WIDTH, _LEAST_WIDTH = 0.45, 2.7, 13, 9
_LINES = 3


@frozen
class Introduction:
    player: Player
    rating: str = ""
    line: str = ""
    mark: str = ""
    """Set on the even match."""


class PlayerCard(Button):
    def __init__(self, presentation: Presentation, act: Callable[[], object], with_line: bool = True) -> None:
        super().__init__(presentation, "", act)
        self.shown = Introduction(Player(""))
        self._lines = _LINES if with_line else 0
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def introduce(self, shown: Introduction) -> None:
        self.shown = shown
        self.setAccessibleName(shown.player.name)
        self.setAccessibleDescription(". ".join(filter(None, (shown.rating, shown.mark, shown.line))))
        self.setToolTip(tooltip("\n".join(filter(None, (shown.player.name, shown.mark, shown.line)))))
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(_WIDTH * line), round((2 * _MARGIN + _FACE + self._lines + 0.35) * line))

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH * self.fontMetrics().height(), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, line, shown = self._presentation.theme, self.fontMetrics().height(), self.shown
        margin = round(_MARGIN * line)
        inner = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        face = QRectF(inner.left(), inner.top(), round(_FACE * line), round(_FACE * line))
        beside = QRectF(QPointF(face.right() + margin, face.top()), QPointF(inner.right(), face.bottom()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_portrait(painter, face, shown.player, 0, self._presentation)
            painter.setPen(QColor(theme.on_highlight if self.isChecked() else theme.text))
            if self._lines:
                below = inner.adjusted(2, face.height(), 0, 0)
                self._draw_fitted(painter, below, Qt.TextFlag.TextWordWrap, shown.line)
            rating = beside.adjusted(0, 1.5 * line, 0, 0)
            taken = self._draw_fitted(painter, rating, Qt.AlignmentFlag.AlignVCenter, shown.rating).width()
            painter.setFont(self._font(QFont.Weight.Bold, 1.25))
            name = beside.adjusted(0, 0, 0, -rating.height())
            if not self.isCheckable():  # it opens a choice, so it has a combo box's arrow
                self._draw_arrow(painter, QPointF(name.right() - line / 2, name.center().y()), line / 4)
                name.adjust(0, 0, -line, 0)
            self._draw_cut(painter, name, shown.player.name)
            if shown.mark:
                self._draw_mark(painter, rating.adjusted(taken + margin, 0, 0, 0))

    def _draw_fitted(self, painter: QPainter, room: QRectF, flags: int, text: str) -> QRectF:
        """Smaller where a language needs more room."""
        for scale in (1, 0.92, 0.85, 0.78):
            painter.setFont(self._font(QFont.Weight.Normal, scale))
            if room.adjusted(-1, -1, 1, 1).contains(painter.boundingRect(room, flags, text)):
                break
        return painter.drawText(room, flags, text)

    def _draw_mark(self, painter: QPainter, room: QRectF) -> None:
        theme, pad = self._presentation.theme, room.height() / 3
        painter.setFont(self._font(QFont.Weight.Bold, 0.9))
        room.setWidth(
            min(room.width(), painter.fontMetrics().horizontalAdvance(self.shown.mark) + 2 * pad + 2)
        )
        painter.setBrush(QColor(theme.accent))
        painter.drawRoundedRect(room, room.height() / 2, room.height() / 2)
        painter.setPen(QColor(theme.on_accent))
        self._draw_cut(painter, room.adjusted(pad, 0, -pad, 0), self.shown.mark)

    @staticmethod
    def _draw_arrow(painter: QPainter, centre: QPointF, reach: float) -> None:
        painter.save()
        painter.setPen(QPen(painter.pen().brush(), reach / 2, c=Qt.PenCapStyle.RoundCap))
        for side in (-reach, reach):
            painter.drawLine(centre + QPointF(side, -reach / 2), centre + QPointF(0, reach / 2))
        painter.restore()

    def _font(self, weight: QFont.Weight, scale: float = 1) -> QFont:
        font = self.font()
        font.setWeight(weight)
        font.setPointSizeF(self.fontInfo().pointSizeF() * scale)
        return font

    @staticmethod
    def _draw_cut(painter: QPainter, rect: QRectF, text: str) -> None:
        cut = QFontMetrics(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, round(rect.width()))
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, cut)
