"""Works the window as a player would."""

from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from bldr_desktop import bots
from bldr_desktop.app import App, start_qt
from bldr_desktop.model.thinker import Thinker
from bldr_desktop.rules.catalog import GAME_KEYS
from bldr_desktop.storage.folders import Folders
from bldr_desktop.storage.record import Player, Playthrough, new_id

ADA, BEN, BOT = Player("Ada"), Player("Ben"), Player("Rivet", "greedy")


@contextmanager
def running_app(home, thinker=None):
    start_qt(print)
    app = App(Folders.under(home), thinker or Thinker(in_process=True))
    preferences = app.services.presentation.preferences
    preferences.change(reduced_motion=True, bot_pace="instant", muted=True, tutorials_offered=GAME_KEYS)
    preferences.change(language="en")
    app.navigator.home()
    app.window.show()
    activate(app.window)
    try:
        yield app
    finally:
        app.close()
        app.window.deleteLater()
        app.deleteLater()
        settle()


def activate(window):
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)


def settle():
    for _ in range(3):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def buttons(parent):
    shown = [button for button in parent.findChildren(QAbstractButton) if button.isVisible()]
    return {button.accessibleName() or button.text(): button for button in shown}


def press(parent, name):
    QTest.mouseClick(buttons(parent)[name], Qt.MouseButton.LeftButton)
    settle()


def texts(parent):
    return [label.text() for label in parent.findChildren(QLabel) if label.isVisible()]


def dialog():
    return QApplication.activeModalWidget()


def played_until(stop, players=(ADA, BOT), game="bldr", seed=3):
    """A new game, played by `greedy` in every seat until `stop(playthrough)`."""
    playthrough, bot = Playthrough.new(game, players, {}, seed), bots.create("greedy", game=game)
    rules = playthrough.game
    while not stop(playthrough):
        state = playthrough.state
        playthrough = playthrough.after([bot.choose(rules.view(state, rules.to_move(state)))])
    return playthrough


def about_to_draw(players=(ADA, BOT), seat=0):
    """A game of BLDR some moves in, at the start of this seat's turn."""

    def is_there(playthrough):
        moves = playthrough.moves
        return len(moves) > 3 and str(moves[-1]) == "end" and playthrough.state.to_move == seat

    return played_until(is_there, players)


@cache
def _finished(players, game):
    return played_until(lambda playthrough: playthrough.winners, players, game)


def finished(players=(ADA, BOT), game="bldr"):
    return _finished(players, game).amended(id=new_id())


def sit_down(app, playthrough):
    app.navigator.begin(playthrough)
    settle()
    return app.navigator.game_screen.session


def win(app, qtbot, playthrough):
    """Sit down one move before the end of a finished game, and wait for its victory screen."""
    session = sit_down(app, playthrough.rewound(len(playthrough.moves) - 1))
    session.reveal()
    session.play(playthrough.moves[-1])
    session.hurry()
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    settle()
    return app.window.top
