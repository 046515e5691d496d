"""The tutorial: a lesson on the real table."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout

from bldr_desktop.model.block_rush.lesson import Lesson
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.rules.block_rush.state import Phase
from bldr_desktop.views.block_rush.table.table_view import RushTable
from bldr_desktop.views.game_ui import Activity
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation


class RushTutorial(Activity):
    def __init__(self, runner: BotRunner, presentation: Presentation) -> None:
        super().__init__()
        self._sounds = presentation.sounds
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        self.passed = False
        self.lesson = Lesson(runner, presentation.preferences)
        self.table = RushTable(self.lesson, presentation, self.lesson.advice)
        self.table.controller.teaching = True
        self.lesson.setParent(self.table)
        board, line = self.table.board, self.fontMetrics().height()
        foreman = QLabel()
        size = QSize(line, line) * 3.6
        foreman.setPixmap(presentation.art.pixmap("scene/foreman", size, self.devicePixelRatio()))
        board.prompt_row.insertWidget(0, foreman)
        board.prompt_lines = 3
        board.prompt.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.table.hide_counters()
        self.leave = QPushButton(self.tr("Leave tutorial"))
        self.leave.clicked.connect(self.finished)
        board.prompt_row.addWidget(self.leave)
        column.addWidget(self.table)
        self.setFocusProxy(self.table)
        self.table.controller.changed.connect(self._follow)

    def set_paused(self, paused: bool) -> None:
        self.lesson.set_paused(paused)

    def cancel_drag(self) -> None:
        self.table.cancel_drag()

    def _follow(self) -> None:
        controller = self.table.controller
        if controller.shown.last_turn is None or controller.shown.view.phase is not Phase.ROLL:
            return
        if not self.passed:
            self.passed = True
            self._sounds.play(Sound.WIN)
            self.table.board.sign.pressed.disconnect()
            self.table.board.sign.pressed.connect(self.finished)
        text = self.tr("In a real game everyone has four turns, and the most points wins.")
        self.table.board.show_sign(self.tr("Well built!"), text, self.tr("Finish"))
