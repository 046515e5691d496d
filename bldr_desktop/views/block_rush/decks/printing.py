"""A deck as a PDF of cards to cut out."""

from collections.abc import Generator
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLineF, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from bldr_desktop import APP_TITLE
from bldr_desktop.model.files import write_whole
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.views.block_rush.art.cards import paint_card
from bldr_desktop.views.block_rush.art.drawing import painting, pen
from bldr_desktop.views.style.block_rush import INK

_DOTS_AN_INCH = 300
_MM = _DOTS_AN_INCH / 25.4
_CARD = QSizeF(63 * _MM, 88 * _MM)
"""The size of a playing card. Three by three fit both A4 and Letter."""
_ACROSS = 3
_MARK = 4 * _MM


def write_pdf(path: Path, deck: NamedDeck, paper: QPageSize.PageSizeId) -> Generator[None, None, None]:
    """Paints one card for each step, and writes the file after the last."""
    pdf = QBuffer()
    pdf.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(pdf)
    writer.setTitle(deck.name)
    writer.setCreator(APP_TITLE)
    writer.setResolution(_DOTS_AN_INCH)
    writer.setPageSize(paper)
    writer.setPageMargins(QMarginsF())
    sheet = QRectF(0, 0, _CARD.width() * _ACROSS, _CARD.height() * _ACROSS)
    sheet.moveCenter(QRectF(0, 0, writer.width(), writer.height()).center())
    with painting(writer) as painter:
        for index, card in enumerate(deck.cards):
            row, column = divmod(index % _ACROSS**2, _ACROSS)
            if row == column == 0:
                if index:
                    writer.newPage()
                _paint_cutting_marks(painter, sheet)
            place = QRectF(sheet.topLeft(), _CARD).translated(column * _CARD.width(), row * _CARD.height())
            paint_card(painter, place, card, card.points)
            yield
    write_whole(path, bytes(pdf.data().data()))


def _paint_cutting_marks(painter: QPainter, sheet: QRectF) -> None:
    painter.setPen(pen(INK, 2))
    for line in range(_ACROSS + 1):
        x, y = sheet.left() + line * _CARD.width(), sheet.top() + line * _CARD.height()
        painter.drawLine(QLineF(x, sheet.top() - _MARK, x, sheet.bottom() + _MARK))
        painter.drawLine(QLineF(sheet.left() - _MARK, y, sheet.right() + _MARK, y))
