import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bldr_desktop.match.record import Player
from bldr_desktop.registry import GAMES
from bldr_desktop.views.screens.hosted import ActivityScreen
from bldr_desktop.views.screens.setup.screen import SetupScreen
from bldr_desktop.views.screens.start.screen import StartScreen
from tests.views.driving import (
    about_to_draw,
    buttons,
    dialog,
    press,
    running_app,
    settle,
    sit_down,
    texts,
)


def test_continue_is_offered_only_with_a_game_and_resumes_its_very_position(app):
    assert "Continue BLDR" not in buttons(app.window)
    left = sit_down(app, about_to_draw()).match
    press(app.window, "Home")
    assert "Rivet, Round 2" in buttons(app.window)["Continue BLDR"].accessibleDescription()
    press(app.window, "Continue BLDR")
    assert app.navigator.game_screen.session.match.state == left.state


def test_continue_goes_when_its_game_is_deleted_in_the_library(app):
    sit_down(app, about_to_draw())
    app.navigator.library()
    store = app.services.autosave.store
    store.trash.put(store.latest_unfinished().path)
    press(app.window, "Back")
    assert "Continue BLDR" not in buttons(app.window)


def test_enter_starts_an_even_match(app):
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    settle()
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


def test_the_set_up_remembers_its_choices_after_a_restart(qapp, scratch_home):
    with running_app(scratch_home) as app:
        press(app.window, "BLDR: New game")
        press(app.window, "Add a player")
        rows = app.window.top.rows
        QTest.keyClicks(rows[0].name, " Ada  L ")
        rows[1].kind.setCurrentText("Person")
        rows[2].kind.setCurrentText("Easy bot")
        press(app.window, "Start the game")
        first = app.navigator.game_screen.session.match.record
    assert first.players == (Player("Ada L"), Player("Player 2"), Player("Bolt", "easy"))
    with running_app(scratch_home) as app:
        press(app.window, "BLDR: New game")
        press(app.window, "Start the game")
        second = app.navigator.game_screen.session.match.record
        assert (second.players, second.setup) == (first.players, first.setup)
        assert second.seed != first.seed
        app.services.autosave.flush()
        assert len(app.services.autosave.store.entries()) == 2


def test_a_name_just_typed_stays_when_the_seat_changes_hands(app):
    press(app.window, "BLDR: New game")
    row = app.window.top.rows[1]
    QTest.keyClicks(row.name, "Ben")
    for kind in ("Easy bot", "Person"):
        row.kind.setCurrentText(kind)
        assert row.name.text() == "Ben"
    press(app.window, "Start the game")
    assert app.navigator.game_screen.session.players[1] == Player("Ben")


def test_a_remembered_name_waits_while_a_bot_has_the_seat(app):
    seats = [{}, {"level": None, "person_name": "Ben"}]
    app.services.presentation.preferences.change(last_setups={"bldr": {"seats": seats}})
    press(app.window, "BLDR: New game")
    row = app.window.top.rows[1]
    for kind, name in (("Easy bot", ""), ("Person", "Ben")):
        row.kind.setCurrentText(kind)
        assert row.name.text() == name


def test_tab_goes_through_the_set_up_seat_by_seat(app):
    press(app.window, "BLDR: New game")
    rows, visited = app.window.top.rows, []
    rows[0].name.setFocus()
    while (focus := QApplication.focusWidget()) not in visited:
        visited.append(focus)
        QTest.keyClick(focus, Qt.Key.Key_Tab)
    expected = [rows[0].name, rows[0].kind, rows[1].name, rows[1].kind, rows[2].vacancy, app.window.top.start]
    assert [widget for widget in visited if widget in expected] == expected
    assert visited.index(rows[1].name) == 3


def test_two_players_cannot_share_a_name(app):
    press(app.window, "BLDR: New game")
    QTest.keyClicks(app.window.top.rows[0].name, "rivet")
    assert not app.window.top.start.isEnabled()
    assert any(text.startswith("Two players are called rivet") for text in texts(app.window))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "damage",
    [{"count": 9, "seats": 4, "options": []}, {"count": True, "seats": [{"level": [], "person_name": 3}, 7]}],
)
def test_a_damaged_memory_of_the_set_up_gives_the_first_choices(app, game, damage):
    app.services.presentation.preferences.change(last_setups={game: damage})
    app.navigator.set_up(game)
    press(app.window, "Start the game")
    assert app.navigator.game_screen.session.players == (Player("Player 1"), Player("Rivet", "normal"))


def test_the_tutorial_is_offered_once_for_each_game(app):
    app.services.presentation.preferences.change(tutorials_offered=())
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
