"""The recap of what the others did, and under it a tip. It floats over the stage until it is clicked away."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from bldr_desktop.model.bldr.narration.tips import Tip
from bldr_desktop.model.bldr.narration.wording import NewsLine
from bldr_desktop.views.bldr.panels.news_rows import paint_row, row_height
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.painter import LEFT
from bldr_desktop.views.widgets.portrait import seat_colours

_HEAD, _MARGIN = 27, 7
_TEXT_SIZES = (1.0, 0.92, 0.84)


class NotePanel(DropArea):
    rows: Sequence[tuple[NewsLine, QRectF]] = ()
    _text_size = 1.0

    def state(self) -> tuple[Tip | None, list[NewsLine]]:
        return self.model.narrator.tip if self.model.can_arrange else None, self.model.recap

    def choose(self) -> None:
        self.model.narrator.clear()
        self.model.changed.emit()

    def refresh(self) -> None:
        tip, recap = self.state()
        tips = [NewsLine(None, tip.text, tip.picture)] if tip else []
        self.setVisible(bool(recap or tips))
        self.describe(
            "\n".join([self._title(), *(line.text for line in recap + tips)]) if recap or tips else ""
        )
        if recap or tips:
            self._lay_out(recap, tips)
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, theme = self.paint, self.paint.px, self.paint.on_glass
        tip, recap = self.state()
        paint.glass(painter, rect, theme.highlight if tip and not recap else None)
        head = QRectF(px(10), px(4), rect.width() - px(38), px(22))
        paint.text(painter, head, self._title(), theme.text, 1.0, True, LEFT)
        paint.art.draw(
            painter, "icons/close", QRectF(head.right() + px(5), px(9), px(13), px(13)), theme.muted
        )
        colours = seat_colours(self.model.source.players)
        for line, box in self.rows:
            colour = theme.muted if line.seat is None else theme.profiles[colours[line.seat]]
            if tip is not None and line.text == tip.text:
                colour = theme.highlight
            paint_row(painter, paint, box, line, colour, theme.text, self._text_size)

    def _lay_out(self, recap: list[NewsLine], tips: list[NewsLine]) -> None:
        """The text shrinks a little to fit, and after that the last of the news is left to the log."""
        room, px = self.paint.geometry.note, self.paint.px
        attempts = [(recap, size) for size in _TEXT_SIZES]
        for kept in reversed(range(len(recap))):
            more = NewsLine(None, self.tr("%n more in the log.", "", len(recap) - kept))
            attempts.append(([*recap[:kept], more], _TEXT_SIZES[-1]))
        for news, self._text_size in attempts:
            self.rows, top, width = [], px(_HEAD), room.width() - 2 * px(_MARGIN)
            for line in (*news, *tips):
                box = QRectF(px(_MARGIN), top, 0, 0)
                box.setSize(QSizeF(width, row_height(self.paint, line, width, self._text_size)))
                self.rows.append((line, box))
                top += round(box.height()) + px(3)
            if top + px(4) <= room.height():
                break
        self.setGeometry(room.x(), room.y(), room.width(), min(room.height(), top + px(4)))

    def _title(self) -> str:
        return self.tr("Since your last move") if self.state()[1] else self.tr("Tip")
