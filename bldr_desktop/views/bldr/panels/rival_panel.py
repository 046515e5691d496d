"""Another seat: its structure, and how many cards it holds."""

from math import ceil

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.cards import Cards, Deck
from bldr_desktop.views.bldr.panels.seat_panel import Piece, SeatPanel
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_row
from bldr_desktop.views.bldr.table.painter import TablePainter


class _PieceTag(Piece):
    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, theme = self.paint, self.paint.theme
        inner = rect.adjusted(1, 1, -1, -1)
        if self.is_built:
            paint.plate(painter, inner, theme.good, None)
            paint.art.draw(painter, "icons/check", inner.adjusted(2, 2, -2, -2), theme.panel)
        else:
            paint.plate(painter, inner, theme.panel, theme.line, 1)
            paint.text(painter, inner, str(self.piece), theme.muted, 0.9)


class RivalPanel(SeatPanel):
    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent, _PieceTag)

    @property
    def is_about_to_win(self) -> bool:
        return len(self.row.holds.unbuilt) == 1 and self.model.assists

    @property
    def is_open(self) -> bool:
        """Whether the viewer knows every card, as in a puzzle."""
        holds = self.row.holds
        return 0 < len(holds.playing + holds.action) == holds.playing_count + holds.action_count

    def subtitle(self) -> str:
        return self.row.level

    def summary(self) -> str:
        return "\n".join([str(self.row), *([self._warning()] if self.is_about_to_win else [])])

    def site_rect(self) -> QRectF:
        px = self.paint.px
        height = self.height() - px(self.header_height + 9)
        share = 0.3 if self.is_open and not self.model.assists else 0.52
        return QRectF(px(6), px(self.header_height + 3), min(height, round(self.width() * share)), height)

    def hand_rect(self, deck: Deck) -> QRectF:
        site, px = self.site_rect(), self.paint.px
        left, height = site.right() + px(28), site.height() / 2
        top = site.top() + (height if deck is Deck.ACTION else 0)
        if self.is_open and not self.row.holds.playing:
            top, height = site.top(), site.height()
        return QRectF(left, top + px(2), self.width() - left - px(7), height - px(4))

    def place_pieces(self) -> None:
        site = self.site_rect()
        side, step = self.paint.px(22), site.height() / len(self.pieces)
        for tag in self.pieces:
            top = site.bottom() - step * tag.piece + (step - side) / 2
            tag.setGeometry(QRect(round(site.right()) + self.paint.px(3), round(top), side, side))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        super().paint_face(painter, rect)
        holds = self.row.holds
        for deck, count, known in (
            (Deck.PLAYING, holds.playing_count, holds.playing),
            (Deck.ACTION, holds.action_count, holds.action),
        ):
            if self.is_open and known:
                self._paint_open_hand(painter, self.hand_rect(deck), known)
            elif holds.playing or not self.is_open:
                self._paint_hidden_hand(painter, self.hand_rect(deck), deck, count)
        if self.is_about_to_win:
            paint, site = self.paint, self.site_rect()
            paint.plate(painter, rect, None, paint.theme.bad, 3)
            strip = site.adjusted(0, site.height() - paint.px(19), 0, 0)
            paint.badge(painter, strip, self._warning(), paint.theme.bad, paint.theme.panel)

    def _warning(self) -> str:
        return self.tr("One piece to go!")

    def _paint_hidden_hand(self, painter: QPainter, area: QRectF, deck: Deck, count: int) -> None:
        paint = self.paint
        number = QRectF(area.right() - paint.px(22), area.top(), paint.px(22), area.height())
        fan = area.adjusted(0, 0, -number.width(), 0)
        width = min(area.height() / CARD_SHAPE * 0.9, fan.width() * 0.7)
        first = card_row(fan, 1, width)[0]
        step = min(width * 0.3, (fan.width() - width) / max(1, count - 1))
        first.moveLeft(fan.center().x() - (width + step * max(0, count - 1)) / 2)
        painter.setOpacity(1 if count else 0.2)
        for index in range(max(1, count)):
            paint.art.draw(painter, f"cards/back-{deck}", QRectF(first.translated(step * index, 0).toRect()))
        painter.setOpacity(1)
        paint.text(painter, number, str(count), paint.theme.text, 1.3, bold=True)

    def _paint_open_hand(self, painter: QPainter, area: QRectF, cards: Cards) -> None:
        def card_width(across: int) -> float:
            return min(area.width() / across, area.height() / ceil(len(cards) / across) / CARD_SHAPE)

        across = max(range(1, len(cards) + 1), key=card_width)
        width = int(min(card_width(across), self.paint.px(34)))
        for index, card in enumerate(cards):
            row, column = divmod(index, across)
            tile = QRectF(
                area.left() + column * width, area.top() + row * width * CARD_SHAPE, width, width * CARD_SHAPE
            )
            self.paint.card_index(painter, tile, card)
