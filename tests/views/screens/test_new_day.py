"""The app is left open while the day or the time zone changes."""

import sys
import time
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDateTime

from bldr_desktop.model import day_watch
from bldr_desktop.model.day_watch import DayWatch, today
from bldr_desktop.model.library.save_list import LibraryModel
from bldr_desktop.model.words.formats import long_day
from bldr_desktop.views.screens.challenges.daily import DailyPage
from tests.views.driving import buttons, press, settle, texts, win, won_daily


def look_at_the_clock(app):
    for watch in app.window.findChildren(DayWatch):
        assert watch.timer.isActive()
        watch.timer.timeout.emit()
    settle()


@pytest.fixture
def pass_days(app, monkeypatch):
    def set_clock(days):
        class Later(QDateTime):
            currentDateTime = staticmethod(lambda: QDateTime.currentDateTime().addDays(days))

        monkeypatch.setattr(day_watch, "QDateTime", Later)
        look_at_the_clock(app)

    return set_clock


def test_home_offers_the_new_days_deal(app, qtbot, pass_days):
    press(win(app, qtbot, won_daily(app, today())), "Home")
    deal = buttons(app.window)["Today’s deal"]
    qtbot.waitUntil(lambda: deal.accessibleDescription() == "Streak: 1 day")
    pass_days(1)
    qtbot.waitUntil(lambda: deal.accessibleDescription() == "Not played yet")


@pytest.mark.parametrize("days", [1, -1])
def test_the_daily_page_moves_to_the_new_day_and_deals_it(app, pass_days, days):
    new_day = today() + timedelta(days)
    press(app.window, "Today’s deal")
    pass_days(days)
    assert long_day(new_day) in texts(app.window)
    assert app.window.top.month.maximumDate().toPython() == new_day
    press(app.window, "Play")
    assert app.navigator.game_screen.session.record.challenge["id"] == f"daily-{new_day}"


def test_an_earlier_day_stays_chosen_while_the_calendar_grows(app, pass_days):
    app.navigator.visit(DailyPage(app.services, "bldr", date(2020, 1, 5)))
    pass_days(1)
    month = app.window.top.month
    assert (month.selectedDate().toPython(), month.maximumDate().toPython()) == (date(2020, 1, 5), today())


def test_the_library_draws_its_times_again(app, qtbot, pass_days):
    win(app, qtbot, won_daily(app, today()))
    app.navigator.library()
    settle()
    with qtbot.waitSignal(app.window.top.findChild(LibraryModel).dataChanged, timeout=1000):
        pass_days(1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows takes its time zone from no variable")
def test_a_journey_across_the_date_line_changes_the_day(app, monkeypatch):
    with monkeypatch.context() as journey:
        journey.setenv("TZ", "WEST+12")
        press(app.window, "Today’s deal")
        before = app.window.top.month.selectedDate()
        journey.setenv("TZ", "EAST-12")
        look_at_the_clock(app)
        assert app.window.top.month.selectedDate() == before.addDays(1)
    time.tzset()
