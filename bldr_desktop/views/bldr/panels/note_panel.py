"""A tip, or the recap of what the others did. It lies over the log until it is clicked away."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from bldr_desktop.model.bldr.narration.recap import RecapLine
from bldr_desktop.model.bldr.narration.tips import Tip
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import centred
from bldr_desktop.views.bldr.table.painter import LEFT, TOP_LEFT


class NotePanel(DropArea):
    def state(self) -> tuple[Tip | None, list[RecapLine]]:
        return self.model.narrator.tip if self.model.can_arrange else None, self.model.recap

    def choose(self) -> None:
        self.model.narrator.dismiss()
        self.model.changed.emit()

    def refresh(self) -> None:
        tip, recap = self.state()
        self.setVisible(tip is not None or bool(recap))
        lines = [tip.text] if tip else [line.text for line in recap]
        self.describe("\n".join([self._title(), *lines]) if lines else "")
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, theme = self.paint, self.paint.px, self.paint.theme
        tip, recap = self.state()
        paint.plate(painter, rect, theme.panel, theme.highlight if tip else theme.line, 3 if tip else 1.5)
        head = QRectF(px(10), px(5), rect.width() - px(38), px(22))
        paint.text(painter, head, self._title(), theme.text, 1.05, True, LEFT)
        paint.art.draw(
            painter, "icons/close", QRectF(head.right() + px(4), px(9), px(14), px(14)), theme.muted
        )
        body = rect.adjusted(px(10), px(30), -px(8), -px(7))
        if tip is not None:
            picture = QRectF(body.left(), body.top() + px(2), px(42), px(59))
            shape = paint.fitted(tip.picture, picture.size())
            paint.art.draw(painter, tip.picture, QRectF(centred(picture.center(), shape).toRect()))
            paint.text(painter, body.adjusted(px(50), 0, 0, 0), tip.text, theme.text, 1.1, align=TOP_LEFT)
        else:
            self._paint_recap(painter, body, recap)

    def _paint_recap(self, painter: QPainter, body: QRectF, recap: list[RecapLine]) -> None:
        paint, px, theme = self.paint, self.paint.px, self.paint.theme
        texts = [line.text for line in recap]
        size, boxes = paint.paragraphs(body.adjusted(px(9), 0, 0, 0), texts, 1.1, px(5))
        for line, box in zip(recap, boxes, strict=True):
            colour = theme.muted if line.seat is None else theme.seats[line.seat]
            painter.fillRect(QRectF(body.left(), box.top(), px(3), box.height()), QColor(colour))
            paint.text(painter, box, line.text, theme.text, size, align=TOP_LEFT)

    def _title(self) -> str:
        return self.tr("Tip") if self.state()[0] else self.tr("Since your last move")
