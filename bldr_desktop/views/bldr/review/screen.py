"""The look back at a game: everyone's chances, how much was luck, and what could have gone better."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QStackedLayout, QVBoxLayout, QWidget

from bldr_desktop.bots.bldr.report import Report
from bldr_desktop.bots.bldr.review_call import report
from bldr_desktop.match.match import Match
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.words.formats import percent, single_line
from bldr_desktop.views.bldr.review.luck import LuckTable
from bldr_desktop.views.bldr.review.slips import SlipList
from bldr_desktop.views.game_ui import Review
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.chart import Line, LineChart, Marker
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import announce, plain_label


class ReviewScreen(Review):
    def __init__(self, match: Match, runner: BotRunner, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self._players = match.record.players
        self._names = [single_line(player.name) for player in self._players]
        self.report: Report | None = None
        self.status = plain_label(self.tr("The coach is going over the game…"), "heading")
        self.progress = QProgressBar()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._waiting_page())
        levels = tuple(player.bot for player in self._players)
        ticket = runner.ask(report, (match.states[0], match.moves, levels), self._show_report)
        self.destroyed.connect(lambda: ticket.cancel())

    def _waiting_page(self) -> QWidget:
        self.progress.setRange(0, 0)
        self.progress.setTextVisible(False)
        self.progress.setAccessibleName(self.status.text())
        self.progress.setFixedWidth(16 * self.fontMetrics().height())
        page = QWidget()
        column = QVBoxLayout(page)
        column.setSpacing(GAP)
        column.addStretch()
        for widget in (Picture(self._presentation, "scene/foreman", 8), self.status, self.progress):
            column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        return page

    def _show_report(self, found: Report | None) -> None:
        self.progress.setRange(0, 1)  # stops its timer
        self.progress.hide()
        if found is None:
            self.status.setText(self.tr("The coach cannot judge a game with such unusual prices or cards."))
            announce(self, self.status.text())
            return
        self.report = found
        self.chart = LineChart(self._presentation)
        self.chart.setAccessibleName(self.tr("Chance of winning"))
        self.chart.point_chosen.connect(self._open_point)
        verdict = self.tr("About {share} of this game was luck").format(share=percent(found.luck_share))
        luck = LuckTable(found, self._players, self._presentation)
        self.slips = SlipList(found, self._players, self._presentation)
        self.slips.moment_chosen.connect(self.moment_chosen)
        self.slips.seat_changed.connect(self._plot)

        story = QVBoxLayout()
        story.addWidget(_panel(plain_label(self.chart.accessibleName(), "heading"), self.chart), 1)
        story.addWidget(_panel(plain_label(verdict, "heading", wrap=True), luck))
        page = QWidget()
        row = QHBoxLayout(page)
        row.setSpacing(GAP)
        row.addLayout(story, 4)
        row.addWidget(_panel(self.slips), 3)
        self._plot()
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        self.setFocusProxy(self.chart)
        announce(self, verdict)

    def _plot(self) -> None:
        """The rings mark the slips of the seat whose list is showing."""
        assert self.report is not None
        points, seat, seats = self.report.points, self.slips.seat, len(self._names)
        steps = {point.turns_played: step for step, point in enumerate(points)}
        self._marked = {steps.get(slip.turns_played, 0): slip for slip in self.report.seats[seat].slips}
        label = self.tr("{name} had a better move").format(name=self._names[seat])

        def round_at(step: int) -> str:
            if step == len(points) - 1 and max(points[step].chances) == 1:
                return self.tr("The end")
            return self.tr("Round {number}").format(number=points[step].turns_played // seats + 1)

        lines = [Line(name, [point.chances[at] for point in points]) for at, name in enumerate(self._names)]
        self.chart.show_lines(lines, [Marker(step, seat, label) for step in self._marked], round_at)

    def _open_point(self, step: int) -> None:
        assert self.report is not None
        self.moment_chosen.emit((self._marked.get(step) or self.report.points[step]).moves_played)


def _panel(*widgets: QWidget) -> QFrame:
    panel = QFrame()
    panel.setProperty("role", "panel")
    column = QVBoxLayout(panel)
    column.setContentsMargins(GAP + 2, GAP, GAP + 2, GAP)
    column.setSpacing(GAP // 2)
    for widget in widgets:
        column.addWidget(widget)
    return panel
