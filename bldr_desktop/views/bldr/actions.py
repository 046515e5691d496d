"""The table's menu entries, each with its key."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.table_model import Advice, TableModel
from bldr_desktop.model.play.bot_runner import Request
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.moves import Draw, End
from bldr_desktop.rules.bldr.state import Phase


class TableActions(QObject):
    def __init__(self, model: TableModel, preferences: Preferences, table: QWidget) -> None:
        super().__init__(table)
        self._model, self._preferences, self._table = model, preferences, table
        self._asked: Request | None = None
        self.all: list[QAction] = []
        self.draw = self._add(words.move_text(Draw(), ()), "D", self._draw)
        self.exchange = self._add(self.tr("Exchange"), "X", self._exchange)
        self.buy = self._add(self.tr("Buy"), "B", model.buy)
        self.end = self._add(words.move_text(End(), ()), "E", self._end)
        self.sort = self._add(self.tr("Sort my cards"), "S", model.sort)
        self.hint = self._add(self.tr("Hint"), "H", self._ask_coach)
        self.skip = self._add(self.tr("Skip the bots’ moves"), "N", self._skip)
        self.tracker = self._add(self.tr("Card tracker"), "T", self._toggle_tracker)
        self.tracker.setCheckable(True)
        model.frame_taken.connect(self._forget_hint)

    def refresh(self) -> None:
        model = self._model
        playing = model.source.can_act and model.view.phase is Phase.PLAY
        bot_moves = (
            model.view.winner is None and model.source.players[model.view.to_move].played_by is not None
        )
        self.draw.setEnabled(model.may(Draw()))
        self.exchange.setEnabled(model.can_arrange and any(zone.held for zone in model.arrangement.zones))
        self.buy.setEnabled(model.arrangement.paying_for is not None)
        self.end.setEnabled(playing)
        self.sort.setEnabled(model.can_arrange)
        self.hint.setEnabled(model.source.can_act and bool(model.view.legal_moves) and model.advice is None)
        self.skip.setEnabled(model.source.is_live and bot_moves)
        self.tracker.setChecked(self._preferences.current.show_tracker)

    def _add(self, text: str, key: str, act: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(key))
        action.setAutoRepeat(False)
        action.triggered.connect(act)
        self._table.addAction(action)
        self.all.append(action)
        return action

    def _draw(self) -> None:
        self._model.play(Draw())

    def _end(self) -> None:
        self._model.play(End())

    def _skip(self) -> None:
        self._model.source.hurry()

    def _exchange(self) -> None:
        model = self._model
        laid = [index for index, zone in enumerate(model.arrangement.zones) if zone.held]
        model.exchange(max(laid, key=lambda index: model.zone_judgement(index).is_complete))

    def _toggle_tracker(self) -> None:
        self._preferences.change(show_tracker=not self._preferences.current.show_tracker)

    def _ask_coach(self) -> None:
        from bldr_desktop.bots.bldr.hint import Hint, hint
        from bldr_desktop.model.bldr.coach_words import hint_text

        model = self._model
        if not isinstance(model.source, Session):
            return

        def tell(advised: Hint) -> None:
            model.advise(Advice(hint_text(advised, model.names), advised.cards, advised.move))

        self._forget_hint()
        self._asked = model.source.runner.ask(hint, (model.view,), tell)

    def _forget_hint(self) -> None:
        if self._asked is not None:
            self._asked.cancel()
