"""What the near seat's panel and the rivals' have in common."""

from itertools import zip_longest

from PySide6.QtCore import QPoint, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.drops import Drop
from bldr_desktop.model.bldr.seats import SeatSummary
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToSeat
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rules.bldr.cards import PIECES, Card
from bldr_desktop.rules.bldr.moves import Buy
from bldr_desktop.views.bldr.panels.perk_slot import PerkSlot
from bldr_desktop.views.bldr.panels.site_preview import SitePreview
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
        if self.panel.seat == self.model.you:
            name = (
                self.tr("Your piece {piece}, built")
                if built
                else self.tr("Your piece {piece}, costs {price}")
            )
        elif built:
            name = self.tr("Piece {piece} of {name}, built")
        else:
            name = self.tr("Piece {piece} of {name}, costs {price}")
        name = name.format(
            piece=self.piece, name=self.panel.row.player.name, price=words.money_text(self.price)
        )
        self.describe(name, name)
        super().refresh()


class SeatPanel(DropArea):
    def __init__(
        self, model: TableModel, paint: TablePainter, parent: QWidget, piece_kind: type[Piece]
    ) -> None:
        super().__init__(model, paint, parent)
        self.seat = 0
        self.expressions: dict[int, Expression] = {}
        """By seat, since a panel may pass from one seat to another."""
        self._shows: object = None
        self.site_preview = SitePreview(model, paint, self)
        self.pieces = [piece_kind(piece, self) for piece in PIECES]
        most = max(map(len, model.view.setup.perks), default=0)
        self.perks = [PerkSlot(model, paint, self) for _ in range(most)]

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
        raise NotImplementedError

    def name_rect(self) -> QRectF:
        """Room for the name and the subtitle."""
        raise NotImplementedError

    def site_rect(self) -> QRectF:
        raise NotImplementedError

    def perk_rects(self) -> list[QRectF]:
        """A square for each of the seat's perks."""
        raise NotImplementedError

    def place_pieces(self) -> None:
        raise NotImplementedError

    def target(self) -> Target:
        return ToSeat(self.seat)

    def aim(self, at: QPoint, card: Card) -> Target:
        """The piece drawn at that height of the picture, among those that the card could be meant for."""
        holds, square = self.row.holds, site_square(self.site_rect())
        pieces = holds.built if card is Card.BALL else holds.unbuilt
        if (
            not pieces
            or not square.contains(at)
            or (card is not Card.BALL and self.model.arrangement.paying_for)
        ):
            return ToSeat(self.seat)
        piece = min(pieces, key=lambda piece: abs(self.piece_height(piece) - at.y()))
        affordable = {move.piece for move in self.model.view.legal_moves if isinstance(move, Buy)}
        # Money that is let go on the picture buys what it can, if it cannot buy that very piece.
        is_missed = card is not Card.BALL and affordable and piece not in affordable
        return ToSeat(self.seat, None if is_missed else piece)

    def piece_height(self, piece: int) -> float:
        """Pieces are bands of the picture, the first at the bottom."""
        square = site_square(self.site_rect())
        return square.bottom() - square.height() * (0.09 + 0.215 * (piece - 0.5))

    def preview_piece(self, drop: Drop | None) -> None:
        """`drop` is what the cards that hover over this seat would do."""
        if drop != self.site_preview.preview:
            self.site_preview.show_drop(drop, self.row, self.site_rect().toRect())

    def state(self) -> object:
        return self.row, self.subtitle(), self._expression()

    def refresh(self) -> None:
        shows = (self.appearance(), [part.state() for part in (*self.pieces, *self.perks)])
        if shows == self._shows:
            return
        self._shows = shows
        self.place_pieces()
        self.describe(self.summary(), self.summary())
        for piece in self.pieces:
            piece.refresh()
        for slot, place in zip(self.perks, self.perk_rects(), strict=False):
            slot.setGeometry(place.toRect())
        for slot, held in zip_longest(self.perks, self.row.perks):
            slot.show_perk(self.seat, held)
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, theme, row = self.paint, self.paint.on_glass, self.row
        paint.glass(painter, rect, theme.highlight if row.has_turn else None, 3)
        paint_site(painter, paint.art, self.site_rect(), row.structure, self.standing)
        portrait = self.portrait_rect()
        paint_portrait(painter, portrait, row.player, row.seat, paint.presentation, self._expression())
        name = self.name_rect()
        if subtitle := self.subtitle():
            paint.text(
                painter, name.adjusted(0, name.height() * 0.56, 0, 0), subtitle, theme.muted, 0.85, align=LEFT
            )
            name.setHeight(name.height() * 0.66)
        paint.name(painter, name, row.name, theme.highlight if row.has_turn else theme.text, 1.25)
        if row.has_turn:
            flag = QRectF(
                portrait.bottomRight(), portrait.size().boundedTo(QSizeF(paint.px(52), paint.px(52))) * -0.38
            ).normalized()
            paint.plate(painter, flag, theme.highlight, theme.on_highlight, 1.5)
            inset = flag.width() * 0.2
            paint.art.draw(
                painter, "icons/play", flag.adjusted(inset, inset, -inset, -inset), theme.on_highlight
            )

    def _expression(self) -> Expression:
        return self.expressions.get(self.seat, Expression.CALM)
