"""The table's quiet buttons, which are dark like its panels."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from bldr_desktop.views.bldr.table.drop_area import TableButton, picture_of
from bldr_desktop.views.bldr.table.geometry import centred
from bldr_desktop.views.bldr.table.painter import CENTRE, TablePainter, faint


class GlassButton(TableButton):
    """Shows its `picture`, one of `icons/`, or else its text in the font that `place_button` fitted."""

    def __init__(self, paint: TablePainter, parent: QWidget, text: str = "", picture: str = "") -> None:
        super().__init__(parent, text)
        self.paint = paint
        self.picture = picture
        self._face: tuple[object, QPixmap] | None = None

    def state(self) -> object:
        """All that the label depends on."""
        return self.picture, self.text(), self.font()

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = self.underMouse(), self.isEnabled(), self.isChecked(), self.isDown(), self.hasFocus()
        look = (self.state(), flags, self.size(), self.devicePixelRatio(), self.paint.theme)
        if self._face is None or self._face[0] != look:
            self._face = look, picture_of(self, self._paint_face)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._face[1])

    def _paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, theme = self.paint, self.paint.on_glass
        is_pointed_at = self.underMouse() and self.isEnabled()
        paint.plate(painter, rect, theme.table_edge, None)
        fill = theme.highlight if self.isChecked() else faint(theme.text, 0.22 if is_pointed_at else 0.08)
        paint.plate(painter, rect, fill, faint(theme.text, 0.5 if self.isEnabled() else 0.12), 1)
        ink = theme.on_highlight if self.isChecked() else theme.text if self.isEnabled() else theme.disabled
        self.paint_label(painter, rect.translated(0, self.isDown()), ink)
        if self.hasFocus():
            paint.ring(painter, rect, paint.theme.focus_on_table, dashed=True)

    def paint_label(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        if self.picture:
            icon = centred(rect.center(), QSizeF(1, 1) * round(min(rect.width(), rect.height()) * 0.6))
            self.paint.art.draw(painter, f"icons/{self.picture}", QRectF(icon.toRect()), ink)
        else:
            painter.setFont(self.font())
            painter.setPen(QColor(ink))
            painter.drawText(rect, CENTRE, self.text())
