"""The pointer on cards: hover, click, double click and drag."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from bldr_desktop.model.bldr import card_handling
from bldr_desktop.model.bldr.card_list import HandCard
from bldr_desktop.model.bldr.lifting import lifted
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToDiscard, ToHand, ToPerk
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.card_layer import CardLayer
from bldr_desktop.views.bldr.panels.perk_slot import PerkSlot
from bldr_desktop.views.bldr.panels.seat_panel import Piece, SeatPanel
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.placement import Placement, fan
from bldr_desktop.views.bldr.table.tray import Tray
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.theme import Timing

_LEFT = Qt.MouseButton.LeftButton
_LIFTED_ZOOM = 1.06
_AIMING_ZOOM = 0.6


class CardDragHandler(QObject):
    """Filters every card button's events. Tilted cards overlap as rectangles, so it finds the card itself."""

    followed = Signal()
    """The table's marks are up to date with the model and the drag."""

    def __init__(
        self, model: TableModel, paint: TablePainter, board: Board, cards: CardLayer, table: QWidget
    ) -> None:
        super().__init__(table)
        self._model, self._paint, self._board, self._cards, self._table = model, paint, board, cards, table
        self._pressed: HandCard | None = None
        self._clicked: HandCard | None = None
        self._press_point = self._point = QPointF()
        self._grip = Placement(0, 0, 0, 0)
        """Where the pressed card lay."""
        self._was_aiming = self._has_left_hand = False
        self._invited: list[Target] = []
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
        """Call whenever the model has changed."""
        self._invited = self._destinations()
        self._show_aim()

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

    def _destinations(self) -> list[Target]:
        selection, drops = self._model.arrangement.selection, self._model.drops
        if not self._cards.carried or self._pressed is None:
            return drops.destinations(selection) if selection else []
        # A perk and the discards take the one card under the pointer, without those that it lifts.
        alone = [] if selection else drops.destinations([self._pressed])
        together = drops.destinations(lifted(self._model, self._pressed, None))
        return [*together, *(target for target in alone if isinstance(target, ToPerk | ToDiscard))]

    def _show_aim(self) -> None:
        carried, aim = self._cards.carried, self._aim
        drop = self._model.drags.resolve(carried, aim[1]) if aim else None
        self._board.mark(self._invited, aim[0] if aim else None, drop, bool(carried))
        self.followed.emit()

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
        self._grip = self._cards.buttons[held].goal
        self._cards.hovered, self._has_left_hand = None, False
        self._board.prompt.clear_notice()
        self._paint.presentation.sounds.play(Sound.LIFT)

    def _carry(self, held: HandCard) -> None:
        aim = self._aim_of(held)
        carried = self._cards.carried
        if (is_new := not carried) or aim != self._aim:
            carried = lifted(self._model, held, aim[1] if aim else None)
        is_aiming = aim is not None and isinstance(aim[0], SeatPanel | Piece | PerkSlot)
        is_regrouped, is_resized = carried != self._cards.carried, is_aiming != self._was_aiming
        if is_regrouped:
            self._cards.carried = carried
            self._cards.refresh()
        self._was_aiming = is_aiming
        poses = self._beside_pointer(len(carried)) if is_aiming else self._under_pointer(carried, held)
        gathering = self._paint.presentation.duration(Timing.NUDGE)
        for each, pose in zip(carried, poses, strict=True):
            if is_regrouped or is_resized:
                self._cards.buttons[each].glide(pose, gathering)
            else:
                self._cards.buttons[each].follow(pose)
        if aim != self._aim or is_regrouped:
            self._aim = aim
            if is_new:
                self._invited = self._destinations()
            self._show_aim()

    def _under_pointer(self, carried: Sequence[HandCard], held: HandCard) -> list[Placement]:
        centre = self._point + (self._grip.centre - self._press_point) * _LIFTED_ZOOM
        return fan(
            centre,
            self._grip.size * _LIFTED_ZOOM,
            len(carried),
            carried.index(held) if held in carried else 0,
        )

    def _beside_pointer(self, count: int) -> list[Placement]:
        """Small, and towards the middle of the table, so that they hide nothing that they are aimed at."""
        size, is_left = self._grip.size * _AIMING_ZOOM, self._point.x() < self._table.width() / 2
        centre = self._point + QPointF(size.width() * (0.9 if is_left else -0.9), 0)
        return fan(centre, size, count, 0 if is_left else count - 1)

    def _aim_of(self, held: HandCard) -> tuple[DropArea, Target] | None:
        """Cards that have been out of the hand and come back go where they were."""
        centre, deck = self._point + self._grip.centre - self._press_point, held.card.deck
        aim = self._board.aim(self._point, held.card) or self._board.aim(centre, held.card)
        if aim is None or not isinstance(aim[0], Tray):
            self._has_left_hand |= aim is not None
            return aim
        if self._has_left_hand and held in self._model.arrangement.hands[deck].held:
            return None
        return self._board.trays[deck], ToHand(self._cards.row_at(deck, centre.x()))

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
            card_handling.drop(self._model, carried, aim[1], dragged=True)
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
