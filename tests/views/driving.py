"""Works the window as a player would."""

from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from bldr_desktop import bots
from bldr_desktop.app import App, start_qt
from bldr_desktop.bots.par import played_by
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, new_id
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.registry import GAMES
from bldr_desktop.storage.challenges import daily_deal, shipped_challenge
from bldr_desktop.storage.files.folders import Folders
from tests.conftest import by_hand

ADA, BEN, BOT = Player("Ada"), Player("Ben"), Player("Rivet", "greedy")


@contextmanager
def running_app(home, runner=None):
    start_qt(print)
    app = App(Folders.under(home), runner or BotRunner(in_process=True))
    preferences = app.services.presentation.preferences
    preferences.change(reduced_motion=True, bot_pace="instant", muted=True, tutorials_offered=tuple(GAMES))
    preferences.change(language="en", assists=by_hand())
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
        release_mouse()


def release_mouse():
    """QTest remembers a button that a test left held, and later tests' clicks would then do nothing."""
    window = QWindow()
    window.resize(9, 9)
    for button in QApplication.mouseButtons():
        QTest.mouseRelease(window, button)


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


def choose(result, name):
    """One of the choices under a result's More."""
    next(action for action in result.choices.menu.actions() if action.text() == name).trigger()
    settle()


def texts(parent):
    return [label.text() for label in parent.findChildren(QLabel) if label.isVisible()]


def dialog():
    return QApplication.activeModalWidget()


def played_until(stop, players=(ADA, BOT), game="bldr", seed=3, **options):
    """A new game, played by `greedy` in every seat until `stop(match)`."""
    match, bot = Match.new(game, players, options, seed), bots.create("greedy", game=game)
    rules = match.game
    while not stop(match):
        state = match.state
        match = match.after([bot.choose(rules.view(state, rules.to_move(state)))])
    return match


def about_to_draw(players=(ADA, BOT), seat=0):
    """A game of BLDR some moves in, at the start of this seat's turn."""

    def is_there(match):
        moves = match.moves
        return len(moves) > 3 and str(moves[-1]) == "end" and match.state.to_move == seat

    return played_until(is_there, players)


@cache
def _finished(players, game, **options):
    return played_until(lambda match: match.winners, players, game, **options)


def finished(players=(ADA, BOT), game="bldr", **options):
    return _finished(players, game, **options).amended(id=new_id())


def won_job(app, job_id):
    games = (played_by("greedy", shipped_challenge(job_id), seed) for seed in range(99))
    match = next(match for match in games if match.winners == (0,))
    return match.amended(players=(app.services.profiles.player, *match.record.players[1:]))


def won_daily(app, day):
    match = played_by("greedy", daily_deal("bldr", day))
    return match.amended(players=(app.services.profiles.player, *match.record.players[1:]))


def sit_down(app, match):
    app.navigator.begin(match)
    settle()
    return app.navigator.game_screen.session


def win(app, qtbot, match):
    """Sit down one move before the end of a finished game, and wait for its victory screen."""
    session = sit_down(app, match.rewound(len(match.moves) - 1))
    session.reveal()
    session.play(match.moves[-1], session.frame)
    session.hurry()
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    settle()
    return app.window.top
