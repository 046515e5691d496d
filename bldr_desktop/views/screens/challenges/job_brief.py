"""One job's brief, laid over the map: its building, twist, changed rules, rivals and stars."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.model.words.games import game_name
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.views.screens.challenges.briefing import GoalList, RivalList, RuleList
from bldr_desktop.views.screens.challenges.lot_button import LotButton
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, Picture
from bldr_desktop.views.widgets.tab_order import tab_in_reading_order
from bldr_desktop.views.widgets.text import plain_label

_WIDTH_LINES = 26


class JobBrief(QFrame):
    play_chosen = Signal()
    closed = Signal()

    def __init__(self, town: QWidget, lot: LotButton, presentation: Presentation) -> None:
        super().__init__(town)
        self.lot, self._town = lot, town
        progress, job = lot.progress, lot.progress.job
        self.setProperty("role", "board")
        self.setAccessibleName(translated(job.name))
        twist = plain_label(translated(job.line), wrap=True)
        rules, rivals = RuleList(job), RivalList(job, presentation)
        goals = GoalList(job.game, job.goals, progress.earned, presentation)
        title = QVBoxLayout()
        title.setSpacing(0)
        title.addStretch()
        title.addWidget(plain_label(self.accessibleName(), "page title"))
        title.addWidget(plain_label(f"{translated(lot.lot.district)}  ·  {game_name(job.game)}", "muted"))
        title.addSpacing(GAP // 2)
        title.addWidget(twist)
        title.addStretch()
        top = QHBoxLayout()
        top.setSpacing(GAP)
        top.addWidget(Picture(presentation, lot.lot.art, 6.5, 4))
        top.addLayout(title, 1)
        close = Button(presentation, self.tr("Close"), self.closed.emit)
        buttons = QHBoxLayout()
        self.first = close
        if progress.is_open:
            verb = self.tr("Play again") if progress.is_built else self.tr("Play")
            self.first = Button(presentation, verb, self.play_chosen.emit, "play", "primary")
            buttons.addWidget(self.first, 1)
        else:
            buttons.addWidget(plain_label(self.tr("Win earlier jobs to open this one."), "muted", True), 1)
        buttons.addWidget(close)
        spoken = (self.accessibleName(), twist.text(), rules.spoken, rivals.spoken, goals.spoken)
        self.first.setAccessibleDescription("\n".join(spoken))
        column = QVBoxLayout(self)
        column.setContentsMargins(GAP + 6, GAP, GAP + 6, GAP + 4)
        column.setSpacing(GAP)
        column.addLayout(top)
        for part in (rivals, rules, goals):
            column.addWidget(part)
        column.addLayout(buttons)
        tab_in_reading_order(column)

    def place(self) -> None:
        """Beside its lot, on the side with more room."""
        room, lot = self._town.rect().adjusted(GAP, 0, -GAP, 0), self.lot.geometry()
        width = min(_WIDTH_LINES * self.fontMetrics().height(), room.width())
        height = min(self.heightForWidth(width), room.height())
        left = lot.right() + GAP if lot.center().x() < room.center().x() else lot.left() - GAP - width
        left = max(room.left(), min(left, room.right() - width))
        top = max(room.top(), min(lot.center().y() - height // 2, room.bottom() - height))
        self.setGeometry(left, top, width, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: object) -> None:
        """A click on the brief must not reach the map, which would close it."""
