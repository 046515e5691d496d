"""Leaving or undoing while a bot thinks, in the real worker process."""

import multiprocessing
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.storage.saves.save_file import read_save, write_save
from tests.views.driving import BEN, BOT, about_to_draw, running_app, settle, sit_down


@pytest.fixture
def app(qapp, scratch_home):
    with running_app(scratch_home, BotRunner()) as app:
        yield app


def keep_the_bot_thinking(app, seconds, delivered):
    """The bot's question queues behind this one."""
    app.services.runner.ask(time.sleep, (seconds,), lambda _: None)
    session = sit_down(app, about_to_draw(seat=1).amended(assisted=True))
    session.bots.moved.connect(lambda move, _: delivered.append(move))
    assert session.bots._request is not None
    return session


def await_the_stale_answer(app, qtbot):
    answers = []
    app.services.runner.ask(abs, (1,), answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=30_000)


def test_quitting_does_not_wait_for_the_bot(app):
    session = keep_the_bot_thinking(app, 3600, [])
    app.close()
    assert not multiprocessing.active_children()
    assert read_save(app.services.autosave.store.latest_unfinished().path).moves == session.match.moves


def test_undo_drops_the_bots_move(app, qtbot):
    delivered = []
    session = keep_the_bot_thinking(app, 0.2, delivered)
    app.menus.actions["undo"].trigger()
    undone = session.match.moves
    await_the_stale_answer(app, qtbot)
    assert (session.match.moves, delivered) == (undone, [])
    assert session.can_act


def test_loading_another_game_drops_the_bots_move(app, qtbot, tmp_path):
    delivered = []
    session = keep_the_bot_thinking(app, 0.2, delivered)
    left, request = session.match, session.bots._request
    other = about_to_draw((BEN, BOT))
    write_save(tmp_path / "other.bldr", other)
    app.navigator.open_save(tmp_path / "other.bldr")
    await_the_stale_answer(app, qtbot)
    assert (request.deliver, delivered) == (None, [])
    assert app.navigator.game_screen.session.match.moves == other.moves
    assert read_save(app.folders.saves / f"{left.record.id}.bldr").moves == left.moves


@pytest.mark.parametrize("way_out", ["home", "another language"])
def test_a_hint_that_comes_after_its_table_has_gone_is_dropped(app, qtbot, way_out):
    app.services.runner.ask(time.sleep, (0.2,), lambda _: None)
    session = sit_down(app, about_to_draw())
    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_H)
    assert app.services.runner._waiting
    if way_out == "home":
        app.navigator.home()
    else:
        app.services.presentation.preferences.change(language="de")
    settle()
    await_the_stale_answer(app, qtbot)
    assert not session.match.record.assisted
