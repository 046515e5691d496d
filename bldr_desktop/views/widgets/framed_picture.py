"""A picture cut to fill a frame with round corners."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import RADIUS


def paint_framed(
    painter: QPainter, room: QRectF, name: str, presentation: Presentation, keeps_ground: bool = False
) -> None:
    """It is cut evenly on both sides, or with `keeps_ground` only at the top."""
    shape = presentation.art.renderer(name).viewBoxF().size()
    whole = QRectF(QPointF(), shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    whole.moveCenter(room.center())
    if keeps_ground:
        whole.moveBottom(room.bottom())
    frame = QPainterPath()
    frame.addRoundedRect(room, RADIUS - 2, RADIUS - 2)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipPath(frame)
    presentation.art.draw(painter, name, QRectF(whole.toAlignedRect()))
    painter.setClipping(False)
    painter.strokePath(frame, QPen(QColor(presentation.theme.outline), 2))
    painter.restore()
