"""The fixed parts of the table, and where they lie."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.drops import Drop
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToDiscard, ToSeat
from bldr_desktop.rules.bldr.cards import Card, Deck
from bldr_desktop.rules.bldr.moves import Buy, Discard, Draw, Move, Rob, Take, Wreck
from bldr_desktop.views.bldr.actions import TableActions
from bldr_desktop.views.bldr.panels.home_panel import HomePanel
from bldr_desktop.views.bldr.panels.note_panel import NotePanel
from bldr_desktop.views.bldr.panels.payouts import Payouts
from bldr_desktop.views.bldr.panels.prompt_bar import PromptBar
from bldr_desktop.views.bldr.panels.rival_panel import RivalPanel
from bldr_desktop.views.bldr.panels.seat_panel import SeatPanel
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton
from bldr_desktop.views.bldr.table.geometry import columns
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.piles import DiscardPile, DrawPile
from bldr_desktop.views.bldr.table.tray import Tray
from bldr_desktop.views.bldr.table.zone import Zone

if TYPE_CHECKING:
    from bldr_desktop.views.bldr.panels.log_view import LogView


class Board:
    def __init__(
        self, model: TableModel, paint: TablePainter, commands: TableActions, table: QWidget
    ) -> None:
        self._model, self._paint, self._table = model, paint, table
        self.prompt = PromptBar(model, paint, commands, table)
        self.draw_piles = {deck: DrawPile(deck, model, paint, table) for deck in Deck}
        self.discards = {deck: DiscardPile(deck, model, paint, table) for deck in Deck}
        self.home = HomePanel(model, paint, table)
        self.rivals = [RivalPanel(model, paint, table) for _ in model.names[1:]]
        self.zones = [Zone(index, model, paint, table) for index in range(len(model.arrangement.zones))]
        self.trays = {deck: Tray(deck, model, paint, table) for deck in Deck}
        self.payouts = Payouts(model, paint, table)
        self.open_log = TableButton(table)
        self.open_log.setAccessibleName(commands.log.text())
        self.open_log.setToolTip(f"{commands.log.text()} ({commands.log.shortcut().toString()})")
        self.open_log.clicked.connect(commands.log.trigger)
        self.note = NotePanel(model, paint, table)
        self.log: LogView | None = None
        self.tracker: DropArea | None = None

    @property
    def piles(self) -> list[DrawPile | DiscardPile]:
        return [pile for deck in Deck for pile in (self.draw_piles[deck], self.discards[deck])]

    @property
    def seats(self) -> list[SeatPanel]:
        return [self.home, *self.rivals]

    @property
    def areas(self) -> list[DropArea]:
        """Nested areas come before their parents, for hit testing."""
        pieces = [piece for panel in self.seats for piece in panel.pieces]
        return [self.home.payment, *pieces, *self.seats, *self.zones, *self.trays.values(), *self.piles]

    def panel_of(self, seat: int) -> SeatPanel:
        return self.seats[(seat - self._model.home) % len(self.seats)]

    def on_table(self, area: QWidget, rect: QRectF | None = None) -> QRectF:
        """A rectangle within `area`, or all of it, in the table's coordinates."""
        return (rect or QRectF(area.rect())).translated(QPointF(area.mapTo(self._table, QPoint())))

    def area_at(self, point: QPointF) -> DropArea | None:
        return next(
            (area for area in self.areas if area.isVisible() and self.on_table(area).contains(point)), None
        )

    def aim(self, point: QPointF, card: Card) -> tuple[DropArea, Target] | None:
        if (area := self.area_at(point)) is None:
            return None
        at = area.mapFrom(self._table, point.toPoint())
        target = area.aim(at, card) if isinstance(area, SeatPanel) else area.target()
        return None if target is None else (area, target)

    def arrange(self) -> None:
        geometry = self._paint.geometry
        for pile, rect in zip(self.piles, columns(QRectF(geometry.piles), len(self.piles), 0), strict=True):
            pile.setGeometry(rect.toRect())
        for area, place in (
            (self.home, geometry.home),
            (self.prompt, geometry.prompt),
            (self.payouts, geometry.payouts),
            *zip(self.rivals, geometry.seats(len(self.rivals)), strict=True),
            *zip(self.zones, geometry.zone_rects(len(self.zones)), strict=True),
        ):
            area.setGeometry(place)
        if self.log is not None:
            self.log.restyle()

    def add_log(self) -> None:
        """Qt's list views are slow to load, so the log follows a moment after the table's first paint."""
        from bldr_desktop.views.bldr.panels.log_view import LogView

        self.log = LogView(self._model.narrator.log, self._paint, self._table)
        self.log.stackUnder(self.payouts)
        self._refresh_side()

    def refresh(self) -> None:
        for offset, panel in enumerate(self.seats):
            panel.seat = (self._model.home + offset) % len(self.seats)
        counts = [tray.count for tray in self.trays.values()]
        for tray, rect in zip(self.trays.values(), self._paint.geometry.hand_rects(*counts), strict=True):
            tray.setGeometry(rect)
        for area in (*self.seats, *self.zones, *self.trays.values(), *self.piles, self.prompt, self.payouts):
            area.refresh()
        self._refresh_side()

    def mark(self, invited: list[Target], hovered: DropArea | None, drop: Drop | None) -> None:
        """Preview a drop; or ring where the held cards could go; or else ring what to click next."""
        if drop is not None and drop.accepted and drop.judgement.text:
            invited = []
        elif not invited and hovered is None:
            invited = self._next_targets()
        for area in self.areas:
            if area is self.home.payment:
                area.mark(False, drop if area is hovered else None)
            elif area is self.draw_piles[Deck.PLAYING]:
                area.mark(self._model.may(Draw()) and self._model.is_deciding, None)
            else:
                aimed_at = drop is not None and area.target() == drop.target
                area.mark(area.target() in invited, drop if aimed_at else None)
        self.prompt.mark(False, drop)

    def _next_targets(self) -> list[Target]:
        model = self._model
        if model.advice is not None and model.advice.move is not None:
            moves = [model.advice.move]
        else:
            moves = [move for move in model.view.legal_moves if isinstance(move, Take)]
        return [target for move in moves if model.source.can_act and (target := self._target_of(move))]

    def _target_of(self, move: Move) -> Target | None:
        match move:
            case Take(piece) | Buy(piece):
                return ToSeat(self._model.home, piece)
            case Rob(target):
                return ToSeat(target)
            case Wreck(target, piece):
                return ToSeat(target, piece)
            case Discard(card):
                return ToDiscard(card.deck)
        return None

    def _refresh_side(self) -> None:
        """The tracker takes the payouts' place and a little more, while there is a hand to track for."""
        geometry, px, side = self._paint.geometry, self._paint.px, self._paint.geometry.side
        wanted = self._paint.presentation.preferences.current.show_tracker
        tracking = wanted and self._model.view.seat is not None
        if tracking and self.tracker is None:
            from bldr_desktop.views.bldr.panels.tracker_panel import TrackerPanel

            self.tracker = TrackerPanel(self._model, self._paint, self._table)
            self.tracker.stackUnder(self.payouts)
        self.payouts.setVisible(not tracking)
        if self.tracker is not None:
            self.tracker.setVisible(tracking)
            if not tracking:
                self.tracker.describe("")  # hidden widgets stay in the accessibility tree
            else:
                self.tracker.setGeometry(geometry.payouts.adjusted(0, 0, 0, px(38)))
                self.tracker.refresh()
                side = side.adjusted(0, px(38), 0, 0)
        self.note.setGeometry(side)
        self.note.refresh()
        corner = QRect(side.right() - px(30), side.top() + px(4), px(27), px(26))
        self._paint.place_icon_button(self.open_log, "search", corner)
        self.open_log.setVisible(self.note.isHidden())
        if self.log is not None:
            self.log.setGeometry(side)
            self.log.setVisible(self.note.isHidden())
