"""The tutorial: a lesson on the real table."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout

from bldr_desktop.model.bldr.lesson import Lesson
from bldr_desktop.model.bldr.prompts import Choice, TableQuestion
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.views.bldr.table_view import BldrTable
from bldr_desktop.views.game_ui import Activity
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation


class BldrTutorial(Activity):
    def __init__(self, runner: BotRunner, presentation: Presentation) -> None:
        super().__init__()
        self._sounds = presentation.sounds
        self.lesson = Lesson(runner, presentation.preferences, self)
        self.table = BldrTable(self.lesson, presentation, assists=False, is_lesson=True)
        self.table.model.objection = self.lesson.objection
        leave = QAction(self.tr("Leave tutorial"), self)
        leave.triggered.connect(self.finished)
        self.table.board.prompt.replace_hint(leave, "close")
        self.lesson.frame_ready.connect(self._instruct)
        self.lesson.finished.connect(self._congratulate)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.table)
        self.setFocusProxy(self.table)
        self._instruct()

    def set_paused(self, paused: bool) -> None:
        self.cancel_drag()
        self.lesson.set_paused(paused)

    def cancel_drag(self) -> None:
        self.table.cancel_drag()

    def _instruct(self) -> None:
        self.table.model.advise(self.lesson.advice)

    def _congratulate(self) -> None:
        self._sounds.play(Sound.WIN)
        text = self.tr("Longer sets and runs pay more, so it can be wise to save your cards.")
        done = Choice(self.tr("Finish"), self.finished.emit)
        self.table.model.ask(TableQuestion("scene/trophy", self.tr("Well built!"), text, (done,)))
