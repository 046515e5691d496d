"""Lets a card be dragged off a part of the table, which then counts as a click on that part."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel

from bldr_desktop.views.bldr.table.drop_area import DropArea


class Pull(QObject):
    def __init__(self, area: DropArea, picture: Callable[[], str], card: Callable[[], QRectF]) -> None:
        """`picture` is empty while nothing can be pulled. `card` is where in `area` the card lies."""
        super().__init__(area)
        self._area, self._picture, self._card = area, picture, card
        self.dropped_at: QRectF | None = None
        """Where on the table the card was let go, while its move is being made."""
        self._dragged: QLabel | None = None
        self._press_point = QPointF()
        area.installEventFilter(self)

    def cancel(self) -> None:
        if self._dragged is not None:
            self._dragged.hide()
            self._dragged.deleteLater()
            self._dragged = None
        self._area.setDown(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseMove:
            self._move(event.position() - self._press_point)
            return self._dragged is not None
        if event.type() == QEvent.Type.MouseButtonRelease and self._dragged is not None:
            self.dropped_at = QRectF(self._dragged.geometry())
            self.cancel()
            self._area.choose()
            self.dropped_at = None
            return True
        self._press_point = event.position()
        return False

    def _move(self, shift: QPointF) -> None:
        area = self._area
        is_far = shift.manhattanLength() >= QApplication.startDragDistance()
        if self._dragged is None and area.isDown() and is_far and (picture := self._picture()):
            self._dragged = QLabel(area.table)
            self._dragged.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._dragged.setPixmap(
                area.paint.art.pixmap(picture, self._card().size(), area.devicePixelRatio())
            )
            self._dragged.show()
        if self._dragged is not None:
            self._dragged.move(area.mapTo(area.table, (self._card().topLeft() + shift).toPoint()))
