import json
import os
from datetime import timedelta

import pytest

from bldr_desktop.match.record import Player, now
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.saves.damaged import DamagedSaveError
from bldr_desktop.storage.saves.save_file import read_save, write_save
from tests.storage.games import (
    counted,
    cut_short,
    document_of,
    finished,
    played_on,
    shelve,
    store_in,
    unfinished,
)


def opened(store, path):
    return store.open(path)[0]


def games_on(store):
    return [read_save(entry.path) for entry in store.entries()]


@pytest.fixture
def mailed(tmp_path):
    def write(match):
        write_save(tmp_path / "from Gran.bldr", match)
        return tmp_path / "from Gran.bldr"

    return write


def test_an_empty_store_lists_nothing_and_makes_no_folder(tmp_path):
    store = store_in(tmp_path / "new")
    assert (store.entries(), store.latest_unfinished(), counted(store)) == ([], None, [])
    assert not store.folders.data.exists()


def test_continue_takes_the_unfinished_game_played_last(store):
    latest = shelve(store, unfinished("block-rush", played=now() - timedelta(days=1)))
    shelve(store, unfinished(played=now() - timedelta(days=2)))
    shelve(store, finished())
    assert store.latest_unfinished().path == latest


def test_what_a_sync_program_wrote_meanwhile_is_kept(store):
    start = unfinished()
    _, writer = store.open(shelve(store, start))
    theirs, ours = played_on(start, 20, luck=5), played_on(start, 1)
    write_save(writer.path, theirs)
    writer.write(ours)
    assert {opened(store, entry.path).moves for entry in store.entries()} == {theirs.moves, ours.moves}
    assert len({game.record.id for game in games_on(store)}) == len(store.entries()) == 2


def test_undo_leaves_no_second_save(store):
    match, writer = store.open(shelve(store, unfinished()))
    writer.write(match.rewound(4))
    assert games_on(store) == [match.rewound(4)]


def test_a_damaged_save_is_set_aside_and_its_backup_offered(store):
    good = shelve(store, unfinished(played=now() - timedelta(days=1)))
    before, writer = store.open(shelve(store, unfinished()))
    writer.write(played_on(before, 1))
    cut_short(writer.path)
    remains = writer.path.read_bytes()

    damaged = store.latest_unfinished()
    assert damaged.error.reason is Fault.CUT
    assert damaged.path.parent == store.folders.damaged
    assert {entry.path for entry in store.entries()} == {good, damaged.path}

    assert opened(store, store.restore_backup(damaged.path)) == before
    assert not any(entry.error for entry in store.entries())
    assert [path.read_bytes() for path in store.folders.damaged.rglob("*.bldr")] == [remains]


def test_damage_among_the_moves_shows_when_the_game_is_opened(store):
    path = shelve(store, unfinished())
    path.write_bytes(path.read_bytes().replace(b'\n    "draw"', b'\n    "end"', 1))
    with pytest.raises(DamagedSaveError, match="move 1") as raised:
        store.open(path)
    assert raised.value.entry.header is not None
    assert [entry.path for entry in store.entries()] == [raised.value.entry.path]


def test_a_damaged_backup_is_not_offered(store):
    path = shelve(store, unfinished())
    cut_short(path)
    cut_short(store.folders.backups / path.name)
    [entry] = store.entries()
    assert entry.is_damaged
    assert entry.header is None
    store.damaged.dismiss(entry.path)
    assert store.entries() == []


def test_a_newer_save_is_left_untouched(store, mailed):
    game = unfinished()
    path, text = shelve(store, game), json.dumps(document_of(game) | {"version": 99})
    path.write_text(text)
    assert [entry.error.reason for entry in store.entries()] == [Fault.NEWER]
    with pytest.raises(SaveError, match="newer version"):
        store.open(path)
    assert store.import_save(mailed(game))[0] != path
    assert path.read_text() == text


def test_a_damaged_file_from_elsewhere_stays_where_it_is(store, mailed):
    path = mailed(unfinished())
    cut_short(path)
    with pytest.raises(SaveError, match="cut short"):
        store.open(path)
    assert path.exists()
    assert store.entries() == []


def test_the_same_file_opened_again_carries_on_the_same_game(store, mailed):
    path = mailed(unfinished())
    original = path.read_bytes()
    match, writer = store.open(path)
    writer.write(further := played_on(match, 5))
    assert opened(store, path) == further
    assert store.import_save(path) == (writer.path, False)
    assert games_on(store) == [further]
    assert path.read_bytes() == original


def test_a_game_that_went_further_elsewhere_is_added_once_beside_ours(store, mailed):
    ours = unfinished()
    path, theirs = shelve(store, ours), mailed(played_on(ours, 6))
    assert [store.import_save(theirs)[1] for _ in range(3)] == [True, False, False]
    assert sorted(len(game.moves) for game in games_on(store)) == [10, 16]
    assert read_save(path) == ours


def test_a_file_copied_into_the_folder_by_hand_is_listed_once(store):
    write_save(store.folders.saves / "Holiday.BLDR", game := unfinished())
    (store.folders.saves / "._Holiday.bldr").write_bytes(b"\0\5")
    [entry] = store.entries()
    assert opened(store, entry.path) == game
    assert games_on(store) == [game]


@pytest.mark.parametrize("name", ["<b>Zoë & Co</b>", "../x", "CON", "🏗", "{0}"])
def test_a_name_never_becomes_a_path(store, name):
    game = unfinished(players=[Player(name), Player("B")])
    path = store.rename(shelve(store, game), name)
    assert read_save(path) == game.amended(title=name)
    assert {file.stem for file in store.folders.data.parent.rglob("*.*")} - {"record"} == {game.record.id}


def test_a_duplicate_of_a_game_in_progress_is_assisted(store):
    original = shelve(store, game := unfinished())
    duplicate = read_save(store.duplicate(original, "Again"))
    assert (duplicate.moves, duplicate.record.title, duplicate.record.assisted) == (game.moves, "Again", True)
    assert read_save(original) == game


def test_a_duplicate_played_to_its_end_counts_beside_the_original(store):
    original = shelve(store, unfinished(created=now() - timedelta(hours=1)))
    for path in (store.duplicate(original, "Again"), original):
        shelve(store, played_on(read_save(path)))
    assert sorted(result.assisted for result in counted(store)) == [False, True]


def test_a_deleted_game_can_come_back_until_it_is_erased(store):
    trashed = store.trash.put(shelve(store, game := unfinished()))
    assert store.entries() == []
    assert [entry.path for entry in store.trash.entries()] == [trashed]
    path = store.trash.put_back(trashed)
    assert opened(store, path) == game
    store.trash.erase(store.trash.put(path))
    assert list(store.folders.data.rglob("*.bldr")) == []


def test_an_export_opens_on_another_computer(store, tmp_path):
    store.export(shelve(store, game := unfinished("block-rush")), tmp_path / "out.bldr")
    assert opened(store_in(tmp_path / "other"), tmp_path / "out.bldr") == game


def test_a_mailed_game_can_be_played_while_the_disk_is_full(store, mailed, drive):
    path = mailed(game := unfinished())
    drive.fill()
    assert opened(store, path) == game
    with pytest.raises(SaveError, match="disk is full"):
        store.import_save(path)


def test_copies_of_a_finished_game_count_once(store, mailed):
    path = shelve(store, game := finished())
    store.export(store.duplicate(path, "Copy"), copy := mailed(game))
    store.trash.erase(store.trash.put(path))
    store.import_save(copy)
    store.import_save(mailed(game))
    assert len(counted(store)) == 1


def test_a_second_ending_of_one_game_does_not_count(store):
    game, writer = store.open(shelve(store, finished()))
    writer.write(played_on(game.rewound(20), luck=3).amended(played=now()))
    store.duplicate(writer.path, "Copy")
    assert [result.standing.round for result in counted(store)] == [game.state.round]


def test_a_rematch_with_the_same_deal_and_moves_counts(store):
    shelve(store, finished(created=now() - timedelta(hours=1)))
    shelve(store, finished())
    assert len(counted(store)) == 2


@pytest.mark.parametrize("was_begun", [False, True])
def test_a_game_saved_but_not_counted_before_a_crash_counts_once(store, was_begun):
    game = finished()
    if was_begun:
        shelve(store, game.rewound(3))
    write_save(store.folders.saves / f"{game.record.id}.bldr", game)
    store.index.catch_up()
    store.index.catch_up()
    assert (len(counted(store)), store.latest_unfinished()) == (1, None)


def test_a_save_that_was_removed_by_hand_is_forgotten(store):
    shelve(store, unfinished()).unlink()
    assert (store.latest_unfinished(), store.entries(), store.index.unfinished()) == (None, [], [])


def test_games_among_bots_are_not_counted(store):
    shelve(store, finished(players=[Player("A", "easy"), Player("B", "easy")]))
    assert counted(store) == []


def test_only_stale_leftovers_of_killed_writers_are_swept(store):
    shelve(store, unfinished())
    stale, fresh = (store.folders.saves / f".bldr-{name}.tmp" for name in "ab")
    stale.touch()
    fresh.touch()
    os.utime(stale, (0, 0))
    assert len(store.entries()) == 1
    assert (stale.exists(), fresh.exists()) == (False, True)
