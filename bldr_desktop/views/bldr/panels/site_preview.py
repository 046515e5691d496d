"""Shows on a building what the hovering cards would do to it."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.drops import Drop
from bldr_desktop.model.bldr.seats import SeatSummary
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import ToSeat
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.painter import TablePainter, site_square
from bldr_desktop.views.style.theme import LIGHT

_VERDICT_HEIGHT = 54


class SitePreview(DropArea):
    """A piece that would be bought shows faintly, and one that would be wrecked turns red."""

    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self._seat: SeatSummary | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_drop(self, drop: Drop | None, seat: SeatSummary, site: QRect) -> None:
        self.preview, self._seat = drop, seat
        self.describe(str(drop.judgement) if drop else "")
        self.setGeometry(site)
        self.setVisible(drop is not None)
        self.update_if_changed()

    def state(self) -> object:
        return self.preview, self._seat

    def paint_ring(self, painter: QPainter) -> None:
        """The piece's own card has the ring."""

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, drop, seat = self.paint, self.paint.px, self.preview, self._seat
        if drop is None or seat is None:
            return
        if drop.accepted and isinstance(drop.target, ToSeat) and (piece := drop.target.piece):
            painter.setOpacity(0.7 if drop.judgement.is_complete else 0.3)
            tint = LIGHT.bad if piece in seat.holds.built else None
            paint.art.draw(painter, f"structures/{seat.structure}-{piece}", site_square(rect), tint)
            painter.setOpacity(1)
        # A rival's small picture has no room for words, which the prompt has too.
        if rect.height() > px(3 * _VERDICT_HEIGHT):
            strip = QRectF(px(3), px(3), rect.width() - px(6), px(_VERDICT_HEIGHT))
            paint.plate(
                painter, strip, paint.on_glass.table_edge, paint.tone_colour(drop.judgement.tone), 2.5
            )
            paint.verdict(painter, strip, drop.judgement)
