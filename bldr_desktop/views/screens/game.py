"""A game being played: its session, saved at every move, and its table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.words.games import game_name, game_title
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.screen import Screen, Services


class GameScreen(Screen):
    finished = Signal()

    shows_table = True
    table: TableView

    def __init__(self, match: Match, services: Services, resumed: bool = False) -> None:
        super().__init__(services.presentation)
        self.game_key = match.record.game
        autosave = self._autosave = services.autosave
        preferences = services.presentation.preferences
        self.session = Session(match, services.runner, preferences, lambda: autosave.busy, self)
        self.session.changed.connect(autosave.save)
        self.session.status_changed.connect(self.status_changed)
        self.session.finished.connect(self.finished, Qt.ConnectionType.QueuedConnection)
        autosave.idle.connect(self.session.bots.carry_on)
        if resumed:
            autosave.locks.play(match.record.id)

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
        self._autosave.close(self.session.record.id)

    def save(self) -> None:
        self._autosave.save(self.session.match)

    def undo(self) -> None:
        self.cancel_drag()
        if not self.session.undo_would_assist:
            self.session.undo()
            return
        from bldr_desktop.views.dialogs.question import QuestionDialog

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

    def _build(self) -> QWidget:
        self.table = ui_of(self.session.game.key).table(self.session, self.presentation)
        self._commands = self.table.commands()
        return self.table
