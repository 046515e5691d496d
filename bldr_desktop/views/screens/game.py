"""A game being played: its session, saved at every move, and its table."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.statistics import is_too_early
from bldr_desktop.match.match import Match
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.model.words.games import game_name, game_title
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.table_remarks import TableRemarks
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.screen import Screen, Services

if TYPE_CHECKING:
    from bldr_desktop.views.screens.table_remarks import TableRemarks


class GameScreen(Screen):
    finished = Signal()

    shows_table = True
    table: TableView

    def __init__(self, match: Match, services: Services, resumed: bool = False) -> None:
        super().__init__(services.presentation)
        self.game_key, self.game_setup = match.record.game, match.record.setup
        autosave = self._autosave = services.autosave
        self.session = self._new_session(match, services)
        self.session.resumed = self._has_greeted = resumed
        self.session.shown.connect(self._react)
        self.session.bots.replaced.connect(self._tell_of_replaced_bot)
        self._remarks: TableRemarks | None = None
        self.session.changed.connect(autosave.save)
        self.session.status_changed.connect(self.status_changed)
        self.session.finished.connect(self.finished, Qt.ConnectionType.QueuedConnection)
        autosave.idle.connect(self.session.bots.carry_on)

    def caption(self) -> str:
        record = self.session.match.record
        words = self.tr("{game}: {title} (assisted)") if record.assisted else self.tr("{game}: {title}")
        return words.format(game=game_name(record.game), title=game_title(record))

    def commands(self) -> list[QAction]:
        return self._commands

    def set_paused(self, paused: bool) -> None:
        if paused and not self.session.paused:
            self.cancel_drag()
        self.session.set_paused(paused)

    def cancel_drag(self) -> None:
        self.table.cancel_drag()

    def cover(self) -> None:
        self.session.conceal()

    def leave(self) -> None:
        self.set_paused(True)
        self.session.close()
        self.session.changed.disconnect(self._autosave.save)
        self._autosave.close()

    def save(self) -> None:
        self._autosave.save(self.session.match)

    def undo(self) -> None:
        self.cancel_drag()
        if not self.session.undo_would_assist:
            self.session.undo()
            return
        question = QuestionDialog(
            self,
            self.presentation,
            self.tr("Take it back?"),
            self.tr("You have seen what came next, so this game will count as assisted in the statistics."),
        )
        question.add_answer(self.tr("Keep playing"))
        question.add_answer(self.tr("Take it back"), self.session.undo, primary=True)
        question.open()

    def redo(self) -> None:
        self.cancel_drag()
        self.session.redo()

    def resign(self) -> None:
        if (seat := self.session.resigning_seat) is None:
            return
        name = single_line(self.session.players[seat].name)
        text = self.tr("The game will count as lost for {name}.").format(name=name)
        if seat == self.session.match.lone_human:
            text = self.tr("The game will count as lost.")
        if (
            is_too_early(self.session.match.resigned(seat, "normal").standing)
            and not self.session.record.challenge
        ):
            text = self.tr("The game has only just begun, so it will not count.")
        question = QuestionDialog(self, self.presentation, self.tr("Resign?"), text)
        question.add_answer(self.tr("Resign"), lambda: self.session.resign(seat))
        question.add_answer(self.tr("Keep playing"), primary=True)
        question.open()

    def _new_session(self, match: Match, services: Services) -> Session:
        autosave = services.autosave
        return Session(match, services.runner, self.presentation.preferences, lambda: autosave.busy, self)

    def _table_remarks(self) -> "TableRemarks":
        self._remarks = self._remarks or TableRemarks(self.session, self.table, self.presentation)
        return self._remarks

    def _react(self, frame: Frame) -> None:
        if frame.events or not self._has_greeted:
            self._has_greeted = True
            self._table_remarks().react()

    def _tell_of_replaced_bot(self, seat: int) -> None:
        text = self.tr("{name} has run into a fault. A simpler bot plays that seat from here.")
        self._table_remarks().notify(seat, text.format(name=single_line(self.session.players[seat].name)))

    def _build(self) -> QWidget:
        self._remarks = None
        self.table = ui_of(self.session.game.key).table(self.session, self.presentation)
        self._commands = self.table.commands()
        return self._framed_table()

    def _framed_table(self) -> QWidget:
        if self.session.record.challenge is None:
            return self.table
        from bldr_desktop.views.screens.challenges.goal_strip import under_goals

        return under_goals(self.table, self.session, self.presentation)
