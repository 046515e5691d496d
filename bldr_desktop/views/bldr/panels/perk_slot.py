"""One of a seat's perks. An active one takes a card that is dropped on it."""

from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QEnterEvent, QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.bots.bldr.hand_values import moves_of
from bldr_desktop.model.bldr.perk_words import perk_name
from bldr_desktop.model.bldr.seats import HeldPerk
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import ToPerk
from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.rules.bldr.moves import Use
from bldr_desktop.views.bldr.perk_badge import HALO, paint_perk
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.painter import TablePainter


class PerkSlot(DropArea):
    pointed = Signal(object)
    """Carries the slot when the pointer enters it, and `None` when it leaves."""

    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.seat = 0
        self.held: HeldPerk | None = None

    @property
    def cards(self) -> Cards:
        """Those in the hand that it would take now."""
        if self.seat != self.model.view.seat or not self.model.may_play:
            return ()
        uses = (
            use
            for use in moves_of(self.model.view, Use)
            if ToPerk(self.model.home, use.perk) == self.target()
        )
        return tuple(dict.fromkeys(use.card for use in uses))

    def show_perk(self, seat: int, held: HeldPerk | None) -> None:
        self.seat, self.held = seat, held
        self.setVisible(held is not None)
        name = "" if held is None else perk_name(held.perk)
        self.describe(name, f"{name}: {held}" if name else "")
        self.refresh()

    def badge_rect(self) -> QRectF:
        margin = round(self.width() * HALO / 2)
        return QRectF(self.rect().adjusted(margin, margin, -margin, -margin))

    def target(self) -> ToPerk | None:
        return None if self.held is None else ToPerk(self.seat, self.held.perk.id)

    def idle_text(self) -> str:
        return self.accessibleDescription()

    def state(self) -> object:
        return self.held, bool(self.cards)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if (held := self.held) is not None:
            if self.cards:
                self.paint.plate(painter, rect, self.paint.on_glass.good, None)
            count = held.uses_left or 0
            paint_perk(
                painter,
                self.badge_rect(),
                held.perk.id,
                self.paint.presentation,
                spent=held.is_spent,
                count=count,
            )
