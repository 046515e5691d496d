"""The table's menu entries, each with its key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from bldr_desktop.bots.bldr.hint import Hint, hint
from bldr_desktop.career.challenge import SEASON, label
from bldr_desktop.model.bldr import card_handling, prompts, words
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.coach_words import hint_text
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.table_state import Advice
from bldr_desktop.model.play.bot_runner import Request
from bldr_desktop.model.play.session import Session
from bldr_desktop.rules.bldr.moves import Draw, End
from bldr_desktop.rules.bldr.state import Phase

translate = QCoreApplication.translate

EXCHANGE_KEYS = "XCV"


class TableActions(QObject):
    log_wanted = Signal()

    def __init__(self, model: TableModel, table: QWidget) -> None:
        super().__init__(table)
        self._model, self._table = model, table
        self._asked: Request | None = None
        self.all: list[QAction] = []
        self.draw = self._add(words.draw_text(model.rules), "D", partial(model.play, Draw()))
        labels = (self.tr("Exchange"), self.tr("Second exchange"), self.tr("Third exchange"))
        self.exchanges = [
            self._add(label, key, partial(self._exchange, order))
            for order, (label, key) in enumerate(zip(labels, EXCHANGE_KEYS, strict=True))
        ]
        self.buy = self._add(self.tr("Buy"), "B", partial(card_handling.buy, model))
        self.end = self._add(words.move_text(End(), ()), "E", model.end_turn)
        self.hold = self._add(self.tr("Hold"), "W", partial(model.end_turn, hold=True))
        self.hold.setToolTip(translate("Bldr", "Hold: pass my turns until something is worth a look"))
        self.sort = self._add(self.tr("Sort my cards"), "S", partial(card_handling.sort, model))
        self.hint = self._add(self.tr("Hint"), "H", self._want_hint)
        self.hint.setToolTip(self.tr("Hint. The game then counts as assisted"))
        self.accept = self._add(self.tr("Follow the hint"), "A", self._accept)
        self.skip = self._add(self.tr("Skip the bots’ moves"), "N", model.autopilot.hurry)
        self.tracker = self._add(self.tr("Card tracker"), "T", model.toggle_tracker)
        self.tracker.setCheckable(True)
        self.log = self._add(self.tr("Whole log"), "L", self.log_wanted.emit)
        model.frame_taken.connect(self._forget_hint)

    def refresh(self) -> None:
        model = self._model
        view, source = model.view, model.source
        has_hint = model.assists and model.advice is not None and model.advice.move is not None
        self.draw.setText(words.draw_text(model.rules))
        self.draw.setEnabled(model.is_deciding and view.phase is Phase.DRAW)
        ready = card_handling.ready_exchanges(model) if model.can_arrange else []
        for order, action in enumerate(self.exchanges):
            action.setEnabled(order < len(ready))
        self.buy.setEnabled(model.arrangement.paying_for is not None or bool(model.guidance.purchases))
        self.end.setEnabled(source.can_act and view.phase is Phase.PLAY)
        self.hold.setEnabled(model.may_play and model.may(End()) and model.is_on(Assist.HOLD))
        self.sort.setEnabled(model.can_arrange)
        self.hint.setEnabled(model.assists and model.is_deciding and bool(view.legal_moves) and not has_hint)
        self.accept.setText(self.tr("Build and win") if model.guidance.win else self.tr("Follow the hint"))
        self.accept.setEnabled(bool(model.guidance.win) or has_hint)
        bot_moves = source.players[view.to_move].played_by is not None or not (
            model.is_deciding or model.is_showing
        )
        is_shared = view.seat is None and source.players[view.to_move].played_by is None
        self.skip.setEnabled(
            model.assists
            and view.winner is None
            and not source.record.stopped
            and bot_moves
            and not is_shared
        )
        self.tracker.setEnabled(view.seat is not None)
        self.tracker.setChecked(model.shows_tracker)

    def press(self, key: Qt.Key) -> bool:
        """Qt matches no shortcut under a layout without Latin letters, so the table passes such keys here."""
        action = next((action for action in self.all if action.shortcut() == QKeySequence(key)), None)
        if action is not None:
            action.trigger()
        return action is not None

    def _add(self, text: str, key: str, act: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(key))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: act())  # without the `checked` argument
        self._table.addAction(action)
        self.all.append(action)
        return action

    def _exchange(self, order: int) -> None:
        card_handling.exchange(self._model, card_handling.ready_exchanges(self._model)[order])

    def _accept(self) -> None:
        model = self._model
        if model.guidance.win:
            model.play_win()
        elif model.advice is not None and model.advice.move is not None:
            model.play(model.advice.move)

    def _want_hint(self) -> None:
        model = self._model
        record = model.source.record
        if record.challenge is None or record.assisted:
            self._ask_coach()
        else:
            in_season = label(record.challenge, "kind") == SEASON
            model.ask(prompts.hint_question(in_season, model.deselect, self._ask_coach))

    def _ask_coach(self) -> None:
        model = self._model
        assert isinstance(model.source, Session)

        def tell(advised: Hint) -> None:
            model.source.mark_assisted()
            model.advise(Advice(hint_text(advised, model.names), advised.cards, advised.move))

        model.deselect()
        self._forget_hint()
        request = self._asked = model.source.runner.ask(hint, (model.view,), tell)
        model.destroyed.connect(lambda: request.cancel())

    def _forget_hint(self) -> None:
        if self._asked is not None:
            self._asked.cancel()
