"""The fixed parts of the table, and where they lie."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.drops import Drop
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToPerk, ToSeat, target_of
from bldr_desktop.rules.bldr.cards import Card, Deck
from bldr_desktop.rules.bldr.moves import Draw, Move, Take
from bldr_desktop.views.bldr.actions import TableActions
from bldr_desktop.views.bldr.panels.home_panel import HomePanel
from bldr_desktop.views.bldr.panels.note_panel import NotePanel
from bldr_desktop.views.bldr.panels.payouts import Payouts
from bldr_desktop.views.bldr.panels.perk_slot import PerkSlot
from bldr_desktop.views.bldr.panels.prompt_bar import PromptBar
from bldr_desktop.views.bldr.panels.rival_panel import RivalPanel
from bldr_desktop.views.bldr.panels.seat_panel import SeatPanel
from bldr_desktop.views.bldr.panels.tracker_panel import TrackerPanel
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.exchange_floor import ExchangeFloor
from bldr_desktop.views.bldr.table.guide_arrow import GuideArrow
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.piles import DiscardPile, DrawPile
from bldr_desktop.views.bldr.table.tray import Tray


class Board:
    def __init__(
        self, model: TableModel, paint: TablePainter, commands: TableActions, table: QWidget
    ) -> None:
        self._model, self._paint, self._table = model, paint, table
        self.draw_piles = {deck: DrawPile(deck, model, paint, table) for deck in Deck}
        self.discards = {deck: DiscardPile(deck, model, paint, table) for deck in Deck}
        self.home = HomePanel(model, paint, table)
        self.rivals = [RivalPanel(model, paint, table) for _ in model.names[not model.has_open_hands :]]
        """The top row. With open hands every seat has its own place there, the near seat too."""
        self.floor = ExchangeFloor(model, paint, table)
        self.zones, self.payment, self.offers = self.floor.zones, self.floor.payment, self.floor.offers
        self.trays = {deck: Tray(deck, model, paint, table) for deck in Deck}
        self.payouts = Payouts(model, paint, table)
        self.tracker = TrackerPanel(model, paint, table)
        self.note = NotePanel(model, paint, table)
        self.arrow = GuideArrow(paint, table)
        self.prompt = PromptBar(model, paint, commands, table)  # over the arrow, which must hide no words
        self._is_dragging = False

    @property
    def piles(self) -> list[DrawPile | DiscardPile]:
        return [pile for deck in Deck for pile in (self.draw_piles[deck], self.discards[deck])]

    @property
    def seats(self) -> list[SeatPanel]:
        return [self.home, *self.rivals]

    @property
    def perks(self) -> list[PerkSlot]:
        return [slot for panel in self.seats for slot in panel.perks]

    @property
    def areas(self) -> list[DropArea]:
        pieces = [piece for panel in self.seats for piece in panel.pieces]
        return [
            self.payment,
            *self.perks,
            *pieces,
            *self.seats,
            *self.zones,
            *self.trays.values(),
            *self.piles,
        ]

    def panel_of(self, seat: int) -> SeatPanel:
        home = self._model.home
        if seat == home:
            return self.home
        return self.rivals[seat if self._model.has_open_hands else (seat - home - 1) % len(self._model.names)]

    def hand_rect(self, seat: int, deck: Deck) -> QRectF:
        """Where on the table a seat's hand lies."""
        if isinstance(panel := self.panel_of(seat), RivalPanel):
            return self.on_table(panel, panel.hand_rect(deck))
        return self.on_table(self.trays[deck], self.trays[deck].slots(1)[0])

    def perk_rect(self, seat: int, perk: str) -> QRectF:
        """Where on the table the badge of one of a seat's perks lies."""
        slot = next(slot for slot in self.panel_of(seat).perks if slot.target() == ToPerk(seat, perk))
        return self.on_table(slot, slot.badge_rect())

    def on_table(self, area: QWidget, rect: QRectF | None = None) -> QRectF:
        """A rectangle within `area`, or all of it, in the table's coordinates."""
        return (rect or QRectF(area.rect())).translated(QPointF(area.mapTo(self._table, QPoint())))

    def area_at(self, point: QPointF) -> DropArea | None:
        at = point.toPoint()
        for panel in self.seats:
            if panel.geometry().contains(at):
                return _first_at((*panel.perks, *panel.pieces), at - panel.pos()) or panel
        return _first_at((self.payment, *self.zones, *self.trays.values(), *self.piles), at)

    def aim(self, point: QPointF, card: Card) -> tuple[DropArea, Target] | None:
        if (area := self.area_at(point)) is None:
            return None
        at = area.mapFrom(self._table, point.toPoint())
        target = area.aim(at, card) if isinstance(area, SeatPanel) else area.target()
        return None if target is None else (area, target)

    def place_of(self, move: Move) -> QPointF | None:
        """Where on the table the cards of the near seat's move are dropped."""
        target = target_of(move, self._model.home, self.floor.free_zone.index)
        aimed = (
            area for area in self.areas if target is not None and area.isVisible() and area.target() == target
        )
        return next((self.on_table(area).center() for area in aimed), None)

    def arrange(self) -> None:
        geometry = self._paint.geometry
        for area, place in (
            (self.home, geometry.home),
            (self.prompt, geometry.prompt),
            (self.payouts, geometry.payouts),
            (self.tracker, geometry.tracker),
            (self.note, geometry.note),
            *zip(self.piles, geometry.pile_rects(), strict=True),
            *zip(self.rivals, geometry.seats(len(self.rivals)), strict=True),
        ):
            area.setGeometry(place)

    def refresh(self) -> None:
        model = self._model
        self.home.seat = model.home
        for place, panel in enumerate(self.rivals):
            panel.seat = place if model.has_open_hands else (model.home + 1 + place) % len(model.names)
        counts = [tray.count for tray in self.trays.values()]
        for tray, rect in zip(self.trays.values(), self._paint.geometry.hand_rects(*counts), strict=True):
            tray.setGeometry(rect)
        for area in (*self.seats, *self.trays.values(), *self.piles, self.prompt, self.payouts):
            area.refresh()
        self._refresh_stage()

    def mark(
        self, invited: list[Target], hovered: DropArea | None, drop: Drop | None, is_dragging: bool
    ) -> None:
        """Preview a drop; or ring where the held cards could go; or else ring what to click next."""
        if is_dragging != self._is_dragging:
            self._is_dragging = is_dragging
            self._refresh_stage()
        if drop is not None and drop.accepted and drop.judgement.text:
            invited = []
        elif not invited and not is_dragging:
            invited = self._next_targets()
        for area in self.areas:
            if area is self.payment:
                area.mark(False, drop if area is hovered else None)
            elif area is self.draw_piles[Deck.PLAYING]:
                area.mark(self._model.may(Draw()) and self._model.is_deciding, None)
            else:
                aimed_at = drop is not None and area.target() == drop.target
                area.mark(area.target() in invited, drop if aimed_at else None)
        for panel in self.seats:
            is_aimed_at = (
                drop is not None and isinstance(drop.target, ToSeat) and drop.target.seat == panel.seat
            )
            panel.preview_piece(drop if is_aimed_at else None)
        self.prompt.mark(False, drop)

    def _next_targets(self) -> list[Target]:
        model = self._model
        if (advised := model.guidance.advised_move) is not None:
            moves = [advised]
        else:
            moves = [move for move in model.view.legal_moves if isinstance(move, Take)]
        targets = (target_of(move, model.home, self.floor.free_zone.index) for move in moves if model.can_act)
        return [target for target in targets if target is not None]

    def _refresh_stage(self) -> None:
        """The zones take what the tracker, the note and the payouts leave of the stage."""
        geometry = self._paint.geometry
        self.tracker.refresh()
        self.note.refresh()
        filled = len(self.floor.filled)
        if filled > 1 or (self._is_dragging and not filled):
            self.note.hide()
        room = QRect(geometry.stage)
        if not self.tracker.isHidden():
            room.setLeft(geometry.tracker.right() + geometry.gap)
        if not self.note.isHidden() or geometry.payouts.intersects(room):
            room.setRight(geometry.note.left() - geometry.gap)
        self.floor.refresh(room)


def _first_at(areas: Iterable[DropArea], point: QPoint) -> DropArea | None:
    """`point` is in the coordinates of their parent."""
    return next((area for area in areas if area.geometry().contains(point) and area.isVisible()), None)
