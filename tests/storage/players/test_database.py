import sqlite3
from contextlib import closing

import pytest

from bldr_desktop.career.profiles import Profile
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.players import people, results, schema
from bldr_desktop.storage.players.rolling_backups import KEPT
from tests.career.results import result
from tests.storage.fixtures import sqlite_error
from tests.storage.games import PLAYERS, count, counted, enrol, finished, shelve, store_in

DAMAGE = {
    "empty": lambda data: b"",
    "one byte": lambda data: b"{",
    "text": lambda data: b"Dear Gran" * 999,
    "cut": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: data[:4096] + bytes(len(data) - 4096),
    "garbled row": lambda data: data.replace(b'{"id": "zoe"', b'{"id"? "zoe"'),
    "no text": lambda data: data.replace(b'{"id": "zoe"', b'{"id": "\xff\xfee"'),
}


def names(store):
    return [profile.name for profile in store.database.read(people.read_roster).profiles]


@pytest.mark.parametrize("damage", [*DAMAGE.values(), None], ids=[*DAMAGE, "gone"])
def test_a_damaged_record_is_set_aside_for_the_last_backup_and_later_games_count_again(store, damage):
    count(store, result(*PLAYERS))
    store.database.back_up()
    shelve(store, finished())
    before, path = counted(store), store.folders.record_file
    remains = damage(path.read_bytes()) if damage else b""
    path.write_bytes(remains) if damage else path.unlink()
    assert names(store) == ["Zoë"]
    store.index.catch_up()
    assert counted(store) == before
    assert store.database.backups.take_damaged().read_bytes() == remains
    assert store.database.backups.take_damaged() is None


def test_a_damaged_backup_gives_way_to_the_one_before(store):
    for number in range(KEPT + 2):
        enrol(store, Profile(str(number), str(number)))
        store.database.back_up()
    paths = store.database.backups.paths()
    assert len(paths) == KEPT
    for path in (store.folders.record_file, paths[0]):
        path.write_bytes(path.read_bytes()[:5000])
    assert names(store)[-1] == str(KEPT)


def test_damage_in_a_part_that_nobody_has_read_never_reaches_a_backup(store):
    store.database.back_up()
    count(store, *(result(*PLAYERS) for _ in range(40)))
    path = store.folders.record_file
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
    store.database.back_up()
    assert store.database.backups.take_damaged() is not None
    store.folders.record_file.write_bytes(store.database.backups.paths()[0].read_bytes())
    store.database.check()
    assert store.database.backups.take_damaged() is None


def test_a_newer_versions_record_is_refused_and_left_untouched(store):
    store.database.back_up()
    with closing(sqlite3.connect(path := store.folders.record_file)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    for use in (names, lambda store: enrol(store, Profile("b", "B")), lambda store: store.database.is_blank):
        with pytest.raises(SaveError, match="newer version"):
            use(store_in(store.folders.data))
    assert path.read_bytes() == before


def test_an_older_record_is_upgraded_by_the_first_change_and_not_by_reading(store, monkeypatch):
    later = (*schema.MIGRATIONS, "CREATE TABLE hats (profile)")
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    before = store.folders.record_file.read_bytes()
    assert store.database.read(lambda tables: tables.rows("SELECT * FROM hats")) == []
    assert store.folders.record_file.read_bytes() == before
    store.database.change(lambda tables: tables.put("hats", "zoe"))
    assert store_in(store.folders.data).database.read(lambda t: t.column("SELECT * FROM hats")) == ["zoe"]


def test_a_share_without_locks_does_not_stop_saving(store, monkeypatch):
    """SQLite reports the system's ENOTSUP from a lock as this error."""
    connect = sqlite3.connect

    class Unlockable(schema.Tables):
        def executescript(self, script):
            raise sqlite_error(sqlite3.SQLITE_IOERR_LOCK)

    def on_a_share(address, *more, **options):
        is_locked = address.startswith("file:") and "nolock" not in address
        return connect(address, *more, **options | ({"factory": Unlockable} if is_locked else {}))

    monkeypatch.setattr(sqlite3, "connect", on_a_share)
    shelve(store, finished())
    monkeypatch.undo()
    assert len(counted(store_in(store.folders.data))) == 1


def test_a_change_waits_its_turn_while_another_process_writes(store):
    store.database._patience = 0.01
    with closing(sqlite3.connect(store.folders.record_file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(SaveError) as raised:
            enrol(store, Profile("b", "Ben"))
        assert (raised.value.reason, names(store)) == (Fault.IN_USE, ["Zoë", "Ben"])
    store.database.create()
    assert names(store_in(store.folders.data)) == ["Zoë", "Ben"]


def test_a_change_that_a_progress_bar_lets_through_joins_the_open_transaction(store):
    count(store, result(*PLAYERS))
    store.database.change(
        lambda tables: results.replay(tables, tables.progress),
        progress=lambda share: store.database.change(lambda tables: tables.put("bests", "zoe", "pile", 3, 0)),
    )
    reopened = store_in(store.folders.data).database
    assert reopened.read(lambda tables: tables.rows("SELECT key, value FROM bests")) == [("pile", 3)]
    assert len(counted(store)) == 1


def test_a_change_that_is_tried_again_reports_to_no_bar_that_has_gone(store, drive):
    shares = []
    drive.fill()
    with pytest.raises(SaveError):
        store.database.change(lambda tables: tables.progress(0.5), progress=shares.append)
    drive.fault, before = None, list(shares)
    store.database.create()
    assert shares == before
