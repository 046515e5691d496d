"""One seeded run of random input. It returns what went wrong."""

import gc
import random
import sys
import traceback
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QThread, QTimer, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help, Player
from bldr_desktop.model.play import seating
from bldr_desktop.model.play.session import Session
from tests.views.driving import ADA, BEN, BOT, finished, running_app
from tests.views.random_input.checks import HandWatch, check_saves
from tests.views.random_input.player import RandomPlayer
from tests.views.random_input.slow_runner import SlowRunner

HARMLESS = ("This plugin does not support", "Populating font family aliases")
BANDIT, DASH = Player("Bandit", "bandit"), Player("Dash", "dash")
MIA = Player("Mia", help=Help.LOT)
TABLES = [
    ("bldr", (ADA, BEN), {}),
    ("block-rush", (ADA, DASH), {}),
    ("bldr", (ADA, BOT), {}),
    ("bldr", (ADA, BANDIT, BEN, DASH), {"draw": 2}),
    ("block-rush", (ADA, BEN), {}),
    ("bldr", (DASH, ADA, BANDIT), {"draw": 3, "hand_limit": 6}),
    ("block-rush", (ADA,), {}),
    (
        "bldr",
        (MIA, BANDIT, BEN, ADA),
        {"draw": 2, "perks": [["discount", "twins"], [], [], []], "open_hands": True},
    ),
    ("block-rush", (MIA, ADA, BEN, Player("Oma"), DASH), {"team": (0, 1, 2, 3), "rounds": 1}),
    ("bldr", (MIA, BEN), {"open_hands": True}),
    (
        "bldr",
        (ADA, BANDIT),
        {"perks": [["scrapyard", "magnet", "step-ladder", "periscope", "rust"], ["gang"]]},
    ),
]
EVENTS_A_TABLE = 250


def nearly_over(game, players, options):
    whole = finished(players, game, **(options if "team" in options else {}))
    return whole.rewound(len(whole.moves) - 6)


class Run:
    def __init__(self, app, seed, events):
        self.app, self.seed, self.left = app, seed, events
        self.chance = random.Random(seed)
        self.player, self.hands = RandomPlayer(app, self.chance), HandWatch(app)
        self.faults, self.screens = [], Counter()
        self.loop = QEventLoop()
        self.acting_at = []
        self.tables = seed

    def step(self):
        """Called by timer, so that it goes on inside a dialog that blocks the step which opened it."""
        level = QThread.currentThread().loopLevel()
        if self.left <= 0 or self.faults:
            if not self.acting_at:
                self.loop.quit()
                return
            if (front := self.player.front) is not self.app.window:
                front.close()
        QTimer.singleShot(0, self.loop, self.step)
        if self.left <= 0 or self.faults or level in self.acting_at:
            return
        self.acting_at.append(level)
        try:
            self.left -= 1
            self.act()
        except Exception:
            self.faults.append(f"{self.left} events from the end: {traceback.format_exc()}")
        finally:
            self.acting_at.pop()

    def act(self):
        if self.left % EVENTS_A_TABLE == EVENTS_A_TABLE - 1 and len(self.acting_at) == 1:
            check_saves(self.app)
            gc.collect()
            self.sit_down()
        front = self.player.front
        # Random keys in a real file dialog would create, rename and delete files anywhere on the computer.
        is_browsing = any(
            isinstance(each, QFileDialog) and each.isVisible() for each in QApplication.topLevelWidgets()
        )
        assert not is_browsing, "a file dialog has no stand-in"
        if front is not QApplication.activeWindow() and front is not QApplication.activePopupWidget():
            front.activateWindow()  # as a window manager would
        self.screens[type(self.app.window.top if front is self.app.window else front).__name__] += 1
        self.app.services.runner.tick()
        self.player.act()
        self.hands.check()
        if len(self.acting_at) == 1:
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def sit_down(self):
        while (popup := QApplication.activePopupWidget()) is not None:
            popup.close()
        self.app.window.dismiss_dialogs()
        game, players, options = TABLES[self.tables % len(TABLES)]
        self.tables += 1
        options = dict(options)
        open_hands = options.pop("open_hands", False)
        match = Match.new(game, players, options, self.chance.getrandbits(32))
        if self.chance.random() < 0.25:
            match = nearly_over(game, players, options)
        self.app.navigator.begin(match.amended(open_hands=open_hands, family=MIA in players))


def run(home, seed, events):
    """The faults, and how many events each screen had."""
    with running_app(Path(home), SlowRunner(random.Random(seed))) as app, ExitStack() as patches:
        this = Run(app, seed, events)
        random.seed(seed)  # A failure repeats only if the app's own deals do.
        # Odd seeds have the table's automatic moves and its animations, which then run by the real clock.
        quick = {"assists": {}, "reduced_motion": False, "animation_speed": 10.0, "bot_pace": "fast"}
        app.services.presentation.preferences.change(**(quick if seed % 2 else {}))
        exports = Path(home, "exports")
        exports.mkdir(parents=True)

        def where_to_save(_parent, _caption, suggestion, *_):
            return str(exports / Path(suggestion).name), ""

        def what_to_open(*_):
            return [str(path) for path in sorted(exports.iterdir())[: this.chance.randrange(3)]], ""

        def reveal(session, really=Session.reveal):
            if session.game.key == "bldr":
                this.hands.note_reveal(session)
            really(session)

        def caught(kind, error, trace):
            this.faults.append("".join(traceback.format_exception(kind, error, trace)))

        def warned(_kind, _context, message):
            if not message.startswith(HARMLESS):
                this.faults.append(f"Qt: {message}\n{''.join(traceback.format_stack(limit=8))}")

        for owner, name, stand_in in (
            (QFileDialog, "getSaveFileName", where_to_save),
            (QFileDialog, "getOpenFileNames", what_to_open),
            (QFileDialog, "getOpenFileName", lambda *_: (next(iter(what_to_open()[0][::-1]), ""), "")),
            (QDesktopServices, "openUrl", lambda url: True),
            (Session, "reveal", reveal),
            (seating, "os", SimpleNamespace(urandom=random.Random(seed).randbytes)),
            (sys, "excepthook", caught),
        ):
            patches.enter_context(patch.object(owner, name, stand_in))
        patches.callback(qInstallMessageHandler, qInstallMessageHandler(warned))
        QTimer.singleShot(0, this.loop, this.step)
        this.loop.exec()
        if not this.faults:
            check_saves(app)
        while (popup := QApplication.activePopupWidget()) is not None:
            popup.close()
    return this.faults, this.screens
