"""A game that shared code has never heard of needs only its rules, bots and interface to be listed."""

import pytest

from bldr_desktop import bots, registry
from bldr_desktop.cli import main
from bldr_desktop.views import game_ui
from tests.storage.games import counted
from tests.views import tiny_game
from tests.views.driving import press, running_app, settle, texts


@pytest.fixture
def app(qapp, scratch_home, monkeypatch):
    monkeypatch.setitem(registry.GAMES, "count", tiny_game.ENTRY)
    monkeypatch.setitem(bots.LOADERS, "count", lambda: tiny_game)
    monkeypatch.setitem(game_ui.LOADERS, "count", tiny_game.CountUi)
    with running_app(scratch_home) as app:
        yield app


def add_two(app, qtbot):
    session = app.navigator.game_screen.session
    qtbot.waitUntil(lambda: session.can_act)
    press(app.window, "Add two")
    qtbot.waitUntil(lambda: session.can_act or bool(session.match.winners))
    return session.match


def test_it_is_set_up_played_saved_resumed_replayed_and_counted(app, qtbot, capsys):
    app.menus.actions["new count"].trigger()
    press(app.window, "Start the game")
    left = add_two(app, qtbot)
    assert left.moves == (2, 1)

    app.menus.actions["home"].trigger()
    save = app.services.autosave.store.latest_unfinished().path
    assert main(["inspect", str(save)]) == 0
    assert "steps: 2" in capsys.readouterr().out
    app.navigator.open_save(save)
    assert app.navigator.game_screen.session.match.moves == left.moves

    add_two(app, qtbot)
    won = add_two(app, qtbot)
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    assert won.winners == (0,)
    assert "6 steps" in texts(app.window)

    app.navigator.replay(won, 0, 2)
    assert app.window.top.findChild(tiny_game.CountTable).source.frame.view.added == (2, 1)

    for screen in ("library", "statistics"):
        app.menus.actions[screen].trigger()
        settle()
        app.window.grab()
    assert {"Best step", "100% of 1"} <= set(texts(app.window))
    assert [result.game for result in counted(app.services.autosave.store)] == ["count"]
