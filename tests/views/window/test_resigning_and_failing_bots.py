import pytest

from bldr_desktop import bots
from bldr_desktop.match.record import Player
from bldr_desktop.storage.saves.save_file import read_save
from bldr_desktop.views.widgets.speech_bubble import SpeechBubble
from tests.storage.games import counted
from tests.views.driving import ADA, BEN, BOT, about_to_draw, dialog, press, sit_down


def resign(app):
    app.menus.actions["resign"].trigger()
    press(dialog(), "Resign")


def test_a_resigned_game_is_over_and_counts_as_lost(app, qtbot):
    sit_down(app, about_to_draw((app.services.profiles.player, BOT)))
    resign(app)
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    store = app.services.autosave.store
    [result], [entry] = counted(store), store.entries()
    assert (result.standing.winners, result.players[0].resigned) == ((1,), True)
    assert read_save(entry.path).winners == (1,)
    assert store.latest_unfinished() is None


def test_the_others_play_on_when_one_of_three_resigns(app):
    session = sit_down(app, about_to_draw((ADA, BEN, BOT)))
    resign(app)
    assert not session.match.is_over
    assert session.players[0].resigned
    assert session.players[0].played_by == "normal"


def raising(view):
    raise RuntimeError("out of order")


@pytest.mark.parametrize("fault", [raising, lambda view: "not a move"])
@pytest.mark.parametrize("broken", [{"easy"}, {"easy", "normal", "greedy"}])
def test_a_bot_that_fails_is_logged_replaced_and_told_of_once(app, qtbot, monkeypatch, caplog, broken, fault):
    match, works, told = about_to_draw((ADA, Player("Rivet", "easy")), seat=1), bots.move_of, []
    monkeypatch.setattr(bots, "move_of", lambda *call: fault(call) if call[0] in broken else works(*call))
    monkeypatch.setattr(SpeechBubble, "say", lambda _, text, *rest: told.append(text))
    session = sit_down(app, match)
    qtbot.waitUntil(lambda: session.can_act)
    assert len(session.match.moves) > len(match.moves)
    assert told == ["Rivet has run into a fault. A simpler bot plays that seat from here."]
    assert "The bot easy failed" in caplog.text
