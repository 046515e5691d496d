import errno

import pytest
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.profiles import Profile
from bldr_desktop.storage.saves.save_file import read_save
from bldr_desktop.views.dialogs.open_save import open_game
from bldr_desktop.views.dialogs.save_failure import SaveBanner, may_quit
from tests.storage.games import cut_short, enrol, shelve, unfinished


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(window := QWidget())
    return window


def test_a_damaged_game_opens_from_its_backup_if_the_player_agrees(window, autosave, store, person):
    cut_short(path := shelve(store, game := unfinished()))
    assert open_game(window, autosave, path) is None
    person.answers = ["Open the backup"]
    assert open_game(window, autosave, store.latest_unfinished().path) == game
    assert "The end of the file is missing." in person.read[0]


def test_a_foreign_file_is_explained(window, autosave, person, tmp_path):
    (tmp_path / "letter.bldr").write_text("Dear Gran")
    assert open_game(window, autosave, tmp_path / "letter.bldr") is None
    assert "not a saved game" in person.read[0]


def test_the_banner_shows_only_while_saving_fails(qtbot, window, autosave, presentation, drive):
    banner = SaveBanner(autosave, presentation, window)
    assert banner.isHidden()
    drive.fault = errno.EROFS
    with qtbot.waitSignal(autosave.failing):
        autosave.save(unfinished())
    assert not banner.isHidden()
    assert "read-only" in banner.message.text()
    drive.fault = None
    with qtbot.waitSignal(autosave.recovered):
        autosave.flush()
    assert banner.isHidden()


def test_another_failed_write_gets_the_banner_and_a_question_at_quitting(
    qtbot, window, autosave, presentation, drive, person
):
    banner = SaveBanner(autosave, presentation, window)
    drive.fill()
    with qtbot.waitSignal(autosave.failing):
        enrol(autosave.store, Profile("ben", "Ben"))
    assert (banner.isHidden(), banner.button.isHidden()) == (False, True)
    assert "changes are not saved. The disk is full." in banner.message.text()
    person.answers = ["Try again"]
    assert (may_quit(window, autosave), len(person.read)) == (False, 2)
    drive.fault = None
    assert may_quit(window, autosave)


def test_quitting_asks_nothing_when_all_is_saved(window, autosave, person):
    autosave.save(unfinished())
    assert may_quit(window, autosave)
    assert person.read == []


def test_quitting_with_an_unsaved_game_offers_another_place(window, autosave, store, person, tmp_path):
    store.folders.saves.write_text("a file where the folder should be")
    autosave.save(game := unfinished())
    assert not may_quit(window, autosave)
    person.answers = ["Quit without saving"]
    assert may_quit(window, autosave)
    person.answers, person.files = ["Save elsewhere…"] * 2, []
    assert not may_quit(window, autosave)
    person.answers, person.files = ["Save elsewhere…"], [tmp_path / "stick"]
    assert may_quit(window, autosave)
    assert read_save(tmp_path / "stick.bldr") == game
