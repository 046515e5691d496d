import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenuBar, QToolBar

from bldr_desktop.rules import bldr
from bldr_desktop.views.block_rush.table.table_view import RushTable
from bldr_desktop.views.screens.start.screen import StartScreen
from tests.views.driving import (
    ADA,
    BEN,
    BOT,
    about_to_draw,
    activate,
    buttons,
    dialog,
    played_until,
    press,
    running_app,
    settle,
    sit_down,
)

DRAW = bldr.parse_move("draw")


@pytest.mark.parametrize("command", ["settings", "keys", "about", "seats", "rules", "statistics", "new bldr"])
def test_whatever_comes_in_front_pauses_the_game_and_ends_a_drag(app, command, monkeypatch):
    session, cancel_drag = sit_down(app, about_to_draw()), []
    monkeypatch.setattr(app.navigator.game_screen.table, "cancel_drag", lambda: cancel_drag.append(True))
    app.menus.actions[command].trigger()
    settle()
    assert session.paused
    assert cancel_drag
    dialog().reject() if dialog() else app.navigator.back()
    settle()
    assert not session.paused


def test_a_hot_seat_hand_is_put_away_on_leaving_the_table(app):
    session = sit_down(app, about_to_draw((ADA, BEN)))
    session.reveal()
    assert session.frame.viewer == 0
    press(app.window, "Rules")
    press(app.window, "Back")
    assert session.frame.viewer is None


def test_undoing_a_draw_asks_once_and_marks_the_game(app):
    session = sit_down(app, about_to_draw())
    count = len(session.match.moves)
    session.play(DRAW, session.frame)
    press(app.window, "Undo")
    press(dialog(), "Keep playing")
    assert (len(session.match.moves), session.match.record.assisted) == (count + 1, False)
    press(app.window, "Undo")
    press(dialog(), "Take it back")
    assert (len(session.match.moves), session.match.record.assisted) == (count, True)
    assert "assisted" in app.window.windowTitle()
    press(app.window, "Redo")
    activate(app.window)
    QTest.keyClick(app.window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert dialog() is None
    assert len(session.match.moves) == count


def test_a_bot_takes_a_seat_and_gives_it_back(app, qtbot):
    session = sit_down(app, about_to_draw((ADA, BEN)))
    app.menus.actions["seats"].trigger()
    dialog().boxes[0].setCurrentText("Away: Easy bot")
    press(dialog(), "OK")
    qtbot.waitUntil(lambda: session.match.state.to_move == 1)
    app.menus.actions["seats"].trigger()
    dialog().boxes[0].setCurrentIndex(0)
    press(dialog(), "OK")
    assert [player.stand_in for player in session.players] == [None, None]


def test_the_bots_pace_changes_from_the_menu(app):
    app.menus.actions["pace slow"].trigger()
    assert app.services.presentation.preferences.current.bot_pace == "slow"


def test_the_tables_commands_are_in_the_menu_only_while_it_is_in_front(app):
    sit_down(app, about_to_draw())
    commands = app.navigator.game_screen.commands()
    assert commands

    def listed():
        return [action for menu in app.window.menuBar().actions() for action in menu.menu().actions()]

    assert set(commands) <= set(listed())
    app.navigator.rules()
    assert not set(commands) & set(listed())


@pytest.mark.parametrize("game", ["bldr", "block-rush"])
def test_no_key_belongs_to_two_commands(app, game):
    app.navigator.set_up(game)
    press(app.window, "Start the game")
    actions = [*app.menus.actions.values(), *app.navigator.game_screen.commands()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_the_quick_buttons_move_to_a_strip_where_the_menus_are_outside_the_window(
    qapp, scratch_home, monkeypatch
):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda _: True)
    with running_app(scratch_home) as app:
        strip = app.window.findChild(QToolBar)
        assert not strip.isVisible()
        sit_down(app, about_to_draw((ADA, BOT)))
        assert list(buttons(strip)) == ["Undo", "Redo", "Rules", "Home"]
        press(strip, "Home")
        assert isinstance(app.window.top, StartScreen)


def open_a_menu(app):
    app.window.menuBar().actions()[0].menu().aboutToShow.emit()


@pytest.mark.parametrize("in_tutorial", [False, True])
def test_an_open_menu_stops_block_rushs_clock(app, qtbot, in_tutorial):
    if in_tutorial:
        app.navigator.tutorial("block-rush")
    else:
        sit_down(app, played_until(lambda _: True, game="block-rush"))
    table = app.window.top.findChild(RushTable)
    qtbot.waitUntil(lambda: table.controller.proceed() or table.controller.may_build)
    open_a_menu(app)
    assert table.controller.paused
    assert table.board.stand.card is None
    assert table.pause.text() == "Resume"


def test_an_open_menu_stops_the_stopwatch_in_practice(app):
    app.navigator.practice("block-rush")
    practice = app.window.top.activity
    practice.open_card(0)
    QTest.keyClick(practice.board.area, Qt.Key.Key_1)
    open_a_menu(app)
    assert practice.run.paused
