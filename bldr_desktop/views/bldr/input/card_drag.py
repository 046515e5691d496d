"""The pointer on cards: hover, click, double click and drag."""

from PySide6.QtCore import QEvent, QObject, QPointF, QSizeF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from bldr_desktop.model.bldr import card_handling
from bldr_desktop.model.bldr.card_list import HandCard
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToHand
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.card_layer import CardLayer
from bldr_desktop.views.bldr.panels.seat_panel import Piece, SeatPanel
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import INDEX_SHARE
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.bldr.table.tray import Tray
from bldr_desktop.views.platform.sounds import Sound

_LEFT = Qt.MouseButton.LeftButton
_AIMING_ZOOM = 0.55


class CardDragHandler(QObject):
    """Filters every card button's events. Tilted cards overlap as rectangles, so it finds the card itself."""

    def __init__(
        self, model: TableModel, paint: TablePainter, board: Board, cards: CardLayer, table: QWidget
    ) -> None:
        super().__init__(table)
        self._model, self._paint, self._board, self._cards, self._table = model, paint, board, cards, table
        self._pressed: HandCard | None = None
        self._clicked: HandCard | None = None
        self._press_point = self._point = self._offset = QPointF()
        self._size = QSizeF()
        self._aim: tuple[DropArea, Target] | None = None

    def cancel_drag(self) -> None:
        """Carried cards slide back, and the button's release will do nothing."""
        carried, self._pressed = self._cards.carried, None
        self._cards.carried, self._aim = (), None
        if carried:
            self._cards.refresh()
            self.show_targets()

    def follow_model(self) -> None:
        """A bot's move need not end a drag, unless it took the very cards."""
        held = self._model.arrangement.everything
        if any(each not in held for each in (*self._cards.carried, self._pressed) if each):
            self._pressed, self._cards.carried, self._aim = None, (), None

    def show_targets(self) -> None:
        cards = self._cards.carried or self._model.arrangement.selection
        drops = self._model.drops
        area, drop = (self._aim[0], drops.resolve(cards, self._aim[1])) if self._aim else (None, None)
        self._board.mark(drops.destinations(cards) if cards else [], area, drop)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and isinstance(watched, QWidget):
            self._point = self._table.mapFromGlobal(event.globalPosition())
            self._handle(event)
            return True
        if event.type() == QEvent.Type.Leave and self._pressed is None:
            self._hover(None)
        elif isinstance(event, QHelpEvent):
            held = self._cards.card_at(self._table.mapFromGlobal(QPointF(event.globalPos())))
            if held is not None and isinstance(watched, QWidget):
                QToolTip.showText(event.globalPos(), self._cards.buttons[held].toolTip(), watched)
            return True
        return False

    def _handle(self, event: QMouseEvent) -> None:
        kind = event.type()
        if kind == QEvent.Type.MouseMove:
            self._move(bool(event.buttons() & _LEFT))
        elif event.button() != _LEFT:
            self.cancel_drag()
        elif kind == QEvent.Type.MouseButtonRelease:
            self._release()
        elif kind == QEvent.Type.MouseButtonDblClick and self._clicked in self._cards.buttons:
            assert self._clicked is not None
            held, self._clicked = self._clicked, None
            card_handling.send(self._model, held)
        else:
            self._press()

    def _press(self) -> None:
        held, self._clicked = self._cards.card_at(self._point), None
        if held is None:
            # A card in flight, or the margin of one, must not shield what lies beneath.
            if area := self._board.area_at(self._point):
                area.click()
        elif self._model.can_arrange:
            self._pressed, self._press_point = held, self._point

    def _hover(self, held: HandCard | None) -> None:
        if held is not self._cards.hovered:
            self._cards.hovered = held
            self._cards.refresh()

    def _move(self, button_down: bool) -> None:
        if not button_down:
            self.cancel_drag()
            self._hover(self._cards.card_at(self._point))
            return
        if self._pressed is None:
            return
        if not self._cards.carried:
            if (self._point - self._press_point).manhattanLength() < QApplication.startDragDistance():
                return
            self._pick_up(self._pressed)
        self._carry(self._pressed)

    def _pick_up(self, held: HandCard) -> None:
        arrangement = self._model.arrangement
        self._offset = self._cards.buttons[held].goal.centre - self._press_point
        self._size = self._cards.buttons[held].goal.size
        self._cards.carried = arrangement.with_selection(held) if held in arrangement.selection else [held]
        self._cards.hovered = None
        self._cards.refresh()
        self._board.prompt.clear_notice()
        self._paint.presentation.sounds.play(Sound.LIFT)
        self.show_targets()

    def _carry(self, held: HandCard) -> None:
        centre = self._point + self._offset
        aim = self._board.aim(self._point, held.card) or self._board.aim(centre, held.card)
        if aim is not None and isinstance(aim[0], Tray):
            aim = (self._board.trays[held.card.deck], ToHand(self._cards.row_at(held.card.deck, centre.x())))
        # A full-size card would hide the piece that it is aimed at.
        zoom = _AIMING_ZOOM if aim is not None and isinstance(aim[0], SeatPanel | Piece) else 1
        size, centre = self._size * zoom, self._point + self._offset * zoom
        carried = self._cards.carried
        for index, each in enumerate(carried):
            shift = (index - carried.index(held)) * size.width() * INDEX_SHARE
            self._cards.buttons[each].glide(
                Placement(centre.x() + shift, centre.y(), size.width(), size.height()), 0
            )
        if aim != self._aim:
            self._aim = aim
            self.show_targets()

    def _release(self) -> None:
        held = self._pressed
        if held is None:
            return
        if not self._cards.carried:
            self._pressed = None
            self._click(held)
            return
        self._carry(held)
        carried, aim = list(self._cards.carried), self._aim
        self._pressed, self._cards.carried, self._aim = None, (), None
        if aim is not None:
            card_handling.drop(self._model, carried, aim[1])
            self._paint.presentation.sounds.play(Sound.DROP)
        self._cards.refresh()
        self.show_targets()

    def _click(self, held: HandCard) -> None:
        """A card that lies in a zone stands for that zone, when others are selected."""
        arrangement = self._model.arrangement
        place = arrangement.place_of(held)
        holder = next(holder for holder in self._cards.holders if holder.card_list is place)
        elsewhere = arrangement.selection and not any(each in place.held for each in arrangement.selection)
        if elsewhere and not isinstance(holder, Tray):
            holder.click()
        else:
            self._clicked = held
            card_handling.toggle(self._model, held)
