"""What the near seat's panel and the rivals' have in common."""

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.seats import SeatSummary
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToSeat
from bldr_desktop.rules.bldr.cards import PIECES, Card
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter, paint_site, site_square
from bldr_desktop.views.widgets.portrait import paint_portrait


class Piece(DropArea):
    def __init__(self, piece: int, panel: "SeatPanel") -> None:
        super().__init__(panel.model, panel.paint, panel)
        self.piece = piece
        self.panel = panel

    @property
    def is_built(self) -> bool:
        return self.piece in self.panel.standing

    @property
    def price(self) -> int:
        return self.panel.row.prices[self.piece - 1]

    def target(self) -> Target:
        return ToSeat(self.panel.seat, self.piece)

    def state(self) -> object:
        return self.panel.seat, self.is_built

    def refresh(self) -> None:
        built = self.piece in self.panel.row.holds.built
        name = (
            self.tr("Piece {piece} of {name}, built")
            if built
            else self.tr("Piece {piece} of {name}, costs {price}")
        )
        name = name.format(
            piece=self.piece, name=self.panel.row.player.name, price=words.money_text(self.price)
        )
        self.describe(name, name)
        super().refresh()


class SeatPanel(DropArea):
    header_height = 33

    def __init__(
        self, model: TableModel, paint: TablePainter, parent: QWidget, piece_kind: type[Piece]
    ) -> None:
        super().__init__(model, paint, parent)
        self.seat = 0
        self._shows: object = None
        self.pieces = [piece_kind(piece, self) for piece in PIECES]

    @property
    def row(self) -> SeatSummary:
        return self.model.seats[self.seat]

    @property
    def standing(self) -> tuple[int, ...]:
        return self.row.holds.built

    def subtitle(self) -> str:
        """The line under the name."""
        raise NotImplementedError

    def summary(self) -> str:
        return str(self.row)

    def portrait_rect(self) -> QRectF:
        px = self.paint.px
        return QRectF(px(6), px(3), px(self.header_height - 5), px(self.header_height - 5))

    def site_rect(self) -> QRectF:
        raise NotImplementedError

    def place_pieces(self) -> None:
        raise NotImplementedError

    def target(self) -> Target:
        return ToSeat(self.seat)

    def aim(self, at: QPoint, card: Card) -> Target:
        """The piece drawn at that height of the picture, among those that the card could be meant for."""
        holds = self.row.holds
        pieces = (
            holds.built if card is Card.BALL else () if self.model.arrangement.paying_for else holds.unbuilt
        )
        if not pieces or not self.site_rect().contains(at):
            return ToSeat(self.seat)
        return ToSeat(self.seat, min(pieces, key=lambda piece: abs(self.piece_height(piece) - at.y())))

    def piece_height(self, piece: int) -> float:
        """Pieces are bands of the picture, the first at the bottom."""
        square = site_square(self.site_rect())
        return square.bottom() - square.height() * (0.09 + 0.215 * (piece - 0.5))

    def state(self) -> object:
        return self.row, self.subtitle()

    def refresh(self) -> None:
        shows = (self.appearance(), [piece.state() for piece in self.pieces])
        if shows == self._shows:
            return
        self._shows = shows
        self.place_pieces()
        self.describe(self.summary(), self.summary())
        for piece in self.pieces:
            piece.refresh()
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, theme, row = self.paint, self.paint.px, self.paint.theme, self.row
        paint.plate(
            painter,
            rect,
            theme.panel,
            theme.highlight if row.has_turn else theme.line,
            3 if row.has_turn else 1.5,
        )
        header = QRectF(0, 0, rect.width(), px(self.header_height))
        ink = theme.on_highlight if row.has_turn else theme.text
        if row.has_turn:
            paint.plate(painter, header, theme.highlight, None)
            painter.fillRect(header.adjusted(px(1), header.height() / 2, -px(1), 0), theme.highlight)
            side = px(14)
            flag = QRectF(header.right() - side - px(8), header.center().y() - side / 2, side, side)
            paint.art.draw(painter, "icons/play", flag, ink)
        paint_portrait(painter, self.portrait_rect(), row.player, row.seat, paint.presentation)
        name = header.adjusted(self.portrait_rect().right() + px(5), 0, -px(24), 0)
        if subtitle := self.subtitle():
            below = name.adjusted(0, name.height() * 0.52, 0, 0)
            paint.text(painter, below, subtitle, ink if row.has_turn else theme.muted, 0.85, align=LEFT)
            name.setHeight(name.height() * 0.66)
        paint.name(painter, name, row.player.name, ink, 1.1)
        paint_site(painter, paint.art, self.site_rect(), row.structure, self.standing)
