"""`self-test`: plays each game through the real window, in a scratch folder, and looks for missing parts."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import miniaudio
import pymunk
from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QEventLoop,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)

from bldr_desktop import bots
from bldr_desktop.app import App, start_qt
from bldr_desktop.commands.inventory import missing_files
from bldr_desktop.match.match import Match
from bldr_desktop.model.play.seating import NewTable
from bldr_desktop.model.play.session import Session
from bldr_desktop.registry import GAMES
from bldr_desktop.shipped import shipped_path
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.platform import languages
from bldr_desktop.views.screens.result.screen import ResultScreen
from bldr_desktop.views.window.garbage_collection import GuiThreadCollector

_SEED = 7
_MOVES_BEFORE_RELOAD = 12
_PATIENCE_SECONDS = 120
_POLL_MS = 5
_MOST_NAMED = 8


class SelfTestError(ValueError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"self-test failed: {cause}")


def run(complain: Callable[[str], None]) -> int:
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start_qt(complain)
    if missing := missing_files():
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        raise SelfTestError(f"missing or damaged: {', '.join(missing[:_MOST_NAMED])}{more}")
    print("ok: art, sounds, rule books, bot weights and languages")
    check_physics()
    check_sound_library()
    print("ok: physics and sound libraries")
    qInstallMessageHandler(_pass_on)
    with tempfile.TemporaryDirectory(prefix="bldr-self-test-", ignore_cleanup_errors=True) as scratch:
        play_through(App(Folders.under(Path(scratch))))
    print("All is well.")
    return 0


def check_physics() -> None:
    """Its compiled part must work."""
    space, body = pymunk.Space(), pymunk.Body(1, 1)
    space.gravity = (0, -1)
    space.add(body)
    space.step(1)
    if body.velocity.y >= 0:
        raise SelfTestError("a dropped body did not fall")


def check_sound_library() -> None:
    """Its compiled part must work. A device is not needed, since the app plays on in silence without one."""
    if not miniaudio.decode(shipped_path("resources", "sounds", "win.wav").read_bytes()).num_frames:
        raise SelfTestError("the sound library cannot read a sound")


def play_through(app: App) -> None:
    app.services.presentation.preferences.change(reduced_motion=True, bot_pace="instant", muted=True)
    with app.crash_hook:
        try:
            tour = _Tour(app)
            for game in GAMES:
                played = tour.play(game)
                print(f"ok: {game} saved, reloaded and played to its end in {len(played.moves)} moves")
            tour.visit_the_rest()
            print("ok: every screen and language")
        finally:
            app.close()
    if app.crash_hook.errors:
        raise SelfTestError(app.crash_hook.errors[0])


def _pass_on(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    # Offscreen, Qt remarks on every window that it cannot raise or size.
    if not message.startswith("This plugin does not support"):
        print(message, file=sys.stderr)


class _Tour:
    def __init__(self, app: App) -> None:
        self._app = app
        self._go = app.navigator
        self._store = app.services.autosave.store
        GuiThreadCollector(app.window)
        self._go.home()
        app.window.show()
        app.finish_startup()
        self._look()

    def play(self, game: str) -> Match:
        self._app.deal(NewTable(game, (None, "expert"), _SEED, {}))
        session, person = self._session(), bots.create("greedy", _SEED, game)

        def opening_is_played() -> bool:
            if session.can_act:
                session.play(person.choose(session.frame.view), session.frame)
            session.hurry()
            return len(session.match.moves) >= _MOVES_BEFORE_RELOAD

        self._wait(opening_is_played, f"{game} made no progress")
        self._look()
        self._go.home()
        self._reload(session.match)
        return self._finish(game)

    def visit_the_rest(self) -> None:
        go, window = self._go, self._app.window
        for show in (
            go.library,
            go.statistics,
            go.settings,
            go.about,
            self._app.menus.actions["keys"].trigger,
        ):
            show()
            self._look()
            window.dismiss_dialogs()
        go.home()
        for code in languages.available():
            self._app.services.presentation.preferences.change(language=code)
            self._look()

    def _reload(self, left: Match) -> None:
        entry = self._store.latest_unfinished()
        if entry is None or entry.error is not None:
            raise SelfTestError(f"{left.record.game} was not saved")
        self._go.open_save(entry.path)
        found = self._session().match
        if (found.moves, found.state) != (left.moves, left.state):
            raise SelfTestError(f"{left.record.game} did not come back as it was left")

    def _finished(self) -> int:
        return sum(self._app.services.profiles.record().finished().values())

    def _finish(self, game: str) -> Match:
        session, counted = self._session(), self._finished()
        session.set_stand_in(0, "normal")

        def is_won() -> bool:
            if (screen := self._go.game_screen) is not None:
                screen.session.hurry()
            return isinstance(self._app.window.top, ResultScreen)

        self._wait(is_won, f"{game} did not reach its end")
        self._look()
        played, ui = session.match, ui_of(game)
        if self._finished() != counted + 1:
            raise SelfTestError(f"the finished game of {game} was not counted once")
        visits: list[Callable[[], None]] = [
            lambda: self._go.replay(played, None, len(played.moves) // 2),
            lambda: self._go.set_up(game),
            lambda: self._go.tutorial(game),
            self._go.rules,
        ]
        visits += [lambda: self._go.practice(game)] * ui.has_practice
        visits += [lambda: self._go.review(played)] * ui.has_review
        for visit in visits:
            visit()
            self._look()
            self._go.back()
        return played

    def _session(self) -> Session:
        if self._go.game_screen is None:
            raise SelfTestError("the table did not open")
        return self._go.game_screen.session

    def _look(self) -> None:
        """Paint what is in front, whether or not there is a screen to show it."""
        self._pass_time()
        self._app.window.grab()
        self._pass_time()

    def _wait(self, is_done: Callable[[], bool], fault: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not is_done():
            if time.monotonic() > deadline:
                raise SelfTestError(fault)
            if (screen := self._go.game_screen) is not None:
                screen.table.resume()  # a slow computer or a lost focus pauses a game against the clock
            self._pass_time()

    def _pass_time(self) -> None:
        loop = QEventLoop()
        QTimer.singleShot(_POLL_MS, loop.quit)
        loop.exec()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if errors := self._app.crash_hook.errors:
            raise SelfTestError(errors[0])
        if not self._app.window.isVisible():
            raise SelfTestError("its window was closed")
