from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from bldr_desktop.app import NewTable
from bldr_desktop.storage.saves.save_file import write_save
from bldr_desktop.views.dialogs import progress
from tests.storage.games import unfinished
from tests.views.driving import settle


@contextmanager
def working(app, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_MS", 0)
    with progress.blocking_progress(app.window, "Merging…") as report:
        report(0)
        report(0.5)
        yield QApplication.activeModalWidget()


def test_work_that_cannot_be_stopped_keeps_input_from_the_window_to_its_end(app, qtbot, monkeypatch):
    with working(app, monkeypatch) as box:
        for dismiss in (
            lambda: qtbot.keyClick(box, Qt.Key.Key_Escape),
            box.close,
            app.window.dismiss_dialogs,
        ):
            dismiss()
            assert box.isVisible()
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize("way", ["second launch", "offered file"])
def test_a_request_from_outside_waits_for_the_work(app, qtbot, monkeypatch, tmp_path, way):
    write_save(tmp_path / "game.bldr", unfinished(players=(app.services.profiles.player,) * 2))
    with working(app, monkeypatch):
        if way == "second launch":
            app.come_forward(NewTable("bldr", (None, None), 1, {}))
        else:
            app.window.offer_file(tmp_path / "game.bldr")
        settle()
        assert app.navigator.game_screen is None
    settle()
    qtbot.waitUntil(lambda: app.navigator.game_screen is not None)
