"""A line chart that can be read by eye, by pointer, by keyboard and by screen reader."""

import math
from collections.abc import Callable, Sequence

from attrs import evolve, frozen
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.model.words.formats import percent
from bldr_desktop.views.platform.keys import ENTER
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP, RADIUS
from bldr_desktop.views.widgets.text import announce

# Each line has its own dashes and point shape, so that colour is never the only clue.
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_CORNERS = (24, 4, 3, 5)
_GRID_STEPS = 4
_POINT_SPACING = 56
_SWATCH_WIDTH = 44
_SNAP_DISTANCE = 12


@frozen
class Line:
    name: str
    values: Sequence[float]
    """One for each step along the chart. All lines have equally many."""
    colour: int | None = None
    """A player's place in `Theme.profiles`. Other lines take those colours in order."""


@frozen
class Marker:
    """A ring around one point of one line."""

    index: int
    line: int
    label: str


class LineChart(QWidget):
    point_chosen = Signal(int)

    def __init__(self, presentation: Presentation, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._presentation = presentation
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_lines([])

    def show_lines(
        self,
        lines: Sequence[Line],
        markers: Sequence[Marker] = (),
        x_label: Callable[[int], str] = str,
        y_label: Callable[[float], str] | None = None,
        y_range: tuple[float, float] = (0, 1),
    ) -> None:
        """With no `y_label`, values are shares and read as percentages."""
        self.lines, self.markers = lines, markers
        self._x_label, self._y_label, self._y_range = x_label, y_label or percent, y_range
        self._length = min((len(line.values) for line in lines), default=0)
        self.set_cursor(None)

    def set_cursor(self, index: int | None) -> None:
        """The step whose values the legend reads out; with `None`, the last."""
        self._cursor = None if index is None or not self._length else max(0, min(index, self._length - 1))
        self.setAccessibleDescription(self.reading())
        self.update()

    def reading(self) -> str:
        """The step at the cursor, in words."""
        return ". ".join([self._caption(), *map(self._legend, self.lines)]) if self._length else ""

    def legend_columns(self) -> int:
        """The legend takes a second row before it cuts names. Moving the cursor never changes this."""
        count, metrics = max(1, len(self.lines)), self.fontMetrics()
        name = max((metrics.horizontalAdvance(line.name) for line in self.lines), default=0)
        entry = _SWATCH_WIDTH + name + metrics.horizontalAdvance(self._y_label(self._y_range[1])) + 2 * GAP
        return count if count * entry <= self.width() - 2 * GAP else min(count, 2)

    def legend_within(self, line: Line, width: int) -> str:
        """Only the name is ever cut short, never the value."""
        metrics = self.fontMetrics()
        room = width - metrics.horizontalAdvance(self._legend(evolve(line, name="")))
        return self._legend(
            evolve(line, name=metrics.elidedText(line.name, Qt.TextElideMode.ElideRight, room))
        )

    def position_of(self, index: int, value: float) -> QPointF:
        return self._place(self._plot(), index, value)

    def minimumSizeHint(self) -> QSize:
        return QSize(18, 8) * self.fontMetrics().height()

    def sizeHint(self) -> QSize:
        return QSize(30, 12) * self.fontMetrics().height()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.set_cursor(self._index_at(event.position().x()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._length:
            self.mouseMoveEvent(event)
            self.point_chosen.emit(self._step)

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self.set_cursor(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, last, key = self._step, self._length - 1, Qt.Key
        marked = sorted(marker.index for marker in self.markers)
        targets: dict[int, int] = {
            key.Key_Left: step - 1,
            key.Key_Right: step + 1,
            key.Key_Home: 0,
            key.Key_End: last,
            key.Key_PageUp: max((index for index in marked if index < step), default=0),
            key.Key_PageDown: min((index for index in marked if index > step), default=last),
        }
        if self._length and event.key() in targets:
            self.set_cursor(targets[event.key()])
            announce(self, self.reading())
        elif self._length and event.key() in (*ENTER, key.Key_Space):
            self.point_chosen.emit(step)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, plot = self._presentation.theme, self._plot()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.focus), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), RADIUS, RADIUS)
            self._paint_grid(painter, plot)
            if self._length:
                self._paint_x_labels(painter, plot)
                self._paint_lines(painter, plot)
                self._paint_legend(painter)

    @property
    def _step(self) -> int:
        return self._length - 1 if self._cursor is None else self._cursor

    def _caption(self) -> str:
        labels = [marker.label for marker in self.markers if marker.index == self._step]
        return " · ".join([self._x_label(self._step), *labels])

    def _legend(self, line: Line) -> str:
        return self.tr("{name}: {value}").format(name=line.name, value=self._y_label(line.values[self._step]))

    def _levels(self) -> list[float]:
        low, high = self._y_range
        return [low + (high - low) * step / _GRID_STEPS for step in range(_GRID_STEPS + 1)]

    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(self._y_label(level)) for level in self._levels())
        text, rows = metrics.height(), math.ceil(len(self.lines) / self.legend_columns())
        return QRectF(self.rect()).adjusted(
            left + 2 * GAP, (1.8 + rows) * text + 1.4 * GAP, -2 * GAP, -text - 1.4 * GAP
        )

    def _place(self, plot: QRectF, index: int, value: float) -> QPointF:
        low, high = self._y_range
        across = index / (self._length - 1) if self._length > 1 else 0.5
        up = (value - low) / ((high - low) or 1)
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

    def _index_at(self, x: float) -> int:
        plot = self._plot()
        distances = {m.index: abs(self._place(plot, m.index, 0).x() - x) for m in self.markers}
        if distances and min(distances.values()) <= _SNAP_DISTANCE:
            return min(distances, key=distances.__getitem__)
        return round((x - plot.left()) / max(plot.width(), 1) * (self._length - 1))

    def _paint_grid(self, painter: QPainter, plot: QRectF) -> None:
        theme, height = self._presentation.theme, self.fontMetrics().height()
        for level in self._levels():
            y = round(self._place(plot, 0, level).y()) + 0.5
            painter.setPen(QColor(theme.line))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(theme.muted))
            box = QRectF(0, y - height / 2, plot.left() - GAP, height)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, self._y_label(level))

    def _paint_x_labels(self, painter: QPainter, plot: QRectF) -> None:
        metrics, free_from, previous = self.fontMetrics(), 0.0, ""
        painter.setPen(QColor(self._presentation.theme.muted))
        for index in range(0, self._length, 1 + self._length // 200):
            label = self._x_label(index)
            width = metrics.horizontalAdvance(label)
            left = max(GAP, min(self._place(plot, index, 0).x() - width / 2, self.width() - GAP - width))
            if label != previous and left >= free_from:
                painter.drawText(QPointF(left, plot.bottom() + 0.8 * GAP + metrics.ascent()), label)
                free_from = left + width + 3 * GAP
            previous = label

    def _paint_lines(self, painter: QPainter, plot: QRectF) -> None:
        theme = self._presentation.theme
        if self._cursor is not None or self.hasFocus():
            x = self._place(plot, self._step, 0).x()
            painter.setPen(QPen(QColor(theme.muted), 1.5))
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
        every = math.ceil(self._length * _POINT_SPACING / max(plot.width(), 1))
        for number, line in reversed(list(enumerate(self.lines))):
            points = [self._place(plot, index, line.values[index]) for index in range(self._length)]
            self._stroke(painter, number, points, [*points[::every], points[self._step]])
        painter.setPen(QPen(QColor(theme.text), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for marker in self.markers:
            value = self.lines[marker.line].values[marker.index]
            radius = max(8, self.fontMetrics().height() / 2)
            painter.drawEllipse(self._place(plot, marker.index, value), radius, radius)

    def _paint_legend(self, painter: QPainter) -> None:
        theme, metrics = self._presentation.theme, self.fontMetrics()
        room = self.width() - 2 * GAP
        painter.setPen(QColor(theme.muted))
        caption = metrics.elidedText(self._caption(), Qt.TextElideMode.ElideRight, room)
        painter.drawText(QPointF(GAP, GAP / 2 + metrics.ascent()), caption)
        columns = self.legend_columns()
        share = room // columns
        for number, line in enumerate(self.lines):
            row, column = divmod(number, columns)
            baseline = GAP / 2 + metrics.ascent() + (row + 1) * (metrics.height() + 2)
            start = QPointF(GAP + column * share, baseline - metrics.capHeight() / 2)
            length = QPointF(_SWATCH_WIDTH - GAP, 0)
            self._stroke(painter, number, [start, start + length], [start + length / 2])
            painter.setPen(QColor(theme.text))
            words = self.legend_within(line, share - _SWATCH_WIDTH - GAP // 2)
            painter.drawText(QPointF(start.x() + _SWATCH_WIDTH, baseline), words)

    def _stroke(self, painter: QPainter, number: int, points: list[QPointF], shaped: list[QPointF]) -> None:
        look = number % len(_DASHES)
        own = self.lines[number].colour
        colour = QColor(self._presentation.theme.profiles[number if own is None else own])
        scale = max(1, self.fontMetrics().height() / 17)
        painter.setPen(
            QPen(colour, 2.5 * scale, _DASHES[look], Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        )
        painter.drawPolyline(points)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        corners = _CORNERS[look]
        radius = (4 + 7 / corners) * scale
        angles = [math.tau * corner / corners for corner in range(corners)]
        shape = QPolygonF([QPointF(math.sin(angle), -math.cos(angle)) * radius for angle in angles])
        for point in shaped:
            painter.drawPolygon(shape.translated(point))
