"""One rival on the ladder, on a tower as high as their rung."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFont, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from bldr_desktop.career.ladder import Rung
from bldr_desktop.model.play.seating import rival_player
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.views.platform.keys import ENTER
from bldr_desktop.views.screens.challenges.stars import star_art
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import RADIUS

_FACE_LINES = 5.5


class RungButton(QAbstractButton):
    entered = Signal()

    def __init__(self, rung: Rung, is_next: bool, presentation: Presentation) -> None:
        super().__init__(checkable=True)
        self.rung, self.player = rung, rival_player(rung.rival.id)
        self._is_next, self._presentation = is_next, presentation
        self.record_text = self.tr("Not played yet")
        if rung.wins or rung.losses:
            self.record_text = self.tr("Won {wins}, lost {losses}").format(wins=rung.wins, losses=rung.losses)
        status = self.tr("Next rival") if is_next else self.tr("Beaten") if rung.is_beaten else ""
        self.setAccessibleName(", ".join(filter(None, [self.player.name, status, self.record_text])))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        presentation.theme_changed.connect(self.update)

    @property
    def expression(self) -> Expression:
        if self.rung.is_beaten:
            return Expression.SAD
        if self.rung.losses:
            return Expression.HAPPY
        return Expression.SLY if self._is_next else Expression.CALM

    def sizeHint(self) -> QSize:
        return QSize(4, 7) * self.fontMetrics().height()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.setChecked(True)
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, art = self.fontMetrics().height(), self._presentation.art
        side = round(min(self.width() - 4, _FACE_LINES * line))
        face = QRectF((self.width() - side) // 2, 0, side, side)
        tower = QRectF(self.rect()).adjusted(2, side * 0.62, -2, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = self._paint_tower(painter, tower, face.bottom() + 2.7 * line)
            art.draw(painter, avatar(self.player, 1, self.expression), face)
            if self.rung.is_beaten:
                star = round(side * 0.42)
                art.draw(painter, star_art(True), QRectF(face.right() - star, side - star, star, star))
            font = QFont(self.font())
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(ink)
            words = QRectF(tower.left() + 2, face.bottom() + 1, tower.width() - 4, line * 1.2)
            name = painter.fontMetrics().elidedText(
                self.player.name, Qt.TextElideMode.ElideRight, int(words.width())
            )
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, name)
            if self.rung.wins or self.rung.losses:
                painter.setFont(self.font())
                record = f"{self.rung.wins}–{self.rung.losses}"
                painter.drawText(words.translated(0, line * 1.1), Qt.AlignmentFlag.AlignCenter, record)

    def _paint_tower(self, painter: QPainter, tower: QRectF, windows_top: float) -> QColor:
        """Returns the colour for words on it. The windows of a beaten rival's tower are lit."""
        theme, line = self._presentation.theme, self.fontMetrics().height()
        wall = theme.accent if self._is_next else theme.hover if self.underMouse() else theme.window
        edge = theme.focus if self.hasFocus() else theme.outline
        painter.setPen(QPen(QColor(edge), 4 if self.isChecked() else 1.5))
        painter.setBrush(QColor(wall))
        painter.drawRoundedRect(tower, RADIUS, RADIUS)
        painter.setPen(QPen(QColor(theme.outline if self.rung.is_beaten else theme.line), 1))
        painter.setBrush(QColor(theme.highlight if self.rung.is_beaten else theme.field))
        pane, storey = tower.width() * 0.17, line * 1.3
        for floor in range(int((tower.bottom() - line * 0.3 - windows_top) / storey)):
            top = tower.bottom() - line * 0.1 - (floor + 1) * storey
            for share in (0.24, 0.5, 0.76):
                left = tower.left() + share * tower.width() - pane / 2
                painter.drawRoundedRect(QRectF(left, top, pane, line * 0.85), 2, 2)
        return QColor(theme.on_accent if self._is_next else theme.text)
