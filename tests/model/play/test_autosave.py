import threading
import time

import pytest
from PySide6.QtCore import Qt

from bldr_desktop.model import retries
from bldr_desktop.model.play import autosave as autosave_module
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.words.faults import fault_text
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.saves.save_file import read_save, write_save
from bldr_desktop.storage.saves.writer import save_path
from tests.storage.fixtures import drive, store
from tests.storage.games import counted, finished, played_on, shelve, unfinished

__all__ = ["drive", "store"]


@pytest.fixture
def autosave(qtbot, store, monkeypatch):
    for module in (autosave_module, retries):
        monkeypatch.setattr(module, "RETRY_SECONDS", 0.01)
    autosave = Autosave(store.folders)
    yield autosave
    autosave.close()


@pytest.fixture
def gate(monkeypatch):
    """Writes wait until it is set."""
    gate, write = threading.Event(), disk.write_whole
    monkeypatch.setattr(disk, "write_whole", lambda *what: gate.wait(10) and write(*what))
    yield gate
    gate.set()


def stored(store, game):
    return read_save(save_path(store.folders, game.record.id))


def test_saving_returns_before_the_disk_does_and_says_when_it_is_done(qtbot, autosave, store, gate):
    autosave.save(game := unfinished())
    assert autosave.busy
    with qtbot.waitSignal(autosave.idle):
        gate.set()
    assert not autosave.busy
    assert stored(store, game) == game


def test_the_disk_is_never_more_than_one_move_behind(autosave, store):
    game = finished()
    autosave.save(game.rewound(0))
    for count in range(1, 25):
        autosave.save(game.rewound(count))
        assert len(stored(store, game).moves) >= count - 1


def test_a_new_game_leaves_the_old_one_saved(autosave, store):
    autosave.save(first := unfinished())
    autosave.save(second := unfinished("block-rush"))
    assert autosave.flush()
    assert (stored(store, first), stored(store, second)) == (first, second)


def test_the_file_of_the_game_being_played_opens_where_the_game_is_now(autosave, tmp_path):
    write_save(tmp_path / "mailed.bldr", unfinished())
    autosave.save(further := played_on(autosave.open(tmp_path / "mailed.bldr"), 3))
    assert autosave.open(tmp_path / "mailed.bldr") == further


def test_a_full_disk_is_announced_once_and_tried_until_it_works(qtbot, autosave, store, drive):
    game, faults = finished(), []
    autosave.failing.connect(faults.append)
    drive.fill()
    for count in (1, 2, len(game.moves)):
        with qtbot.waitSignal(autosave.idle):
            autosave.save(game.rewound(count))
        assert not autosave.busy
    assert not autosave.flush()
    with qtbot.waitSignal(autosave.recovered):
        drive.fault = None
    assert [fault.reason for fault in faults] == [Fault.DISK_FULL]
    assert stored(store, game) == game
    assert len(counted(store)) == 1


def test_a_game_left_while_saving_fails_is_not_forgotten(autosave, store, drive):
    path = shelve(store, start := unfinished())
    drive.fill()
    autosave.save(first := played_on(start, 4))
    assert not autosave.close()
    autosave.save(second := unfinished())
    assert autosave.open(path) == first
    drive.fault = None
    assert autosave.flush()
    assert (stored(store, first), stored(store, second)) == (first, second)


def test_a_game_whose_first_save_came_late_can_be_continued(autosave, drive):
    drive.fill()
    autosave.save(game := unfinished())
    autosave.flush()
    autosave.store.index.catch_up()
    drive.fault = None
    autosave.flush()
    assert autosave.store.latest_unfinished().path.stem == game.record.id


def test_a_game_saved_elsewhere_is_safe_until_its_next_move(autosave, store, tmp_path):
    store.folders.saves.write_text("a file where the folder should be")
    autosave.save(game := unfinished())
    assert not autosave.flush()
    assert autosave.at_risk == [game]
    autosave.save_elsewhere(game, tmp_path / "stick.bldr")
    assert (autosave.at_risk, read_save(tmp_path / "stick.bldr")) == ([], game)
    autosave.save(further := played_on(game, 1))
    assert autosave.at_risk == [further]


def test_a_disk_that_hangs_does_not_stop_the_game(qtbot, autosave, store, gate, monkeypatch):
    monkeypatch.setattr(autosave_module, "PATIENCE_SECONDS", 0.02)
    with qtbot.waitSignals([autosave.failing, autosave.idle]):
        autosave.save(game := unfinished())
    autosave.save(further := played_on(game, 2))
    assert not autosave.busy
    monkeypatch.setattr(autosave_module, "PATIENCE_SECONDS", 10)
    with qtbot.waitSignal(autosave.recovered):
        gate.set()
    assert autosave.flush()
    assert stored(store, game) == further


def test_every_fault_has_its_own_words():
    assert len({fault_text(SaveError(fault)) for fault in Fault}) == len(Fault)


def test_the_writing_thread_has_let_go_of_the_autosave_once_it_is_flushed(autosave):
    woken = []
    autosave._written.connect(
        lambda: time.sleep(0.05) or woken.append(True), Qt.ConnectionType.DirectConnection
    )
    autosave.save(unfinished())
    assert autosave.flush()
    assert woken
