"""Playing by keyboard: Tab goes from one part of the table to the next, and the arrows within it."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from bldr_desktop.model.bldr import card_handling
from bldr_desktop.model.bldr.card_list import CardListModel, HandCard
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import ToDiscard, ToHand, ToZone
from bldr_desktop.views.bldr.actions import TableActions
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.card_layer import CardLayer
from bldr_desktop.views.bldr.panels.question_panel import QuestionPanel
from bldr_desktop.views.bldr.table.card_button import CardButton
from bldr_desktop.views.platform.keys import is_shifted, plain_key

Key = Qt.Key
_COMMANDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class KeyboardHandler:
    def __init__(
        self,
        model: TableModel,
        board: Board,
        cards: CardLayer,
        question: QuestionPanel,
        actions: TableActions,
    ) -> None:
        self._model, self._board, self._cards, self._question = model, board, cards, question
        self._actions = actions

    def groups(self) -> list[list[QWidget]]:
        board, question = self._board, self._question
        hands = [
            self._buttons(tray.card_list) or [tray]
            for tray in board.trays.values()
            if question.question is None or not question.question.hides_table
        ]
        if question.question is not None:
            near: list[Sequence[QWidget]] = [
                [question],
                question.cards,
                *([button] for button in question.buttons),
                *hands,
            ]
        else:
            payment = board.payment
            near = [
                *hands,
                board.offers,
                *([zone, *self._buttons(zone.card_list), zone.confirm] for zone in board.zones),
                [payment, *self._buttons(payment.card_list), payment.confirm, payment.cancel],
            ]
        groups: list[Sequence[QWidget]] = [
            *near,
            [*board.home.pay_buttons.values(), *board.home.pieces, board.home],
            board.home.perks,
            board.prompt.buttons,
            board.piles,
            *([panel, *panel.pieces, *panel.perks] for panel in board.rivals),
            [board.payouts, board.tracker],
            [board.note],
        ]
        usable = ([each for each in group if each.isVisible() and each.isEnabled()] for group in groups)
        return [group for group in usable if group]

    def tab(self, forward: bool, wrap: bool = True) -> bool:
        groups = self.groups()
        found = self._find(groups)
        index = (0 if forward else -1) if found is None else found[0] + (1 if forward else -1)
        if not groups or (found is not None and not wrap and not 0 <= index < len(groups)):
            return False
        groups[index % len(groups)][0].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key meant something."""
        key, focus = plain_key(event), QApplication.focusWidget()
        held = focus.held if isinstance(focus, CardButton) else None
        if key in (Key.Key_Left, Key.Key_Right):
            step = 1 if key == Key.Key_Right else -1
            if held is not None and is_shifted(event):
                self._shift(held, step)
            else:
                self._step(step)
        elif key in (Key.Key_Up, Key.Key_Down):
            self.tab(forward=key == Key.Key_Down)
        elif event.isAutoRepeat() or event.modifiers() & _COMMANDS:
            return False
        elif 0 <= key - Key.Key_1 < len(self._board.zones) and (cards := self._chosen(held)):
            card_handling.drop(self._model, cards, ToZone(key - Key.Key_1))
        elif key == Key.Key_P:
            self._next_perk()
        elif key in (Key.Key_Delete, Key.Key_Backspace) and (cards := self._chosen(held)):
            card_handling.drop(self._model, cards, ToDiscard(cards[0].card.deck))
        else:
            return self._actions.press(key)
        return True

    def _next_perk(self) -> None:
        """Selects the focused card, and goes to the next perk that can be used. Space then uses it."""
        focus, slots = QApplication.focusWidget(), [slot for slot in self._board.home.perks if slot.cards]
        if not slots:
            self._model.explain(QCoreApplication.translate("Bldr", "You have no perk to use just now."))
            return
        if isinstance(focus, CardButton) and not self._model.arrangement.selection:
            card_handling.toggle(self._model, focus.held)
        after = slots.index(focus) + 1 if focus in slots else 0
        slots[after % len(slots)].setFocus(Qt.FocusReason.TabFocusReason)

    def _buttons(self, model: CardListModel) -> list[QWidget]:
        return [self._cards.buttons[held] for held in model.held if held in self._cards.buttons]

    def _chosen(self, focused: HandCard | None) -> list[HandCard]:
        return list(self._model.arrangement.selection) or ([focused] if focused else [])

    def _find(self, groups: list[list[QWidget]]) -> tuple[int, int] | None:
        focus = QApplication.focusWidget()
        return next(
            ((index, group.index(focus)) for index, group in enumerate(groups) if focus in group), None
        )

    def _step(self, step: int) -> None:
        """Along the group, and on into the next."""
        row = [each for group in self.groups() for each in group]
        focus = QApplication.focusWidget()
        index = row.index(focus) + step if focus in row else 0
        if row:
            row[index % len(row)].setFocus(Qt.FocusReason.TabFocusReason)

    def _shift(self, held: HandCard, step: int) -> None:
        hand = self._model.arrangement.hands[held.card.deck].held
        if held in hand:
            card_handling.drop(self._model, [held], ToHand(max(0, hand.index(held) + step)))
