"""The fixed parts of the table, and where they lie."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.drops import Drop
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToDiscard, ToSeat
from bldr_desktop.rules.bldr.cards import Card, Deck
from bldr_desktop.rules.bldr.moves import Buy, Discard, Draw, Move, Rob, Take, Wreck
from bldr_desktop.views.bldr.input.actions import TableActions
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import columns
from bldr_desktop.views.bldr.table.home_panel import HomePanel
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.payouts import Payouts
from bldr_desktop.views.bldr.table.piles import DiscardPile, DrawPile
from bldr_desktop.views.bldr.table.prompt_bar import PromptBar
from bldr_desktop.views.bldr.table.rival_panel import RivalPanel
from bldr_desktop.views.bldr.table.seat_panel import SeatPanel
from bldr_desktop.views.bldr.table.tray import Tray
from bldr_desktop.views.bldr.table.zone import Zone

if TYPE_CHECKING:
    from bldr_desktop.views.bldr.table.log_view import LogView


class Board:
    def __init__(self, desk: TableModel, look: TablePainter, commands: TableActions, table: QWidget) -> None:
        self._desk, self._look, self._table = desk, look, table
        self.prompt = PromptBar(desk, look, commands, table)
        self.draw_piles = {deck: DrawPile(deck, desk, look, table) for deck in Deck}
        self.discards = {deck: DiscardPile(deck, desk, look, table) for deck in Deck}
        self.home = HomePanel(desk, look, table)
        self.rivals = [RivalPanel(desk, look, table) for _ in desk.names[1:]]
        self.zones = [Zone(index, desk, look, table) for index in range(len(desk.spread.zones))]
        self.trays = {deck: Tray(deck, desk, look, table) for deck in Deck}
        self.payouts = Payouts(desk, look, table)
        self.log: LogView | None = None
        self.tracker: DropArea | None = None
        self.catch_up()

    @property
    def piles(self) -> list[DrawPile | DiscardPile]:
        return [pile for deck in Deck for pile in (self.draw_piles[deck], self.discards[deck])]

    @property
    def seats(self) -> list[SeatPanel]:
        return [self.home, *self.rivals]

    @property
    def spots(self) -> list[DropArea]:
        """Those that lie within another come first."""
        pieces = [piece for panel in self.seats for piece in panel.pieces]
        return [self.home.till, *pieces, *self.seats, *self.zones, *self.trays.values(), *self.piles]

    def panel_of(self, seat: int) -> SeatPanel:
        return self.seats[(seat - self._desk.home) % len(self.seats)]

    def on_table(self, spot: QWidget, rect: QRectF | None = None) -> QRectF:
        """A spot's own rectangle, or the whole spot, in the table's coordinates."""
        return (rect or QRectF(spot.rect())).translated(QPointF(spot.mapTo(self._table, QPoint())))

    def spot_at(self, point: QPointF) -> DropArea | None:
        return next(
            (spot for spot in self.spots if spot.isVisible() and self.on_table(spot).contains(point)), None
        )

    def aim(self, point: QPointF, card: Card) -> tuple[DropArea, Target] | None:
        if (spot := self.spot_at(point)) is None:
            return None
        at = spot.mapFrom(self._table, point.toPoint())
        target = spot.aim(at, card) if isinstance(spot, SeatPanel) else spot.target()
        return None if target is None else (spot, target)

    def arrange(self) -> None:
        plan = self._look.plan
        for pile, rect in zip(self.piles, columns(QRectF(plan.piles), len(self.piles), 0), strict=True):
            pile.setGeometry(rect.toRect())
        for spot, place in (
            (self.home, plan.home),
            (self.prompt, plan.prompt),
            (self.payouts, plan.payouts),
            *zip(self.rivals, plan.seats(len(self.rivals)), strict=True),
            *zip(self.zones, plan.zone_rects(len(self.zones)), strict=True),
        ):
            spot.setGeometry(place)
        if self.log is not None:
            self.log.restyle()

    def add_log(self) -> None:
        """Qt's list views are slow to load, so the log follows a moment after the table's first paint."""
        from bldr_desktop.views.bldr.table.log_view import LogView

        self.log = LogView(self._desk.log, self._look, self._table)
        self.log.stackUnder(self.payouts)
        self.log.restyle()
        self._refresh_news()
        self.log.show()

    def refresh(self) -> None:
        for offset, panel in enumerate(self.seats):
            panel.seat = (self._desk.home + offset) % len(self.seats)
        counts = [tray.count for tray in self.trays.values()]
        for tray, rect in zip(self.trays.values(), self._look.plan.hand_rects(*counts), strict=True):
            tray.setGeometry(rect)
        for spot in (*self.seats, *self.zones, *self.trays.values(), *self.piles, self.prompt, self.payouts):
            spot.refresh()
        self._refresh_news()

    def catch_up(self) -> None:
        """Everything in flight has landed."""
        for pile in self.discards.values():
            pile.catch_up()
        for panel in self.seats:
            if panel.arriving is not None:
                panel.arriving = None
                panel.refresh()

    def mark(self, invited: list[Target], hovered: DropArea | None, drop: Drop | None) -> None:
        """Preview a drop; or ring where the held cards could go; or else ring what to click next."""
        if drop is not None and drop.accepted and drop.judgement.text:
            invited = []
        elif not invited and hovered is None:
            invited = self._next_targets()
        for spot in self.spots:
            if spot is self.home.till:
                spot.mark(False, drop if spot is hovered else None)
            elif spot is self.draw_piles[Deck.PLAYING]:
                spot.mark(self._desk.may(Draw()), None)
            else:
                aimed_at = drop is not None and spot.target() == drop.target
                spot.mark(spot.target() in invited, drop if aimed_at else None)
        self.prompt.mark(False, drop)

    def _next_targets(self) -> list[Target]:
        desk = self._desk
        if desk.advice is not None and desk.advice.move is not None:
            moves = [desk.advice.move]
        else:
            moves = [move for move in desk.view.legal_moves if isinstance(move, Take)]
        return [target for move in moves if desk.source.can_act and (target := self._target_of(move))]

    def _target_of(self, move: Move) -> Target | None:
        match move:
            case Take(piece) | Buy(piece):
                return ToSeat(self._desk.home, piece)
            case Rob(target):
                return ToSeat(target)
            case Wreck(target, piece):
                return ToSeat(target, piece)
            case Discard(card):
                return ToDiscard(card.deck)
        return None

    def _refresh_news(self) -> None:
        """The tracker takes the top of the log's place, while there is a hand to track for."""
        plan, news = self._look.plan, self._look.plan.news
        tracking = (
            self._look.presentation.preferences.current.show_tracker and self._desk.view.seat is not None
        )
        if tracking and self.tracker is None:
            from bldr_desktop.views.bldr.table.tracker_panel import TrackerPanel

            self.tracker = TrackerPanel(self._desk, self._look, self._table)
            self.tracker.stackUnder(self.payouts)
        if self.tracker is not None:
            self.tracker.setVisible(tracking)
            if not tracking:
                self.tracker.describe("")  # hidden widgets stay in the accessibility tree
            else:
                height = max(self._look.px(116), round(news.height() * 0.55))
                self.tracker.setGeometry(news.adjusted(0, 0, 0, height - news.height()))
                self.tracker.refresh()
                news = news.adjusted(0, height + plan.gap // 2, 0, 0)
        if self.log is not None:
            self.log.setGeometry(news)
