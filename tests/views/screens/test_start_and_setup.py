import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bldr_desktop.views.screens.hosted import ActivityScreen
from bldr_desktop.views.screens.setup.screen import SetupScreen
from bldr_desktop.views.screens.start.screen import StartScreen
from tests.views.driving import (
    about_to_draw,
    buttons,
    dialog,
    press,
    settle,
    sit_down,
)


def test_continue_is_offered_only_with_a_game_and_resumes_its_very_position(app):
    assert "Continue BLDR" not in buttons(app.window)
    left = sit_down(app, about_to_draw()).match
    press(app.window, "Home")
    assert "Against Rivet, Round 2" in buttons(app.window)["Continue BLDR"].accessibleDescription()
    press(app.window, "Continue BLDR")
    assert app.navigator.game_screen.session.match.state == left.state


def test_continue_goes_when_its_game_is_deleted_in_the_library(app):
    sit_down(app, about_to_draw())
    app.navigator.library()
    store = app.services.autosave.store
    store.trash.put(store.latest_unfinished().path)
    press(app.window, "Back")
    assert "Continue BLDR" not in buttons(app.window)


def test_continue_calls_a_puzzle_a_puzzle(app):
    press(app.window, "Puzzles")
    press(app.window, "Next puzzle")
    app.navigator.home()
    settle()
    assert "Continue the puzzle" in buttons(app.window)


def test_one_click_starts_an_even_match(app):
    press(app.window, "Play BLDR")
    rival = app.services.profiles.even_rival("bldr").id
    assert [player.bot for player in app.navigator.game_screen.session.players] == [None, rival]


@pytest.mark.parametrize("place", ["Saved games", "Statistics", "Rules", "BLDR: New game"])
def test_escape_leads_back_from_each_page(app, place):
    press(app.window, "More")
    press(app.window, place)
    for _ in range(2):
        assert not isinstance(app.window.top, StartScreen)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert isinstance(app.window.top, StartScreen)


def test_the_tutorial_is_offered_once_for_each_game(app):
    app.services.presentation.preferences.change(tutorials_offered=())
    press(app.window, "More")
    press(app.window, "BLDR: New game")
    press(dialog(), "I know how to play")
    press(app.window, "Back")
    press(app.window, "BLDR: New game")
    assert dialog() is None
    press(app.window, "Back")
    press(app.window, "Block Rush: New game")
    press(dialog(), "Show me how")
    assert isinstance(app.window.top, ActivityScreen)
    app.window.top.activity.finished.emit()
    assert isinstance(app.window.top, SetupScreen)


def click_while(app, button, meanwhile):
    window, point = app.window.windowHandle(), button.mapTo(app.window, button.rect().center())
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=point)
    meanwhile()
    QTest.mouseMove(window, point + QPoint(1, 1))
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=point)
    settle()


def test_a_seat_emptied_under_a_held_mouse_button_opens_no_picker(app):
    press(app.window, "More")
    press(app.window, "BLDR: New game")
    press(app.window, "3 players")
    card = app.window.top.seats[2].card
    click_while(app, card, buttons(app.window)["2 players"].click)
    assert dialog() is None
    press(app.window, "3 players")
    click_while(app, card, lambda: None)
    assert dialog() is not None


def test_a_button_covered_by_another_screen_while_held_does_nothing(app):
    button, clicks = buttons(app.window)["More"], []
    button.clicked.connect(lambda: clicks.append(button))
    click_while(app, button, app.navigator.library)
    assert not clicks
