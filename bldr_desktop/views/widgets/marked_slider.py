"""A slider with marks on some of its values."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSlider, QStyle, QStyleOptionSlider

from bldr_desktop.views.style.presentation import Presentation


class MarkedSlider(QSlider):
    """A click on a mark goes to it, and Page Up and Page Down stop at each."""

    def __init__(self, presentation: Presentation, marks: Mapping[int, bool]) -> None:
        """Each mark is good, and points up, or bad, and points down."""
        super().__init__(Qt.Orientation.Horizontal)
        self._presentation = presentation
        self.marks = marks

    def place_of(self, value: int) -> QPointF:
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        option.sliderPosition = value
        slider, handle = QStyle.ComplexControl.CC_Slider, QStyle.SubControl.SC_SliderHandle
        return self.style().subControlRect(slider, option, handle, self).toRectF().center()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def distance(value: int) -> float:
            return abs(self.place_of(value).x() - event.position().x())

        nearest = min((self.value(), *self.marks), key=distance)
        if event.button() == Qt.MouseButton.LeftButton and distance(nearest) <= self._reach:
            self.setValue(nearest)
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ways: dict[int, int] = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}
        way = ways.get(event.key(), 0)
        if ahead := [mark for mark in self.marks if (mark - self.value()) * way > 0]:
            self.setValue(min(ahead, key=lambda mark: mark * way))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, reach = self._presentation.theme, self._reach
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.panel), 1.5))
            for value, is_good in self.marks.items():
                tip = -reach if is_good else reach
                corners = QPolygonF([QPointF(0, tip), QPointF(-reach, -tip), QPointF(reach, -tip)])
                painter.setBrush(QColor(theme.good if is_good else theme.bad))
                painter.drawPolygon(corners.translated(self.place_of(value)))

    @property
    def _reach(self) -> float:
        return min(self.fontMetrics().height() * 0.45, self.height() / 2 - 1)
