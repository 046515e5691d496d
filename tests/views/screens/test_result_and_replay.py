import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from bldr_desktop.match.record import Player
from bldr_desktop.views.widgets.confetti import Confetti
from tests.storage.games import counted
from tests.views.driving import (
    ADA,
    BEN,
    BOT,
    about_to_draw,
    buttons,
    choose,
    finished,
    press,
    settle,
    sit_down,
    texts,
    win,
)


def test_the_winner_is_named_and_counted_once(app, qtbot):
    game = finished((app.services.profiles.player, BEN))
    victory = win(app, qtbot, game)
    assert f"{game.record.players[game.winners[0]].name} wins!" in texts(victory)
    assert {"Winner", "Second"} <= set(texts(victory))
    app.navigator.open_save(app.folders.saves / f"{game.record.id}.bldr")
    assert app.window.top.match.moves == game.moves
    assert len(counted(app.services.autosave.store)) == 1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_confetti_flies_unless_motion_is_reduced(app, qtbot, reduced_motion):
    app.services.presentation.preferences.change(reduced_motion=reduced_motion, animation_speed=10)
    confetti = win(app, qtbot, finished((ADA, BEN))).findChild(Confetti)
    assert (confetti is None) == reduced_motion
    if confetti is not None:
        qtbot.waitUntil(confetti.isHidden)


@pytest.mark.parametrize(("button", "same"), [("Rematch", False), ("Same deal again", True)])
def test_only_a_rematch_of_the_same_deal_is_assisted(app, qtbot, button, same):
    game = finished((ADA, BEN))
    (choose if same else press)(win(app, qtbot, game), button)
    record = app.navigator.game_screen.session.match.record
    assert (record.seed == game.record.seed, record.assisted) == (same, same)
    assert record.id != game.record.id


def test_a_replay_steps_scrubs_and_plays_on(app, qtbot):
    game = finished((ADA, BEN))
    choose(win(app, qtbot, game), "Replay")
    screen = app.window.top
    assert screen.replay.all_open
    press(screen, "Go to the end")
    assert not screen.play_on.isEnabled()
    screen.slider.setValue(20)
    press(screen, "One move on")
    QTest.keyClick(screen.slider, Qt.Key.Key_Right)
    screen.eyes.setCurrentText("As Ben saw it")
    assert (screen.replay.position, screen.replay.viewer, screen.replay.all_open) == (22, 1, False)
    press(screen, "Play on from here")
    resumed = app.navigator.game_screen.session.match
    assert (resumed.moves, resumed.record.assisted) == (game.moves[:22], True)


def test_space_plays_a_replay_and_a_dialog_stops_it(app):
    app.navigator.replay(finished(), 0)
    replay = app.window.top.replay
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    assert replay.playing
    app.navigator.settings()
    assert not replay.playing


def test_a_game_in_progress_replays_only_through_its_viewers_eyes(app):
    sit_down(app, about_to_draw((ADA, BEN))).reveal()
    app.menus.actions["replay"].trigger()
    settle()
    screen = app.window.top
    assert (screen.replay.viewer, screen.replay.all_open) == (0, False)
    assert not screen.findChildren(QComboBox)
    assert "Play on from here" not in buttons(screen)
    app.navigator.rules()
    app.navigator.back()
    assert app.navigator.game_screen.session.frame.viewer is None


def test_a_hot_seat_game_from_the_library_replays_with_no_hand(app):
    sit_down(app, about_to_draw((ADA, BEN))).reveal()
    app.navigator.library()
    app.navigator.replay_save(app.services.autosave.store.latest_unfinished().path)
    assert (app.window.top.replay.viewer, app.window.top.replay.all_open) == (None, False)


def test_the_library_leads_back_to_a_finished_games_review_and_rematch(app, qtbot):
    press(win(app, qtbot, finished((app.services.profiles.player, BOT))), "Home")
    press(app.window, "More")
    press(app.window, "Saved games")
    press(app.window, "Result")
    assert {"Review", "Rematch"} <= set(buttons(app.window))
    assert len(counted(app.services.autosave.store)) == 1


@pytest.mark.parametrize("name", ["<b>Zoë & Co</b>", "{name} %n %1 [*]", "../x", "W" * 40])
def test_any_name_stays_text_and_fits(app, qtbot, name):
    app.window.resize(1024, 560)
    players = tuple(Player(f"{name[:39]}{seat}") for seat in range(4))
    victory = win(app, qtbot, finished(players))
    named = [label for label in victory.findChildren(QLabel) if name[:39] in label.text()]
    assert len(named) >= 5
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in named)
    assert all(label.mapTo(victory, label.rect().topRight()).x() < 1024 for label in named)
    assert name[:39] in app.window.windowHandle().title()
