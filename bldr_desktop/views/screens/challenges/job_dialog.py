"""One job of the city: its building, its twist, its rivals and its stars."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.career.progress import JobProgress
from bldr_desktop.model.words.games import game_name
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.storage.city import Lot
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.screens.challenges.briefing import GoalList, RivalList
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import plain_label


class JobDialog(Dialog):
    """Accepted to play the job."""

    def __init__(self, parent: QWidget, progress: JobProgress, lot: Lot, presentation: Presentation) -> None:
        super().__init__(parent)
        job = progress.job
        self.setWindowTitle(translated(job.name))
        twist = plain_label(translated(job.line), wrap=True)
        twist.setMinimumWidth(20 * self.fontMetrics().height())
        rivals = RivalList(job, presentation)
        goals = GoalList(job.game, job.goals, progress.earned, presentation)
        self.setAccessibleDescription(f"{twist.text()} {rivals.spoken} {goals.spoken}")
        title = QVBoxLayout()
        title.setSpacing(0)
        title.addWidget(plain_label(self.windowTitle(), "page title"))
        title.addWidget(plain_label(f"{translated(lot.district)}  ·  {game_name(job.game)}", "muted"))
        words = QVBoxLayout()
        words.setSpacing(GAP)
        words.addLayout(title)
        for part in (twist, rivals, goals):
            words.addWidget(part)
        row = QHBoxLayout()
        row.setSpacing(2 * GAP)
        row.addWidget(Picture(presentation, lot.art, 12))
        row.addLayout(words, 1)
        self.column.addLayout(row)
        if not progress.is_open:
            self.buttons.insertWidget(0, plain_label(self.tr("Win earlier jobs to open this one."), "muted"))
        self.add_button(self.tr("Close"), primary=not progress.is_open).clicked.connect(self.reject)
        if progress.is_open:
            play = self.add_button(self.tr("Play again") if progress.is_built else self.tr("Play"), True)
            play.clicked.connect(self.accept)
            play.setFocus()
