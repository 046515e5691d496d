"""An arrow from the cards of an advised move to where they are dropped, for those who cannot read yet."""

from math import atan2, degrees

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from bldr_desktop.views.bldr.table.painter import TablePainter

_ARCH = 0.5
"""How high the arrow is pulled, as a share of how far it goes sideways."""
_HEAD = 15


class GuideArrow(QWidget):
    def __init__(self, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(parent)
        self._paint = paint
        self.line: QLineF | None = None
        """In the table's coordinates."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def point(self, line: QLineF | None) -> None:
        if line == self.line:
            return
        self.line = line
        self.setVisible(line is not None)
        if line is not None:
            margin = self._paint.px(2 * _HEAD)
            self.setGeometry(_curve(line).boundingRect().toRect().adjusted(-margin, -margin, margin, margin))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.line is None:
            return
        px, theme, curve = self._paint.px, self._paint.theme, _curve(self.line)
        tip, side = self.line.p2(), px(_HEAD)
        heading = tip - curve.pointAtPercent(0.97)
        turn = QTransform().translate(tip.x(), tip.y()).rotate(degrees(atan2(heading.y(), heading.x())))
        head = turn.map(
            QPolygonF([QPointF(side, 0), QPointF(-side / 3, side * 0.8), QPointF(-side / 3, -side * 0.8)])
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-QPointF(self.pos()))
            for colour, rim in ((theme.on_highlight, px(4)), (theme.highlight, 0)):
                pen = QPen(
                    QColor(colour), px(7) + rim, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
                )
                painter.strokePath(curve, pen)
                pen.setWidth(px(2) + rim)
                painter.setPen(pen)
                painter.setBrush(QColor(colour))
                painter.drawPolygon(head)


def _curve(line: QLineF) -> QPainterPath:
    """It rises out of the hand, so as to cover no other cards."""
    top = min(line.y1() - abs(line.dx()) * _ARCH, line.center().y())
    curve = QPainterPath(line.p1())
    curve.quadTo(QPointF(line.center().x() if top < line.y2() else line.x1(), top), line.p2())
    return curve
