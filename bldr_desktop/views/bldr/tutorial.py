"""The tutorial: a lesson on the real table."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout

from bldr_desktop.model.bldr.lesson import Lesson
from bldr_desktop.model.bldr.prompts import Choice, Question
from bldr_desktop.model.thinker import Thinker
from bldr_desktop.views.bldr.table import BldrTable
from bldr_desktop.views.front import Activity
from bldr_desktop.views.presentation import Presentation
from bldr_desktop.views.sounds import Sound


class BldrTutorial(Activity):
    def __init__(self, thinker: Thinker, presentation: Presentation) -> None:
        super().__init__()
        self._sounds = presentation.sounds
        self.lesson = Lesson(thinker, presentation.preferences, self)
        self.table = BldrTable(self.lesson, presentation)
        self.table.desk.objection = self.lesson.objection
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
        self.let_go()
        self.lesson.set_paused(paused)

    def let_go(self) -> None:
        self.table.let_go()

    def _instruct(self) -> None:
        self.table.desk.advise(self.lesson.advice)

    def _congratulate(self) -> None:
        self._sounds.play(Sound.WIN)
        text = self.tr("Longer sets and runs pay more, so it can be wise to save your cards.")
        done = Choice(self.tr("Finish"), self.finished.emit)
        self.table.desk.ask(Question("scene/trophy", self.tr("Well built!"), text, (done,)))
