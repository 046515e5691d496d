"""The parts of Play together that have pictures: a person, a rival or a game as a large button."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy

from bldr_desktop.match.record import Player
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, panel
from bldr_desktop.views.widgets.framed_picture import paint_framed
from bldr_desktop.views.widgets.portrait import paint_portrait
from bldr_desktop.views.widgets.text import draw_fitted, tooltip

# In lines of text.
_TILE_WIDTH = 8
_TILE_HEIGHT, _MARGIN, _NAME, _TICK = 8.2, 0.45, 1.5, 1.5
_COVER_WIDTH, _COVER_HEIGHT = 13, 7.8
_ABSENT_OPACITY = 0.45


class _Tile(Button):
    """A picture over a name. While it is checked, it has a tick."""

    _size: tuple[float, float]
    _title = ""

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(self._size[0] * line), round(self._size[1] * line))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, line = self._presentation.theme, self.fontMetrics().height()
        margin = round(_MARGIN * line)
        inner = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        font = self.font()
        font.setWeight(QFont.Weight.ExtraBold)
        font.setPointSizeF(self.fontInfo().pointSizeF() * 1.2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_picture(painter, inner.adjusted(0, 0, 0, -round(_NAME * line)))
            painter.setOpacity(1)
            painter.setPen(QColor(theme.on_highlight if self.isChecked() else theme.text))
            name = inner.adjusted(0, inner.height() - _NAME * line * 0.9, 0, 0)
            draw_fitted(painter, name, Qt.AlignmentFlag.AlignCenter, self._title, font)
            if self.isCheckable():
                side = round(_TICK * line)
                self._paint_tick(painter, QRectF(inner.right() - side, inner.top(), side, side))

    def _paint_tick(self, painter: QPainter, rect: QRectF) -> None:
        theme = self._presentation.theme
        painter.setPen(QPen(QColor(theme.on_highlight if self.isChecked() else theme.outline), 2))
        painter.setBrush(QColor(theme.good if self.isChecked() else theme.field))
        painter.drawEllipse(rect)
        if self.isChecked():
            edge = round(rect.width() / 5)
            self._presentation.art.draw(
                painter, "icons/check", rect.adjusted(edge, edge, -edge, -edge), theme.field
            )

    def _paint_picture(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError


class PlayerTile(_Tile):
    """With no player it is an empty place, which says `invitation`."""

    _size = (_TILE_WIDTH, _TILE_HEIGHT)

    def __init__(self, presentation: Presentation, act: Callable[[], object], invitation: str = "") -> None:
        super().__init__(presentation, "", act, role="tile")
        self._invitation = invitation
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_players()

    def show_players(self, *players: Player, title: str = "") -> None:
        self.players, self._title = players, title or (players[0].name if players else self._invitation)
        self.setAccessibleName(self._title)
        self.setToolTip(tooltip(self._title))
        self.update()

    def _paint_picture(self, painter: QPainter, room: QRectF) -> None:
        side = round(min(room.height(), room.width() / (1 + 0.6 * max(0, len(self.players) - 1))))
        face = QRectF(0, 0, side, side)
        face.moveCenter(room.center())
        if not self.players:
            self._paint_plus(painter, face.adjusted(side / 8, side / 8, -side / 8, -side / 8))
        if self.isCheckable() and not self.isChecked():
            painter.setOpacity(_ABSENT_OPACITY)
        for place, player in enumerate(self.players):
            aside = QPointF(round(0.6 * side * (place - (len(self.players) - 1) / 2)), 0)
            paint_portrait(painter, face.translated(aside), player, 0, self._presentation)

    def _paint_plus(self, painter: QPainter, rect: QRectF) -> None:
        theme, edge = self._presentation.theme, round(rect.width() / 5)
        painter.setPen(QPen(QColor(theme.outline), 2))
        painter.setBrush(QColor(theme.accent))
        painter.drawEllipse(rect)
        self._presentation.art.draw(
            painter, "icons/plus", rect.adjusted(edge, edge, -edge, -edge), theme.on_accent
        )


class GameTile(_Tile):
    _size = (_COVER_WIDTH, _COVER_HEIGHT)

    def __init__(self, presentation: Presentation, game: str, act: Callable[[], object]) -> None:
        super().__init__(presentation, "", act, role="tile")
        ui = ui_of(game)
        self._title, self._cover = ui.title(), ui.cover
        self.setCheckable(True)
        self.setAccessibleName(self._title)
        self.setAccessibleDescription(ui.blurb())
        self.setToolTip(tooltip(ui.blurb()))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def _paint_picture(self, painter: QPainter, room: QRectF) -> None:
        paint_framed(painter, room, self._cover, self._presentation)


def banner(title: QLabel) -> QFrame:
    """A title on a board of its own, so that it can be read in front of the scenery."""
    frame = panel("board")
    row = QHBoxLayout(frame)
    row.setContentsMargins(2 * GAP, GAP // 4, 2 * GAP, GAP // 4)
    row.addWidget(title)
    return frame
