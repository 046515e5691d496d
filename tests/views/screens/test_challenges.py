from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCalendarWidget, QTableView

from bldr_desktop.bots.par import played_by
from bldr_desktop.career.daily import DailyDeal
from bldr_desktop.model.career.challenge_start import new_match
from bldr_desktop.storage.challenges import daily_deal
from bldr_desktop.views.screens.challenges.city import CityScreen
from bldr_desktop.views.screens.challenges.daily import DailyPage
from bldr_desktop.views.screens.challenges.par_label import ParLabel
from tests.career.challenge_games import ONE_PIECE_TO_GO, challenge
from tests.storage.games import counted
from tests.views.driving import (
    buttons,
    choose,
    dialog,
    finished,
    press,
    settle,
    sit_down,
    texts,
    win,
    won_daily,
    won_job,
)


def key(*keys):
    for each in keys:
        QTest.keyClick(QApplication.focusWidget(), each)
        settle()


def focus():
    return QApplication.focusWidget().accessibleName()


def test_the_city_is_played_by_keyboard(app):
    press(app.window, "The city")
    assert focus() == "Cottage, BLDR, Open job"
    key(Qt.Key.Key_Tab, Qt.Key.Key_Tab, Qt.Key.Key_Tab)
    assert focus() == "Playground, Block Rush, Open job"
    key(Qt.Key.Key_Left)
    assert focus() == "Water tower, BLDR, Not open yet"
    key(Qt.Key.Key_Return)
    assert dialog() is None
    assert list(buttons(app.window.top.map.brief)) == ["Close"]
    key(Qt.Key.Key_Escape)
    assert (focus(), app.window.top.map.brief) == ("Water tower, BLDR, Not open yet", None)
    buttons(app.window)["Barn, BLDR, Open job"].click()
    assert "Everyone draws 2 cards a turn." in texts(app.window.top.map.brief)
    key(Qt.Key.Key_Return)
    assert app.navigator.game_screen.session.record.challenge["id"] == "barn"
    assert "Exchange a run of 4 (0/4)" in texts(app.window)


def test_the_arrow_keys_reach_every_lot(app):
    press(app.window, "The city")
    reached, waiting = set(), [QApplication.focusWidget()]
    while waiting:
        if (lot := waiting.pop()) not in reached:
            reached.add(lot)
            for arrow in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
                lot.setFocus()
                QTest.keyClick(lot, arrow)
                waiting.append(QApplication.focusWidget())
    assert reached == set(app.window.top.map.buttons.values())


def test_a_win_raises_the_building_for_its_profile_alone(app, qtbot):
    win(app, qtbot, won_job(app, "cottage"))
    press(app.window, "Next job")
    assert isinstance(app.window.top, CityScreen)
    assert app.window.top.map.buttons["cottage"].progress.is_built
    assert focus() == "Barn, BLDR, Open job"
    press(app.window, "Back")
    city = buttons(app.window)["The city"]
    qtbot.waitUntil(lambda: city.accessibleDescription() == "Buildings: 1 of 45")
    assert [each.job.id for each in app.window.top.skyline.buildings if each.is_built] == ["cottage"]
    app.services.profiles.switch(app.services.profiles.add("Ben"))
    qtbot.waitUntil(lambda: city.accessibleDescription() == "Buildings: 0 of 45")


def test_a_retry_is_a_fresh_deal_of_the_same_job(app, qtbot):
    win(app, qtbot, first := won_job(app, "cottage"))
    press(app.window, "Try again")
    record = app.navigator.game_screen.session.record
    assert (record.challenge, record.assisted) == (first.record.challenge, False)
    assert record.seed != first.record.seed


def test_a_game_ends_when_its_first_goal_is_missed(app, qtbot):
    job = challenge(position=ONE_PIECE_TO_GO, goals=["rounds <= 1"])
    session = sit_down(app, new_match(job, app.services.profiles.player))
    session.play(session.game.parse_move("end"), session.frame)
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    assert [result.challenge["met"] for result in counted(app.services.autosave.store)] == [[False]]


def test_a_daily_deal_is_won_at_the_table_as_its_proof_says_and_then_shared(app, qtbot):
    day = date(2026, 1, 5)
    proof = played_by("greedy", daily_deal("bldr", day))
    app.services.navigation.visit(DailyPage(app.services, "bldr", day))
    press(app.window, "Play")
    session = app.navigator.game_screen.session
    while not session.match.is_over:
        qtbot.waitUntil(lambda: session.can_act or session.match.is_over)
        if session.can_act:
            session.play(proof.moves[len(session.match.moves)], session.frame)
    assert session.match.moves == proof.moves
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    press(app.window, "Calendar")
    assert any(text.startswith("First try: Won 4–") for text in texts(app.window))
    press(app.window, "Share")
    assert QApplication.clipboard().text().endswith(" bldr-daily-2026-01-05")


def test_a_daily_result_tells_the_streak_and_the_par(app, qtbot):
    for days_ago in (1, 0):
        result = win(app, qtbot, won_daily(app, date.today() - timedelta(days_ago)))
    assert "Streak: 2 days" in texts(result)
    sages = (
        (day, played_by("sage", daily_deal("bldr", day))) for day in (date(2027, 2, n) for n in range(1, 29))
    )
    day, par = next((day, game.standing.round) for day, game in sages if game.winners == (0,))
    result = win(app, qtbot, game := won_daily(app, day))
    verdict = (
        "Under par!" if game.standing.round < par else "On par!" if game.standing.round == par else "Par:"
    )
    assert result.findChild(ParLabel).text().startswith(verdict)
    assert f" {par} rounds" in result.findChild(ParLabel).text()


def test_home_knows_a_daily_deal_that_is_in_progress(app, qtbot):
    press(app.window, "Today’s deal")
    press(app.window, "Play")
    qtbot.waitUntil(lambda: app.navigator.game_screen is not None)
    press(app.window, "Home")
    assert "Continue the daily deal" in buttons(app.window)
    qtbot.waitUntil(lambda: buttons(app.window)["Today’s deal"].accessibleDescription() == "In progress")


@pytest.mark.parametrize("size", [(1024, 560), (1920, 1080)])
def test_every_brief_lies_on_the_map_beside_its_lot(app, size):
    app.window.resize(*size)
    press(app.window, "The city")
    town = app.window.top.map
    for lot in town.buttons.values():
        lot.click()
        place = town.brief.geometry()
        assert town.rect().contains(place) and not place.intersects(lot.geometry())
        assert place.height() >= town.brief.heightForWidth(place.width())


def test_the_calendar_goes_back_but_not_ahead(app):
    press(app.window, "Today’s deal")
    month = app.window.top.month
    month.setFocus()
    key(Qt.Key.Key_Right)
    assert month.selectedDate().toPython() == date.today()
    key(Qt.Key.Key_Left, Qt.Key.Key_Return)
    challenge_id = app.navigator.game_screen.session.record.challenge["id"]
    assert challenge_id == f"daily-{date.today() - timedelta(1)}"


def test_the_calendar_follows_a_change_of_language(app, monkeypatch):
    monkeypatch.setattr(QLocale, "system", QLocale.c)  # with no region, the week follows the language too
    app.services.presentation.preferences.change(language="de")
    settle()
    app.navigator.visit(DailyPage(app.services, "bldr", date(2026, 1, 5)))
    days = app.window.findChild(QCalendarWidget).findChild(QTableView).model()
    assert days.index(0, 0).data().startswith("Mo")


def test_the_command_line_resumes_a_first_try(app):
    ids = set()
    for _ in range(2):
        app.deal(DailyDeal("block-rush", date(2027, 1, 31)))
        ids.add(app.navigator.game_screen.session.record.id)
        app.navigator.home()
    assert len(ids) == 1


def test_any_result_can_be_shared_and_its_code_entered(app, qtbot):
    win(app, qtbot, match := finished())
    choose(app.window.top, "Share")
    assert "Copied. Paste it into a message." in texts(app.window)
    app.navigator.home()
    press(app.window, "More")
    press(app.window, "Enter a code")
    dialog().field.setText(QApplication.clipboard().text()[:-1])
    press(dialog(), "Play")
    assert dialog().fault.text() == "The code is mistyped or cut short."
    dialog().field.setText(QApplication.clipboard().text())
    press(dialog(), "Play")
    assert app.navigator.game_screen.session.match.states[0] == match.states[0]
