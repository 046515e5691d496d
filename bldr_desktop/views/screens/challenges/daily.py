"""The daily deal: the chosen day's game, and beside it the streak and a calendar of results."""

from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.daily import DailyDeal, DayStatus
from bldr_desktop.career.progress import goals_earned
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.day_watch import DayWatch, today
from bldr_desktop.model.words.formats import language_locale, long_day
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.registry import GAMES
from bldr_desktop.views.screens.challenges.briefing import GoalList, RivalList, RuleList
from bldr_desktop.views.screens.challenges.deal_scene import DealScene
from bldr_desktop.views.screens.challenges.launch import daily_calendar, play_daily
from bldr_desktop.views.screens.challenges.month_view import MonthView, to_date, to_qdate
from bldr_desktop.views.screens.challenges.par_label import ParLabel, has_par
from bldr_desktop.views.screens.challenges.sharing import CodeDialog, ShareButton
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.style.zoom import zoom_gaps
from bldr_desktop.views.widgets.controls import Button, Picture, panel
from bldr_desktop.views.widgets.game_tabs import game_tabs
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Services, delete_later
from bldr_desktop.views.widgets.tab_order import set_first_focus, tab_in_reading_order
from bldr_desktop.views.widgets.text import announce, plain_label


def enter_code(parent: QWidget, services: Services) -> None:
    def show_day(shared: DailyDeal) -> None:
        services.navigation.visit(DailyPage(services, shared.game, shared.day))

    dialog = CodeDialog(parent, services)
    dialog.day_chosen.connect(show_day)
    dialog.open()


class DailyPage(Page):
    def __init__(self, services: Services, game: str, day: date | None = None) -> None:
        """A friend whose clock is ahead may send a `day` that is still to come here."""
        super().__init__(services.presentation)
        self._services = services
        self._today = today()
        self._day = day or self._today
        self._calendar = daily_calendar(services, game)
        self._last_day = max(self._day, self._today)
        DayWatch(self).changed.connect(self._turn_day)

    def caption(self) -> str:
        return self.tr("Daily deal")

    def _build_body(self) -> QWidget:
        self._tabs = game_tabs(list(GAMES), self._calendar.game, self._change_game)
        self._header.addWidget(self._tabs, alignment=Qt.AlignmentFlag.AlignVCenter)
        code = partial(enter_code, self, self._services)
        self._header.addWidget(Button(self.presentation, self.tr("Enter a code"), code, "import"))
        self._body = QWidget()
        self._row = QHBoxLayout(self._body)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(GAP + 4)
        self._card = self._day_card()
        self._row.addWidget(self._card, 5)
        self._row.addLayout(self._month(), 3)
        return self._body

    def _month(self) -> QVBoxLayout:
        month = self.month = MonthView(self._calendar, self._today, self._last_day, self.presentation)
        month.setSelectedDate(to_qdate(self._day))
        month.selectionChanged.connect(self._change_day)
        month.currentPageChanged.connect(self._name_month)
        month.activated.connect(self._play)
        self._month_name = plain_label(role="heading")
        self._streak, self._best = plain_label(role="page title"), plain_label(role="muted")
        row = QHBoxLayout()
        self._turners = []
        for step, icon, name in (
            (-1, "previous", self.tr("Month before")),
            (1, "next", self.tr("Month after")),
        ):
            button = Button(self.presentation, "", partial(self._turn_month, step))
            button.show_only_icon(icon, name)
            self._turners.append(button)
            row.addWidget(button)
        row.addWidget(self._month_name, 1)
        self._name_month()
        self._count_streak()
        counts = QVBoxLayout()
        counts.setSpacing(0)
        counts.addWidget(self._streak)
        counts.addWidget(self._best)
        streak = QHBoxLayout()
        streak.setSpacing(GAP)
        streak.addWidget(Picture(self.presentation, "emblems/daily", 3.4))
        streak.addLayout(counts, 1)
        column = QVBoxLayout()
        column.setSpacing(GAP)
        column.addLayout(streak)
        column.addLayout(row)
        column.addWidget(month, 1)
        return column

    def _day_card(self) -> QWidget:
        day, plan, status = self._day, self._calendar.deal(self._day), self._calendar.status(self._day)
        result, card = self._calendar.result(day), panel("runner-up")
        column = QVBoxLayout(card)
        column.setContentsMargins(GAP + 4, GAP, GAP + 4, GAP + 4)
        column.setSpacing(GAP)
        rivals = RivalList(plan, self.presentation, with_faces=False)
        goals = GoalList(plan.game, plan.goals, goals_earned(result) if result else (), self.presentation)
        news, rules = self._news(status), RuleList(plan)
        column.addWidget(plain_label(long_day(day), "page title", wrap=True))
        faces = {DayStatus.WON: Expression.SAD, DayStatus.LOST: Expression.HAPPY}
        column.addWidget(DealScene(plan, faces.get(status, Expression.SLY), self.presentation), 1)
        against = QVBoxLayout()
        against.setSpacing(GAP // 2)
        against.addWidget(rivals)
        against.addWidget(rules)
        terms = QHBoxLayout()
        terms.setSpacing(2 * GAP)
        terms.addLayout(against, 1)
        terms.addWidget(goals, alignment=Qt.AlignmentFlag.AlignTop)
        column.addLayout(terms)
        if has_par(plan.game):
            won_in = result.standing.round if result and SEAT in result.standing.winners else None
            column.addWidget(ParLabel(self._calendar, day, won_in, self._services.runner))
        column.addWidget(plain_label(news, "good" if status is DayStatus.WON else None, wrap=True))
        verbs = {DayStatus.NEW: self.tr("Play"), DayStatus.BEGUN: self.tr("Continue")}
        role = "primary" if status in verbs else None
        self.play = Button(
            self.presentation, verbs.get(status, self.tr("Play again")), self._play, "play", role
        )
        self.play.setAccessibleDescription(
            ". ".join([long_day(day), rules.spoken, rivals.spoken, goals.spoken, news])
        )
        row = QHBoxLayout()
        row.addWidget(self.play)
        if result is not None:
            row.addWidget(ShareButton(self.presentation, lambda: ChallengeWords().shared_day(result, day)))
        column.addLayout(row)
        set_first_focus(self._body, self.play)
        return card

    def _news(self, status: DayStatus) -> str:
        if (result := self._calendar.result(self._day)) is not None:
            return self.tr("First try: {outcome}").format(outcome=ChallengeWords().outcome(result))
        if status is DayStatus.ABANDONED:
            return self.tr("The first try was abandoned.")
        return self.tr("Everyone gets the same deal, and the first try counts.")

    def _change_game(self, game: str) -> None:
        self._calendar = daily_calendar(self._services, game)
        self.month.show_calendar(self._calendar)
        self._name_month()
        self._count_streak()
        self._change_day()

    def _change_day(self) -> None:
        self._day = to_date(self.month.selectedDate())
        old, self._card = self._card, self._day_card()
        self._row.replaceWidget(old, self._card)
        zoom_gaps(self._card, self._zoom or 1)
        delete_later(old)
        if (board := self._body.parentWidget()) and (layout := board.layout()):
            tab_in_reading_order(layout)
        announce(self, f"{long_day(self._day)}. {self._news(self._calendar.status(self._day))}")

    def _turn_month(self, step: int) -> None:
        self.month.setSelectedDate(self.month.selectedDate().addMonths(step))

    def _name_month(self) -> None:
        year, month, last = self.month.yearShown(), self.month.monthShown(), self.month.maximumDate()
        self._month_name.setText(f"{language_locale().standaloneMonthName(month)} {year}")
        self._turners[1].setEnabled((year, month) < (last.year(), last.month()))

    def _count_streak(self) -> None:
        days, best = self._calendar.streak(self._today), self._calendar.longest_streak(self._today)
        self._streak.setText(self.tr("Streak: %n day(s)", "", days))
        self._best.setText(self.tr("Best: %n day(s)", "", best))

    def _turn_day(self) -> None:
        """Whoever was looking at today's deal is shown the new one."""
        before, self._today = self._today, today()
        if self._day == before:
            self._day = self._today
        self._last_day = max(self._day, self._today)
        self.rebuild()
        if self.isVisible():
            self.take_focus()

    def _play(self) -> None:
        play = partial(play_daily, self._services, self._calendar, self._day)
        self._services.navigation.teach_first(self._calendar.game, play)
