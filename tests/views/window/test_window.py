import errno
import os
import sys

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent, QFileOpenEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QScrollArea

from bldr_desktop.app import start_qt
from bldr_desktop.registry import GAMES
from bldr_desktop.rules import bldr
from bldr_desktop.storage.saves.save_file import read_save, write_save
from bldr_desktop.views.bldr.house_rules.editor import HouseRulesEditor
from bldr_desktop.views.dialogs import about
from bldr_desktop.views.dialogs.save_failure import SaveBanner
from bldr_desktop.views.style.theme import SMALLEST_WINDOW
from tests.views.driving import (
    ADA,
    BEN,
    BOT,
    about_to_draw,
    buttons,
    dialog,
    finished,
    press,
    running_app,
    settle,
    sit_down,
    texts,
)


@pytest.fixture
def mailed(tmp_path):
    write_save(tmp_path / "遊び é.bldr", about_to_draw((BEN, BOT)))
    return tmp_path / "遊び é.bldr"


def answer_next_dialog(choose):
    QTimer.singleShot(0, lambda: choose(list(buttons(dialog()).values())).click())


def test_the_window_comes_back_as_it_was(qapp, scratch_home):
    with running_app(scratch_home) as app:
        app.menus.actions["full screen"].trigger()
    with running_app(scratch_home) as app:
        assert app.window.isFullScreen()
        assert app.menus.actions["full screen"].isChecked()


def test_a_window_whose_screen_is_gone_comes_back_in_sight(qapp, scratch_home):
    with running_app(scratch_home) as app:
        app.window.move(9000, 9000)
    with running_app(scratch_home) as app:
        assert app.window.screen().geometry().contains(app.window.geometry().topLeft())


@pytest.mark.parametrize("game", GAMES)
def test_the_screens_fit_the_smallest_window(app, game):
    go, over = app.navigator, finished((ADA, BEN, BOT, BOT), game)
    app.window.resize(*SMALLEST_WINDOW)
    sit_down(app, about_to_draw())
    for show in (go.home, lambda: go.set_up(game), go.rules, lambda: go.begin(over)):
        show()
        settle()
        area = app.window.top.findChild(QScrollArea)
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)
    go.replay(over, None)
    assert (
        app.window.top.minimumSizeHint().boundedTo(app.window.top.size()) == app.window.top.minimumSizeHint()
    )


def test_a_dropped_save_opens_and_is_never_moved(app, mailed):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(mailed)])
    either = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    drop = QDropEvent(
        QPointF(9, 9), either, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    )
    app.window.dropEvent(drop)
    settle()
    assert drop.dropAction() == Qt.DropAction.CopyAction
    assert app.navigator.game_screen.session.players == (BEN, BOT)


def test_a_save_from_the_finder_opens_even_behind_a_dialog(app, qapp, mailed):
    app.window.receive_file_events()
    app.navigator.settings()
    QApplication.sendEvent(qapp, QFileOpenEvent(str(mailed)))
    qapp.removeEventFilter(app.window)
    settle()
    press(dialog(), "None of them")
    assert dialog() is None
    assert not app.navigator.game_screen.session.paused


def test_a_bad_file_leaves_the_game_in_play(app, mailed):
    session = sit_down(app, about_to_draw())
    mailed.write_text("Dear Ada")
    answer_next_dialog(lambda choices: choices[0])
    app.navigator.open_save(mailed)
    assert app.navigator.game_screen.session is session
    assert not session.paused


def test_continue_offers_the_backup_of_a_damaged_save(app):
    left = sit_down(app, about_to_draw()).match
    app.navigator.home()
    (app.folders.saves / f"{left.record.id}.bldr").write_text('{"format": "bldr')
    app.navigator.home()
    settle()
    answer_next_dialog(lambda choices: next(button for button in choices if button.isDefault()))
    buttons(app.window)["Continue BLDR"].click()
    assert app.navigator.game_screen.session.match.moves == left.moves


def test_a_full_disk_is_told_and_quitting_asks_first(app, qtbot, monkeypatch):
    session = sit_down(app, about_to_draw())
    app.services.autosave.flush()

    def refuse(_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", refuse)
    with qtbot.waitSignal(app.services.autosave.failing):
        session.play(bldr.parse_move("draw"), session.frame)
    settle()
    assert "The disk is full." in texts(app.window.findChild(SaveBanner))[0]
    answer_next_dialog(lambda choices: next(button for button in choices if "Cancel" in button.text()))
    assert not app.window.close()
    assert app.navigator.game_screen.session is session
    monkeypatch.undo()


def test_an_error_in_a_slot_is_logged_and_told_once_with_the_game_saved(app):
    session = sit_down(app, about_to_draw())

    def fail():
        raise RuntimeError("<b>no mortar</b>")

    with app.crash_hook:
        session.play(bldr.parse_move("draw"), session.frame)
        for _ in range(2):
            QTimer.singleShot(0, fail)
            settle()
        assert str(app.crash_hook.log_path) in dialog().text()
    assert app.crash_hook.log_path.read_text(encoding="utf-8").count("RuntimeError: <b>no mortar</b>") == 1
    assert read_save(app.services.autosave.store.latest_unfinished().path).moves == session.match.moves


def test_about_shows_whichever_licences_are_shipped(app, tmp_path, monkeypatch):
    (tmp_path / "Qt.txt").write_text("<b>as is</b>")
    monkeypatch.setattr(about, "shipped_path", lambda *_: tmp_path)
    app.navigator.about()
    assert any("unofficial adaptation" in text for text in texts(dialog()))
    press(dialog(), "Licences")
    assert (dialog().names.item(0).text(), dialog().text.toPlainText()) == ("Qt", "<b>as is</b>")


def test_settings_take_effect_at_once(app):
    app.navigator.settings()
    dialog().controls["theme"].setCurrentText("High contrast")
    dialog().controls["muted"].click()
    assert app.services.presentation.theme.name == "contrast"
    assert not app.menus.actions["mute"].isChecked()


def test_a_menu_key_works_with_only_a_russian_layout(app):
    """The key that is L on a US keyboard types Д."""
    virtual = 0x25 if sys.platform == "darwin" else ord("L")
    event = QKeyEvent(QEvent.Type.KeyPress, ord("Д"), Qt.KeyboardModifier.ControlModifier, 46, virtual, 0)
    QApplication.sendEvent(app.window.focusWidget(), event)
    assert app.window.windowTitle() == "Saved games"


def test_tab_stops_at_every_kind_of_control_on_every_system(app):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    start_qt(print)
    assert QApplication.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls


@pytest.mark.parametrize("way_out", ["home", "quit"])
def test_unsaved_work_is_not_dropped_without_asking(app, monkeypatch, way_out):
    asked = []
    monkeypatch.setattr(
        QMessageBox, "exec", lambda box: asked.append(box.text()) or box.escapeButton().click()
    )
    app.navigator.visit(editor := HouseRulesEditor(app.services))
    press(editor, "More: Hand limit")
    app.menus.actions[way_out].trigger()
    assert asked == ["These rules are not saved yet."]
    assert (app.window.top, app.window.isVisible()) == (editor, True)
