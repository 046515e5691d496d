"""The daily deal: a calendar of results, and the chosen day's game."""

from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from bldr_desktop.career.daily import DailyDeal, DayStatus
from bldr_desktop.career.progress import goals_earned
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.play.bot_runner import Request
from bldr_desktop.model.words.formats import language_locale, long_day
from bldr_desktop.model.words.games import game_name
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.registry import GAMES
from bldr_desktop.views.screens.challenges.briefing import GoalList, RivalList
from bldr_desktop.views.screens.challenges.launch import daily_calendar, play_daily
from bldr_desktop.views.screens.challenges.month_view import MonthView, to_date, to_qdate
from bldr_desktop.views.screens.challenges.sharing import CodeDialog, ShareButton
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, Picture, panel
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
        self._today = date.today()
        self._day = day or self._today
        self._calendar = daily_calendar(services, game)
        self._last_day = max(self._day, self._today)
        self._dealing: Request | None = None

    def caption(self) -> str:
        return self.tr("Daily deal")

    def cover(self) -> None:
        self._stop_dealing()

    def leave(self) -> None:
        self._stop_dealing()

    def _build_body(self) -> QWidget:
        self._tabs = QTabBar(drawBase=False, expanding=False)
        self._tabs.setAccessibleName(self.tr("Game"))
        for key in GAMES:
            self._tabs.addTab(game_name(key))
        self._tabs.setCurrentIndex(list(GAMES).index(self._calendar.game))
        self._tabs.currentChanged.connect(self._change_game)
        self._header.addWidget(self._tabs, alignment=Qt.AlignmentFlag.AlignVCenter)
        code = partial(enter_code, self, self._services)
        self._header.addWidget(Button(self.presentation, self.tr("Enter a code"), code, "import"))
        self._body = QWidget()
        self._row = QHBoxLayout(self._body)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(GAP + 4)
        self._row.addLayout(self._month(), 3)
        self._card = self._day_card()
        self._row.addWidget(self._card, 2)
        return self._body

    def _month(self) -> QVBoxLayout:
        month = self.month = MonthView(self._calendar, self._today, self._last_day, self.presentation)
        month.setSelectedDate(to_qdate(self._day))
        month.selectionChanged.connect(self._change_day)
        month.currentPageChanged.connect(self._name_month)
        month.activated.connect(self._play)
        self._month_name, self._streak = plain_label(role="heading"), plain_label()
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
        row.addWidget(self._streak)
        self._name_month()
        self._count_streak()
        column = QVBoxLayout()
        column.addLayout(row)
        column.addWidget(month, 1)
        return column

    def _day_card(self) -> QWidget:
        day, plan, status = self._day, self._calendar.plan(self._day), self._calendar.status(self._day)
        result, card = self._calendar.result(day), panel()
        column = QVBoxLayout(card)
        column.setContentsMargins(GAP + 4, GAP, GAP + 4, GAP + 4)
        column.setSpacing(GAP)
        rivals = RivalList(plan, self.presentation)
        goals = GoalList(plan.game, plan.goals, goals_earned(result) if result else (), self.presentation)
        news = self._news(status)
        column.addWidget(plain_label(long_day(day), "heading", wrap=True))
        column.addWidget(plain_label(translated(plan.line), wrap=True))
        column.addWidget(rivals)
        column.addWidget(goals)
        column.addStretch(1)
        emblem = Picture(
            self.presentation, "scene/trophy" if status is DayStatus.WON else "emblems/daily", 7, 0
        )
        column.addWidget(emblem, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(1)
        column.addWidget(plain_label(news, "good" if status is DayStatus.WON else None, wrap=True))
        verbs = {DayStatus.NEW: self.tr("Play"), DayStatus.BEGUN: self.tr("Continue")}
        role = "primary" if status in verbs else None
        self.play = Button(
            self.presentation, verbs.get(status, self.tr("Play again")), self._play, "play", role
        )
        self.play.setAccessibleDescription(
            ". ".join([long_day(day), translated(plan.line), rivals.spoken, goals.spoken, news])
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

    def _change_game(self, index: int) -> None:
        self._calendar = daily_calendar(self._services, list(GAMES)[index])
        self.month.show_calendar(self._calendar)
        self._name_month()
        self._count_streak()
        self._change_day()

    def _change_day(self) -> None:
        self._stop_dealing()
        self._day = to_date(self.month.selectedDate())
        old, self._card = self._card, self._day_card()
        self._row.replaceWidget(old, self._card)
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
        self._streak.setText(self.tr("Streak: %n day(s), best {best}", "", days).format(best=best))

    def _play(self) -> None:
        self._services.navigation.teach_first(self._calendar.game, self._deal)

    def _deal(self) -> None:
        if self._dealing is None:
            self._dealing = play_daily(self._services, self._calendar, self._day)

    def _stop_dealing(self) -> None:
        if self._dealing is not None:
            self._dealing.cancel()
            self._dealing = None
