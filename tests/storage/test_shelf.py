import json
import os
import shutil
from datetime import timedelta

import pytest

from bldr_desktop.storage.errors import Fault, SaveError
from bldr_desktop.storage.record import Player, now
from bldr_desktop.storage.saves import read_save, write_save
from bldr_desktop.storage.shelf import DamagedSaveError, Shelf
from tests.storage.games import cut_short, document_of, finished, played_on, shelve, unfinished


def opened(shelf, path):
    playthrough, claim = shelf.open(path)
    claim.release()
    return playthrough


def games_on(shelf):
    return [read_save(entry.path) for entry in shelf.entries()]


@pytest.fixture
def mailed(tmp_path):
    def write(playthrough):
        write_save(tmp_path / "from Gran.bldr", playthrough)
        return tmp_path / "from Gran.bldr"

    return write


def test_an_empty_shelf_lists_nothing_and_makes_no_folder(shelf):
    assert (shelf.entries(), shelf.latest_unfinished(), shelf.results()) == ([], None, [])
    assert not shelf.folders.data.exists()


def test_continue_takes_the_unfinished_game_played_last(shelf):
    latest = shelve(shelf, unfinished("block-rush", played=now() - timedelta(days=1)))
    shelve(shelf, unfinished(played=now() - timedelta(days=2)))
    shelve(shelf, finished())
    assert shelf.latest_unfinished().path == latest


def test_an_open_game_is_closed_to_another_copy_until_released(shelf):
    path, other = shelve(shelf, unfinished()), Shelf(shelf.folders)
    playthrough, claim = shelf.open(path)
    for attempt in (other.open, other.delete, lambda path: other.rename(path, "x")):
        with pytest.raises(SaveError) as raised:
            attempt(path)
        assert raised.value.reason is Fault.IN_USE
    claim.release()
    assert opened(other, path) == playthrough


def test_what_a_sync_program_wrote_meanwhile_is_kept(shelf):
    start = unfinished()
    _, claim = shelf.open(shelve(shelf, start))
    theirs, ours = played_on(start, 20, luck=5), played_on(start, 1)
    write_save(claim.path, theirs)
    claim.write(ours)
    claim.release()
    assert {opened(shelf, entry.path).moves for entry in shelf.entries()} == {theirs.moves, ours.moves}
    assert len({game.record.id for game in games_on(shelf)}) == len(shelf.entries()) == 2


def test_undo_leaves_no_second_save(shelf):
    playthrough, claim = shelf.open(shelve(shelf, unfinished()))
    claim.write(playthrough.rewound(4))
    claim.release()
    assert games_on(shelf) == [playthrough.rewound(4)]


def test_a_damaged_save_is_set_aside_and_its_backup_offered(shelf):
    good = shelve(shelf, unfinished(played=now() - timedelta(days=1)))
    before, claim = shelf.open(shelve(shelf, unfinished()))
    claim.write(played_on(before, 1))
    claim.release()
    cut_short(claim.path)
    remains = claim.path.read_bytes()

    damaged = shelf.latest_unfinished()
    assert damaged.error.reason is Fault.CUT
    assert damaged.path.parent == shelf.folders.damaged
    assert {entry.path for entry in shelf.entries()} == {good, damaged.path}

    assert opened(shelf, shelf.restore_backup(damaged.path)) == before
    assert not any(entry.error for entry in shelf.entries())
    assert [path.read_bytes() for path in shelf.folders.damaged.rglob("*.bldr")] == [remains]


def test_damage_among_the_moves_shows_when_the_game_is_opened(shelf):
    path = shelve(shelf, unfinished())
    path.write_bytes(path.read_bytes().replace(b'\n    "draw"', b'\n    "end"', 1))
    with pytest.raises(DamagedSaveError, match="move 1") as raised:
        shelf.open(path)
    assert raised.value.entry.heading is not None
    assert [entry.path for entry in shelf.entries()] == [raised.value.entry.path]


def test_a_damaged_backup_is_not_offered(shelf):
    path = shelve(shelf, unfinished())
    cut_short(path)
    cut_short(shelf.folders.backups / path.name)
    [entry] = shelf.entries()
    assert entry.is_damaged
    assert entry.heading is None
    shelf.dismiss(entry.path)
    assert shelf.entries() == []


def test_a_newer_save_is_left_untouched(shelf, mailed):
    game = unfinished()
    path, text = shelve(shelf, game), json.dumps(document_of(game) | {"version": 99})
    path.write_text(text)
    assert [entry.error.reason for entry in shelf.entries()] == [Fault.NEWER]
    with pytest.raises(SaveError, match="newer version"):
        shelf.open(path)
    assert shelf.import_save(mailed(game))[0] != path
    assert path.read_text() == text


def test_a_damaged_file_from_elsewhere_stays_where_it_is(shelf, mailed):
    path = mailed(unfinished())
    cut_short(path)
    with pytest.raises(SaveError, match="cut short"):
        shelf.open(path)
    assert path.exists()
    assert shelf.entries() == []


def test_the_same_file_opened_again_carries_on_the_same_game(shelf, mailed):
    path = mailed(unfinished())
    original = path.read_bytes()
    playthrough, claim = shelf.open(path)
    claim.write(further := played_on(playthrough, 5))
    claim.release()
    assert opened(shelf, path) == further
    assert shelf.import_save(path) == (claim.path, False)
    assert games_on(shelf) == [further]
    assert path.read_bytes() == original


def test_a_game_that_went_further_elsewhere_is_added_once_beside_ours(shelf, mailed):
    ours = unfinished()
    path, theirs = shelve(shelf, ours), mailed(played_on(ours, 6))
    assert [shelf.import_save(theirs)[1] for _ in range(3)] == [True, False, False]
    assert sorted(len(game.moves) for game in games_on(shelf)) == [10, 16]
    assert read_save(path) == ours


def test_a_file_copied_into_the_folder_by_hand_is_listed_once(shelf):
    write_save(shelf.folders.saves / "Holiday.BLDR", game := unfinished())
    (shelf.folders.saves / "._Holiday.bldr").write_bytes(b"\0\5")
    [entry] = shelf.entries()
    assert opened(shelf, entry.path) == game
    assert games_on(shelf) == [game]


@pytest.mark.parametrize("name", ["<b>Zoë & Co</b>", "../x", "CON", "🏗", "{0}"])
def test_a_name_never_becomes_a_path(shelf, name):
    game = unfinished(players=[Player(name), Player("B")])
    path = shelf.rename(shelve(shelf, game), name)
    assert read_save(path) == game.amended(title=name)
    assert {file.stem for file in shelf.folders.data.parent.rglob("*.*")} == {game.record.id}


def test_a_duplicate_of_a_game_in_progress_is_assisted(shelf):
    original = shelve(shelf, game := unfinished())
    duplicate = read_save(shelf.duplicate(original, "Again"))
    assert (duplicate.moves, duplicate.record.title, duplicate.record.assisted) == (game.moves, "Again", True)
    assert read_save(original) == game


def test_a_duplicate_played_to_its_end_counts_beside_the_original(shelf):
    original = shelve(shelf, unfinished(created=now() - timedelta(hours=1)))
    for path in (shelf.duplicate(original, "Again"), original):
        shelve(shelf, played_on(read_save(path)))
    assert sorted(result.assisted for result in shelf.results()) == [False, True]


def test_a_deleted_game_can_come_back_until_it_is_erased(shelf):
    trashed = shelf.delete(shelve(shelf, game := unfinished()))
    assert shelf.entries() == []
    assert [entry.path for entry in shelf.deleted_entries()] == [trashed]
    path = shelf.undelete(trashed)
    assert opened(shelf, path) == game
    shelf.erase(shelf.delete(path))
    assert list(shelf.folders.data.rglob("*.bldr")) == []


def test_an_export_opens_on_another_computer(shelf, tmp_path):
    shelf.export(shelve(shelf, game := unfinished("block-rush")), tmp_path / "out.bldr")
    assert opened(Shelf(shelf.folders.under(tmp_path / "other")), tmp_path / "out.bldr") == game


def test_a_mailed_game_can_be_played_while_the_disk_is_full(shelf, mailed, drive):
    path = mailed(game := unfinished())
    drive.fill()
    assert opened(shelf, path) == game
    with pytest.raises(SaveError, match="disk is full"):
        shelf.import_save(path)


def test_copies_of_a_finished_game_count_once(shelf, mailed):
    path = shelve(shelf, game := finished())
    shelf.export(shelf.duplicate(path, "Copy"), copy := mailed(game))
    shelf.erase(shelf.delete(path))
    shelf.import_save(copy)
    shelf.import_save(mailed(game))
    assert len(shelf.results()) == 1


def test_a_second_ending_of_one_game_does_not_count(shelf):
    game, claim = shelf.open(shelve(shelf, finished()))
    claim.write(played_on(game.rewound(20), luck=3).amended(played=now()))
    claim.release()
    shelf.duplicate(claim.path, "Copy")
    assert [result.standing.round for result in shelf.results()] == [game.state.round]


def test_a_rematch_with_the_same_deal_and_moves_counts(shelf):
    shelve(shelf, finished(created=now() - timedelta(hours=1)))
    shelve(shelf, finished())
    assert len(shelf.results()) == 2


@pytest.mark.parametrize("then_deleted", [False, True])
def test_a_game_saved_but_not_counted_before_a_crash_counts_once(shelf, then_deleted):
    path = shelve(shelf, finished())
    shutil.rmtree(shelf.folders.statistics)
    if then_deleted:
        shelf.delete(path)
    assert len(shelf.results()) == len(shelf.results()) == 1


def test_a_damaged_result_is_set_aside_and_counted_again_from_its_save(shelf):
    shelve(shelf, finished("block-rush"))
    before = shelf.results()
    next(shelf.folders.statistics.iterdir()).write_text('{"version": 1, "players": 3}')
    assert shelf.results() == before
    assert len(list(shelf.folders.statistics.glob("*.damaged"))) == 1


def test_games_among_bots_are_not_counted(shelf):
    shelve(shelf, finished(players=[Player("A", "easy"), Player("B", "easy")]))
    assert shelf.results() == []


def test_only_stale_leftovers_of_killed_writers_are_swept(shelf):
    shelve(shelf, unfinished())
    stale, fresh = (shelf.folders.saves / f".bldr-{name}.tmp" for name in "ab")
    stale.touch()
    fresh.touch()
    os.utime(stale, (0, 0))
    assert len(shelf.entries()) == 1
    assert (stale.exists(), fresh.exists()) == (False, True)
