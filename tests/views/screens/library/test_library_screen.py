import json
from datetime import timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog

from bldr_desktop.match.record import Player, now
from bldr_desktop.model.library import save_list
from bldr_desktop.model.library.save_list import LibraryModel, Order, Showing
from bldr_desktop.registry import GAMES
from bldr_desktop.storage.saves.save_file import read_save, read_snapshot, write_save
from bldr_desktop.views.dialogs import save_files as dialogs
from bldr_desktop.views.screens.library.screen import LibraryScreen
from tests.storage.games import counted, cut_short, document_of, finished, shelve, unfinished


@pytest.fixture
def opened(qtbot, autosave, presentation, person):
    def open_library():
        qtbot.addWidget(screen := LibraryScreen(autosave, presentation))
        screen.resize(1024, 480)
        with qtbot.waitActive(screen):
            screen.show()
        return screen

    return open_library


def names(screen):
    return [screen.model.index(row).data() for row in range(screen.model.rowCount())]


def offered(screen):
    return {key for key, button in screen.buttons.items() if button.isVisible()}


def choose(box, value):
    box.setCurrentIndex(box.findData(value))


def test_games_can_be_sorted_filtered_and_searched(opened, store, qtbot, qtmodeltester):
    for days, game in enumerate([unfinished(title="zoo"), finished(title="Äpfel"), unfinished("block-rush")]):
        shelve(store, game.amended(played=now() - timedelta(days)))
    screen = opened()
    qtmodeltester.check(screen.model)
    assert names(screen) == ["zoo", "Äpfel", "Zoë, Robo"]
    choose(screen.order, Order.NAME)
    assert names(screen) == ["Äpfel", "Zoë, Robo", "zoo"]
    choose(screen.showing, Showing.IN_PROGRESS)
    assert names(screen) == ["Zoë, Robo", "zoo"]
    qtbot.keyClicks(screen.search, "RUSH zoe")
    assert names(screen) == ["Zoë, Robo"]
    qtbot.keyClicks(screen.search, "x")
    assert (screen.nothing.isVisible(), offered(screen)) == (True, set())


def test_enter_resumes_a_game_in_progress_and_replays_a_finished_one(opened, store, qtbot):
    over, going = shelve(store, finished(played=now() - timedelta(1))), shelve(store, unfinished())
    screen = opened()
    with qtbot.waitSignal(screen.resume_requested, check_params_cb=going.__eq__):
        qtbot.keyClick(screen.focusWidget(), Qt.Key.Key_Return)
    qtbot.keyClick(screen.focusWidget(), Qt.Key.Key_Right)
    with qtbot.waitSignal(screen.replay_requested, check_params_cb=over.__eq__):
        qtbot.keyClick(screen.focusWidget(), Qt.Key.Key_Return)


def test_an_empty_library_offers_a_new_game(opened, qtbot):
    screen = opened()
    with qtbot.waitSignal(screen.new_game_requested):
        qtbot.mouseClick(screen.nothing.button, Qt.MouseButton.LeftButton)


def test_a_deleted_game_comes_back_by_undo_or_from_the_deleted_games(opened, store, qtbot):
    shelve(store, unfinished(title="<b>{0} & Co</b>"))
    screen = opened()
    qtbot.keyClick(screen.grid, Qt.Key.Key_Delete)
    assert names(screen) == []
    assert "<b>{0} & Co</b>" in screen.notice.text()
    screen.undo_button.click()
    assert names(screen) == ["<b>{0} & Co</b>"]
    screen.buttons["delete"].click()
    choose(screen.showing, Showing.DELETED)
    screen.buttons["erase"].click()  # and the question is declined
    screen.buttons["undelete"].click()
    assert (names(screen), len(store.entries())) == ([], 1)


def test_a_game_is_renamed_and_duplicated(opened, store, monkeypatch):
    shelve(store, unfinished())
    monkeypatch.setattr(QInputDialog, "exec", lambda dialog: dialog.setTextValue("Holiday") or True)
    screen = opened()
    screen.buttons["rename"].click()
    screen.buttons["duplicate"].click()
    assert sorted(names(screen)) == ["Holiday", "Holiday (copy)"]
    assert screen.selected.header.record.title == "Holiday (copy)"


def test_an_export_suggests_no_typed_name_and_overwrites_nothing_unasked(opened, store, person, tmp_path):
    shelve(store, game := unfinished(title="../CON", players=[Player("../CON"), Player("B")]))
    (tmp_path / "out.bldr").write_text("older")
    person.files = [tmp_path / "out"]
    opened().buttons["export"].click()
    assert "CON" not in Path(person.suggested[0]).name
    assert ((tmp_path / "out.bldr").read_text(), read_save(tmp_path / "out (2).bldr")) == ("older", game)


def test_one_bad_file_does_not_stop_an_import(opened, person, tmp_path):
    person.files = [tmp_path / "bad.bldr", tmp_path / "good.bldr"]
    person.files[0].touch()
    write_save(person.files[1], unfinished(title="good"))
    screen = opened()
    screen.import_button.click()
    assert names(screen) == ["good"]
    assert "“bad.bldr” cannot be imported" in person.read[0]
    screen.import_button.click()
    assert (names(screen), screen.notice.text()) == (["good"], "That game is already here.")


def test_a_damaged_game_comes_first_with_its_backup(opened, store):
    cut_short(shelve(store, unfinished(title="hurt", played=now() - timedelta(9))))
    shelve(store, unfinished(title="fine"))
    screen = opened()
    assert (names(screen), offered(screen)) == (["hurt", "fine"], {"restore", "dismiss"})
    screen.buttons["restore"].click()
    assert (screen.selected.header.record.title, screen.selected.error) == ("hurt", None)


def test_a_newer_save_is_explained(opened, store):
    shelve(store, game := unfinished()).write_text(json.dumps(document_of(game) | {"version": 9}))
    screen = opened()
    assert "Update the app" in screen.model.index(0).data(Qt.ItemDataRole.AccessibleDescriptionRole)
    assert offered(screen) == {"delete"}


@pytest.mark.parametrize("order", [Order.LATEST, Order.OLDEST])
def test_finished_games_are_read_a_page_at_a_time_and_searched_all(opened, store, monkeypatch, order):
    monkeypatch.setattr(save_list, "_PAGE", 2)
    for day in range(9):
        shelve(
            store, (finished if day % 4 else unfinished)(title=f"game{day}", played=now() - timedelta(day))
        )
    model = LibraryModel(store)
    model.order_by(order)
    expected = [f"game{day}" for day in range(9)][:: 1 if order is Order.LATEST else -1]
    for pages in range(1, 5):
        assert [model.index(row).data() for row in range(model.rowCount())] == expected[
            : (0, 3, 6, 8, 9)[pages]
        ]
        model.fetchMore()
    screen = opened()
    screen.search.setText("game7")
    assert names(screen) == ["game7"]


def test_deleting_a_first_try_at_a_daily_deal_says_what_it_costs(opened, store, person):
    shelve(store, unfinished(challenge={"kind": "daily", "id": "daily-2026-12-30"}))
    opened().buttons["delete"].click()
    assert ("missing from your streak" in person.read[0], "put it back" in person.read[0]) == (True, True)


@pytest.mark.parametrize("game", GAMES)
def test_only_games_in_sight_are_pictured_and_from_a_bystanders_view(opened, store, game, monkeypatch):
    for _ in range(30):
        path = shelve(store, saved := unfinished(game))
    screen, views = opened(), []
    public_view = screen.model.public_view
    monkeypatch.setattr(
        screen.model, "public_view", lambda entry: views.append(public_view(entry)) or views[-1]
    )
    screen.resize(1100, 480)
    screen.grab()
    assert 0 < len(views) <= 12
    assert views[0] == saved.game.view(read_snapshot(path), None)


@pytest.fixture
def behind(autosave, store, drive):
    """A game whose last move a full disk kept out of its save."""
    game = unfinished()
    autosave.open(shelve(store, game.rewound(len(game.moves) - 1)))
    drive.fill()
    autosave.save(game)
    assert not autosave.close()
    return game


@pytest.mark.parametrize("command", ["rename", "duplicate", "delete"])
def test_a_game_that_cannot_be_saved_is_refused_for_that_reason(behind, opened, person, monkeypatch, command):
    monkeypatch.setattr(dialogs, "ask_title", lambda *_: "Sunday")
    opened().buttons[command].click()
    assert "The disk is full." in person.read[0]


def test_an_export_has_the_moves_that_could_not_be_saved(
    behind, opened, person, drive, monkeypatch, tmp_path
):
    def only_elsewhere(path, match):
        drive.fault = None
        write_save(path, match)
        drive.fill()

    monkeypatch.setattr("bldr_desktop.model.play.autosave.write_save", only_elsewhere)
    person.files = [tmp_path / "stick.bldr"]
    opened().buttons["export"].click()
    assert read_save(tmp_path / "stick.bldr").moves == behind.moves


def test_assisted_comes_first_in_its_line_so_that_it_is_never_cut_off(opened, store):
    shelve(store, finished().amended(assisted=True))
    screen = opened()
    assert screen.model.lines(screen.selected)[2].startswith("Assisted · ")


def test_with_large_text_the_buttons_shed_words_and_stay_in_the_window(opened, store):
    shelve(store, unfinished())
    screen = opened()
    screen.setStyleSheet("QPushButton { font-size: 30px; }")
    screen.resize(1000, 480)
    assert screen.width() == 1000
    assert (screen.buttons["resume"].text(), screen.buttons["delete"].text()) == ("Resume", "")
    assert screen.buttons["delete"].accessibleName() == "Delete"
    screen.resize(2000, 480)
    assert screen.buttons["delete"].text() == "Delete"


def test_deleting_a_rated_game_asks_first_and_counts_as_lost(opened, store, person):
    shelve(store, unfinished(moves=40))
    screen = opened()
    screen.buttons["delete"].click()
    assert ("counts as lost" in person.read[0], len(store.entries()), counted(store)) == (True, 1, [])
    person.answers.append("Delete")
    screen.buttons["delete"].click()
    assert (store.entries(), len(counted(store))) == ([], 1)
    screen.undo_button.click()
    assert counted(store) == []
