"""Keeps one button for each of the near seat's cards, lying where the models say."""

from collections.abc import Sequence

from attrs import evolve
from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.card_list import HandCard, faces
from bldr_desktop.model.bldr.groups import Growth
from bldr_desktop.model.bldr.lifting import lifted
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.table.card_button import CardButton
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.payment_area import PaymentArea
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.bldr.table.tray import Tray
from bldr_desktop.views.bldr.table.zone import Zone
from bldr_desktop.views.style.theme import Timing

_FAN_DEGREES = 4


class CardLayer(QObject):
    added = Signal(object)

    def __init__(
        self, model: TableModel, paint: TablePainter, board: Board, ceiling: QWidget, table: QWidget
    ) -> None:
        """Cards at rest lie just under `ceiling`."""
        super().__init__(table)
        self._model, self._paint, self._board, self._ceiling, self._table = (
            model,
            paint,
            board,
            ceiling,
            table,
        )
        self.buttons: dict[HandCard, CardButton] = {}
        self.hovered: HandCard | None = None
        self.carried: Sequence[HandCard] = ()
        self.pointed: Cards = ()
        """The cards that the button under the pointer would play."""
        self._resting: dict[HandCard, Placement] = {}
        self._stacked: list[HandCard] = []

    @property
    def holders(self) -> list[Tray | Zone | PaymentArea]:
        return [*self._board.zones, self._board.payment, *self._board.trays.values()]

    def card_at(self, point: QPointF) -> HandCard | None:
        """Going by where cards rest, so that one that lifts does not slip from under the pointer."""
        for held, pose in reversed(self._resting.items()):
            if pose.contains(point) or self.buttons[held].goal.contains(point):
                return held
        return None

    def row_at(self, deck: Deck, x: float) -> int:
        """Where among the hand's other cards the carried ones would go."""
        others = [held for held in self._model.arrangement.hands[deck].held if held not in self.carried]
        return sum(self._resting[held].x < x for held in others)

    def remove_spent(self) -> list[tuple[HandCard, Placement]]:
        """Take away the cards that the player no longer holds; says where they lay."""
        self.pointed = ()
        kept = set(self._model.arrangement.everything)
        gone = [(held, button.pose) for held, button in self.buttons.items() if held not in kept]
        for held, _ in gone:
            button = self.buttons.pop(held)
            self._resting.pop(held, None)
            if button.hasFocus():
                self._table.setFocus()
            # Its name must leave the accessibility tree now, not when the event loop gets round to it.
            button.describe("")
            button.hide()
            button.deleteLater()
        return gone

    def fly_in(self, arrivals: Sequence[tuple[Card, Placement, int]], flight: int) -> None:
        """Each new card glides to the hand from where a show left it, after so many milliseconds."""
        self._resting = self._resting_poses()
        for card, origin, delay in arrivals:
            held = next((new for new in self._resting if new.card is card and new not in self.buttons), None)
            if held is not None:
                self._add(held, origin).glide(self._resting[held], flight, delay)

    def point_at(self, cards: Cards) -> None:
        if cards != self.pointed:
            self.pointed = cards
            self.refresh()

    def refresh(self, at_once: bool = False) -> None:
        model, px = self._model, self._paint.px
        self._resting = self._resting_poses()
        lit = self.lit()
        # All that a drag would lift rises under the pointer.
        rising = lifted(model, self.hovered, None) if self.hovered and self.hovered in self._resting else []
        growth = {held: group.growth for group in model.groups for held in group.held}
        for holder in self.holders:
            for held in holder.card_list.held:
                pose = self._resting[held]
                button = self.buttons.get(held) or self._add(held, pose)
                selected = held in model.arrangement.selection
                button.setChecked(selected)
                button.mark(held in lit, held in model.arrangement.fresh, growth.get(held, Growth.NONE))
                button.describe(self._name(held, holder), words.card_help(held.card, model.rules))
                button.is_carried = held in self.carried
                if button.is_carried:
                    continue
                lift = 14 if selected else 5 if held in rising else 2 if held in lit else 0
                goal = evolve(pose, y=pose.y - px(lift if isinstance(holder, Tray) else lift / 3))
                near = (goal.centre - button.pose.centre).manhattanLength() < px(20)
                timing = Timing.NUDGE if near else Timing.SLIDE
                button.glide(goal, 0 if at_once else self._paint.presentation.duration(timing))
        self._restack()

    def lit(self) -> list[HandCard]:
        """A hint's cards, wherever the pointer rests. Like cards are taken from the group that is meant."""
        model = self._model
        is_hinted = model.advice is not None and bool(model.advice.cards or model.advice.move)
        cards = model.guidance.advised_cards if is_hinted else self.pointed or model.guidance.advised_cards
        groups = (list(group.held) for group in model.groups)
        whole = next((group for group in groups if sorted(faces(group)) == sorted(cards)), None)
        return whole or model.arrangement.find(cards)

    def _resting_poses(self) -> dict[HandCard, Placement]:
        poses, grouped = {}, {held for group in self._model.groups for held in group.held}
        for holder in self.holders:
            row = holder.card_list.held
            for index, (held, slot) in enumerate(zip(row, holder.slots(len(row)), strict=True)):
                pose = Placement.of(self._board.on_table(holder, slot))
                if isinstance(holder, Tray) and held not in grouped:
                    side = (index - (len(row) - 1) / 2) / max(3, (len(row) - 1) / 2)
                    droop = self._paint.px(5) * (side**2 - 0.4)
                    pose = evolve(pose, y=pose.y + droop, angle=round(side * _FAN_DEGREES, 1))
                poses[held] = pose
        return poses

    def _name(self, held: HandCard, holder: Tray | Zone | PaymentArea) -> str:
        card = words.card_name(held.card)
        if isinstance(holder, Zone):
            return self.tr("{card}, in zone {number}").format(card=card, number=holder.index + 1)
        if isinstance(holder, PaymentArea):
            return self.tr("{card}, on piece {piece}").format(
                card=card, piece=self._model.arrangement.paying_for
            )
        return self.tr("{card}, new").format(card=card) if held in self._model.arrangement.fresh else card

    def _add(self, held: HandCard, pose: Placement) -> CardButton:
        button = self.buttons[held] = CardButton(held, pose, self._paint, self._table)
        button.show()
        self.added.emit(button)
        return button

    def _restack(self) -> None:
        order = [*(held for held in self._resting if held not in self.carried), *self.carried]
        if order != self._stacked:
            self._stacked = order
            for held in order:
                self.buttons[held].stackUnder(self._ceiling)
        for held in self.carried:
            self.buttons[held].raise_()
        if self.carried:
            self._stacked = []
