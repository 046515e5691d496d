"""Another seat: its structure, and how many cards it holds."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.cards import Cards, Deck
from bldr_desktop.views.bldr.panels.seat_panel import Piece, SeatPanel
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, columns, squares
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter

_WIDE = 360
"""A panel this wide has room for the largest portrait beside everything else."""


class _PieceTag(Piece):
    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, theme = self.paint, self.paint.on_glass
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
        """Whether the viewer knows every card, as with open hands or in a puzzle."""
        holds = self.row.holds
        return (
            self.seat in self.model.frame.open_views
            or 0 < len(holds.playing + holds.action) == holds.playing_count + holds.action_count
        )

    def subtitle(self) -> str:
        return self.row.level

    def summary(self) -> str:
        return "\n".join([str(self.row), *([self._warning()] if self.is_about_to_win else [])])

    def portrait_rect(self) -> QRectF:
        px = self.paint.px
        if self._is_wide:
            side = min(self.height() - px(12), px(112))
            return QRectF(px(6), (self.height() - side) // 2, side, side)
        side = px(36 if self.is_open else 76)
        return QRectF(px(5), px(5), side, side)

    def name_rect(self) -> QRectF:
        px, left = self.paint.px, self.portrait_rect().right() + self.paint.px(6)
        return QRectF(left, px(5), self.site_rect().left() - px(3) - left, px(36))

    def site_rect(self) -> QRectF:
        px = self.paint.px
        height = self.height() - px(33)
        width = min(height, round(self.width() * 0.34))
        return QRectF(self.width() - px(6) - width, px(6), width, height)

    def hand_rect(self, deck: Deck) -> QRectF:
        """Face up, the hands lie one under the other. Face down, they lie side by side."""
        px, name, index = self.paint.px, self.name_rect(), list(Deck).index(deck)
        if not self.is_open:
            tall = px(36 if self.row.perks or not self._is_wide else 60)
            return columns(QRectF(name.left(), name.bottom() + px(3), name.width(), tall), 2, px(2))[index]
        left = name.left() if self._is_wide else px(7)
        height = (self.height() - name.bottom() - px(7)) / 2
        return QRectF(left, name.bottom() + px(2) + height * index, name.right() - left, height - px(2))

    def perk_rects(self) -> list[QRectF]:
        """Under the hands. Where open hands need that room, they lie over the sky of the building."""
        px, site, name = self.paint.px, self.site_rect(), self.name_rect()
        if self.is_open:
            return squares(site.adjusted(0, 0, 0, -site.height() * 0.55), len(self.row.perks), px(24))
        left, top = name.left() if self._is_wide else px(5), self.hand_rect(Deck.PLAYING).bottom() + px(1)
        area = QRectF(left, top, name.right() - left, self.height() - top - px(2))
        return squares(area, len(self.row.perks), px(38))

    def place_pieces(self) -> None:
        site, side = self.site_rect(), self.paint.px(21)
        row = QRectF(site.left(), site.bottom() + self.paint.px(2), site.width(), side)
        for tag, place in zip(self.pieces, columns(row, len(self.pieces), 0), strict=True):
            tag.setGeometry(QRect(round(place.center().x() - side / 2), round(row.top()), side, side))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        super().paint_face(painter, rect)
        holds = self.row.holds
        for deck, count, known in (
            (Deck.PLAYING, holds.playing_count, holds.playing),
            (Deck.ACTION, holds.action_count, holds.action),
        ):
            if self.is_open:
                self._paint_open_hand(painter, self.hand_rect(deck), known)
            else:
                self._paint_hidden_hand(painter, self.hand_rect(deck), deck, count)
        if self.is_about_to_win:
            paint, site, theme = self.paint, self.site_rect(), self.paint.on_glass
            paint.plate(painter, site, None, theme.bad, 3)
            strip = site.adjusted(0, site.height() - paint.px(17), 0, 0)
            paint.badge(painter, strip, self._warning(), theme.bad, theme.on_highlight, 0.85)

    @property
    def _is_wide(self) -> bool:
        return self.width() >= self.paint.px(_WIDE)

    def _warning(self) -> str:
        return self.tr("One piece to go!")

    def _paint_hidden_hand(self, painter: QPainter, area: QRectF, deck: Deck, count: int) -> None:
        paint, px = self.paint, self.paint.px
        width = min(area.height() / CARD_SHAPE, area.width() * 0.52)
        card = QRectF(area.left(), area.center().y() - width * CARD_SHAPE / 2, width, width * CARD_SHAPE)
        step = min(width * 0.3, max(0, area.width() - width - px(22)) / max(1, count - 1))
        painter.setOpacity(1 if count else 0.25)
        for index in range(max(1, count)):
            paint.art.draw(painter, f"cards/back-{deck}", QRectF(card.translated(step * index, 0).toRect()))
        painter.setOpacity(1)
        number = area.adjusted(width + step * max(0, count - 1) + px(3), 0, 0, 0)
        paint.text(painter, number, str(count), paint.on_glass.text, 1.2, True, LEFT)

    def _paint_open_hand(self, painter: QPainter, area: QRectF, cards: Cards) -> None:
        step = min(area.height() / CARD_SHAPE + 1, area.width() / max(1, len(cards)))
        for index, card in enumerate(cards):
            height = (step - 1) * CARD_SHAPE
            tile = QRectF(area.left() + index * step, area.center().y() - height / 2, step - 1, height)
            self.paint.card_index(painter, tile, card)
