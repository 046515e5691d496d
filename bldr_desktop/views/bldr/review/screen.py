"""The look back at a game: everyone's chances, how much was luck, and what could have gone better."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QStackedLayout, QVBoxLayout, QWidget

from bldr_desktop.bots.bldr.report import Highlight, Report, Slip
from bldr_desktop.match.match import Match
from bldr_desktop.model.bldr import coach_words
from bldr_desktop.model.bldr.coach.moments import review_moments
from bldr_desktop.model.bldr.coach.story import ask_for_report, levels_of
from bldr_desktop.model.words.games import seat_names
from bldr_desktop.views.bldr.review.coached_replay import CoachedReplayScreen
from bldr_desktop.views.bldr.review.luck import LuckTable
from bldr_desktop.views.bldr.review.retry_screen import RetryScreen
from bldr_desktop.views.bldr.review.slips import SlipList
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.chart import Line, LineChart, Marker
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.portrait import seat_colours
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import announce, plain_label


class ReviewScreen(QWidget):
    def __init__(self, match: Match, services: Services) -> None:
        super().__init__()
        self._match, self._services, self._presentation = match, services, services.presentation
        self._names = seat_names(match)
        self.report: Report | None = None
        self.status = plain_label(self.tr("The coach is going over the game…"), "heading")
        self.progress = QProgressBar()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._waiting_page())
        request = ask_for_report(
            services.runner, match, levels_of(match, services.profiles), self._show_report
        )
        self.destroyed.connect(lambda: request.cancel())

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

    def _show_report(self, found: Report) -> None:
        self.progress.setRange(0, 1)  # stops its timer
        self.progress.hide()
        self.report = found
        self.chart = LineChart(self._presentation)
        self.chart.setAccessibleName(self.tr("Chance of winning"))
        self.chart.point_chosen.connect(self._open_point)
        verdict = coach_words.luck_text(found)
        luck = LuckTable(found, self._match, self._presentation)
        self.slips = SlipList(found, self._match, self._presentation)
        self.slips.moment_chosen.connect(self._watch)
        self.slips.retry_chosen.connect(self._try_again)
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
        set_first_focus(self, self.chart)
        announce(self, verdict)

    def _plot(self) -> None:
        """The rings mark the decisions of the seat whose list is showing."""
        assert self.report is not None
        points, seat = self.report.points, self.slips.seat
        found, steps = self.report.seats[seat], {point.turns_played: at for at, point in enumerate(points)}
        better = self.tr("{name} had a better move").format(name=self._names[seat])
        if seat == self._match.lone_human:
            better = self.tr("You had a better move")
        labelled: dict[int, tuple[Slip | Highlight, str]] = {}
        if found.best is not None:
            labelled[steps[found.best.turns_played]] = found.best, coach_words.gain_text(found.best)
        labelled |= {steps[slip.turns_played]: (slip, better) for slip in found.slips}
        self._marked = {step: made.moves_played for step, (made, _) in labelled.items()}

        def round_at(step: int) -> str:
            if step == len(points) - 1:
                return self.tr("The end")
            return coach_words.round_text(points[step].turns_played, len(self._names))

        colours = seat_colours(self._match.record.players)
        lines = [
            Line(name, [point.chances[at] for point in points], colours[at])
            for at, name in enumerate(self._names)
        ]
        self.chart.show_lines(
            lines, [Marker(step, seat, label) for step, (_, label) in labelled.items()], round_at
        )

    def _open_point(self, step: int) -> None:
        assert self.report is not None
        self._watch(self._marked.get(step, self.report.points[step].moves_played))

    def _watch(self, position: int) -> None:
        """Through the eyes of the seat whose list is showing."""
        assert self.report is not None
        found = self.report.seats[self.slips.seat]
        for slip in found.slips:
            if slip.moves_played == position:
                self.slips.reveal(slip)
        moments = review_moments(found, self._names)
        screen = CoachedReplayScreen(self._match, self.slips.seat, position, self._services, moments)
        self._services.navigation.visit(screen)

    def _try_again(self, first: Slip) -> None:
        assert self.report is not None
        slips = self.report.seats[self.slips.seat].slips
        screen = RetryScreen(self._match, sorted(slips, key=lambda slip: slip != first), self._services)
        screen.answered.connect(self.slips.reveal)
        self._services.navigation.visit(screen)


def _panel(*widgets: QWidget) -> QFrame:
    panel = QFrame()
    panel.setProperty("role", "panel")
    column = QVBoxLayout(panel)
    column.setContentsMargins(GAP + 2, GAP, GAP + 2, GAP)
    column.setSpacing(GAP // 2)
    for widget in widgets:
        column.addWidget(widget)
    return panel
