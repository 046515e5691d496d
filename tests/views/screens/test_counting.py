"""What a game does to the record, as the player sees it."""

import pytest

from bldr_desktop.match.record import Player
from bldr_desktop.views.widgets.confetti import Confetti
from tests.storage.games import counted
from tests.views.driving import choose, dialog, finished, played_until, press, settle, sit_down, texts, win


def rating_lines(screen):
    return [text for text in texts(screen) if text.startswith("Rating ")]


def test_a_win_shows_its_rating_and_winning_it_again_counts_for_nothing(app, qtbot):
    profiles = app.services.profiles
    game = finished((profiles.add("Ada").player, profiles.add("Ben").player))
    victory = win(app, qtbot, game)
    [(_, first), (_, last)] = profiles.record(game.record.players[game.winners[0]]).rating_curve("bldr")
    now, change = round(last), round(last - first)
    assert (len(rating_lines(victory)), rating_lines(victory)[0]) == (2, f"Rating {now} (+{change})")
    before = counted(app.services.autosave.store)

    choose(victory, "Replay")
    app.window.top.slider.setValue(len(game.moves) - 1)
    press(app.window.top, "Play on from here")
    session = app.navigator.game_screen.session
    session.reveal()
    session.play(game.moves[-1], session.frame)
    session.hurry()
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    settle()
    assert (counted(app.services.autosave.store), rating_lines(app.window.top)) == (before, [])
    assert any("Only its first ending counts." in text for text in texts(app.window.top))


@pytest.mark.parametrize(("number", "told", "lost"), [(2, "will not count", 0), (3, "count as lost", 1)])
def test_resigning_says_first_whether_it_counts(app, qtbot, number, told, lost):
    profiles = app.services.profiles
    table = (profiles.player, Player("Daisy", "daisy"))
    sit_down(app, played_until(lambda match: match.state.round == number, table))
    app.services.presentation.preferences.change(reduced_motion=False, animation_speed=10)
    app.menus.actions["resign"].trigger()
    assert told in dialog().accessibleDescription()
    press(dialog(), "Resign")
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    settle()
    assert {"Daisy wins!", "Resigned"} <= set(texts(app.window.top))
    assert app.window.top.findChild(Confetti) is None
    assert profiles.record().career("bldr").games == len(rating_lines(app.window.top)) == lost


@pytest.mark.parametrize(("game", "seats"), [("bldr", 2), ("block-rush", 1), ("block-rush", 3)])
def test_a_game_stopped_with_no_winner_has_a_result_screen(app, game, seats):
    table = tuple(Player(name) for name in "ABC"[:seats])
    app.navigator.begin(played_until(lambda match: True, table, game).ended())
    settle()
    assert "The game is over" in texts(app.window.top)
    assert not {"Winner", "Second"} & set(texts(app.window.top))
