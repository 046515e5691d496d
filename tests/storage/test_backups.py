import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from attrs import evolve

from bldr_desktop.career.profiles import Profile
from bldr_desktop.match.record import now
from bldr_desktop.storage import backups
from bldr_desktop.storage.backups import Added, restore_backup, write_backup
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.players import people
from bldr_desktop.storage.players.settings import Settings, load_settings
from bldr_desktop.storage.saves.save_file import read_save
from tests.career.results import result
from tests.storage.games import (
    PLAYERS,
    ZOE,
    count,
    counted,
    finished,
    played_on,
    record_of,
    shelve,
    store_in,
    unfinished,
)


@pytest.fixture
def backup(store, tmp_path):
    """Of a home with a finished, an unfinished and a deleted game, a season, a deck and house rules."""
    shelve(store, finished())
    shelve(store, unfinished())
    store.trash.put(shelve(store, unfinished(moves=40, seed=2)))
    store.database.change(lambda tables: people.write_document(tables, ZOE.ids, "season", "1", {"coins": 4}))
    for folder in ("decks", "house-rules"):
        (store.folders.data / folder).mkdir()
        (store.folders.data / folder / "abc.json").write_text(folder)
    store.folders.settings_file.write_text(
        '{"theme": "dark", "volume": 5, "window_geometry": "x", "put_by": {}}'
    )
    assert write_backup(store, tmp_path / "backup.zip") == 2
    return tmp_path / "backup.zip"


@pytest.fixture
def other(tmp_path):
    return store_in(tmp_path / "other", Profile("first", "Player 1", is_placeholder=True))


def files(store):
    home = store.folders.data
    found = (
        path
        for folder in ("saves", "trash", "decks", "house-rules")
        for path in home.glob(f"{folder}/**/*.*")
    )
    return {path.relative_to(home): path.read_bytes() for path in found}


def names(store):
    return [profile.name for profile in store.database.read(people.read_roster).profiles]


def repacked(path, change):
    with ZipFile(path) as archive:
        entries = change({name: archive.read(name) for name in archive.namelist()})
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


def test_a_new_computer_gets_everything_once(store, backup, other):
    other.folders.settings_file.write_text('{"volume": 90}')
    assert restore_backup(other, backup) == Added(players=1, results=2, games=2, others=2)
    assert restore_backup(other, backup) == restore_backup(store, backup) == Added()
    assert (files(other), counted(other), names(other)) == (files(store), counted(store), ["Zoë"])
    assert record_of(other).rating_curve("bldr") == record_of(store).rating_curve("bldr")
    assert record_of(other).documents("season") == {"1": {"coins": 4}}
    assert other.latest_unfinished().path.name == store.latest_unfinished().path.name
    assert json.loads(other.folders.settings_file.read_text()) == {
        "theme": "dark",
        "volume": 90,
        "version": 1,
    }


@pytest.mark.parametrize(
    ("text", "restored"),
    [
        ('\ufeff{"Theme": "Dark",\r\n"Reduced motion": true}', Settings(theme="dark", reduced_motion=True)),
        ('{"theme": "dark", "volume": "loud"}', Settings(theme="dark")),
        ('{"theme": "dark", "Theme": "light"}', Settings()),
    ],
)
def test_restored_settings_are_those_that_the_first_computer_would_read(
    store, other, tmp_path, text, restored
):
    store.folders.settings_file.parent.mkdir(parents=True, exist_ok=True)
    store.folders.settings_file.write_bytes(text.encode())
    write_backup(store, tmp_path / "backup.zip")
    restore_backup(other, tmp_path / "backup.zip")
    damage = []
    assert load_settings(other.folders.settings_file, damage.append) == restored
    assert load_settings(store.folders.settings_file) == restored
    assert not damage


def test_a_namesake_stays_another_person(backup, tmp_path):
    other = store_in(tmp_path / "other", namesake := Profile("someone", "ZOË"))
    count(other, result(namesake.player, PLAYERS[1]))
    before = record_of(other, namesake).rating("bldr")
    restore_backup(other, backup)
    assert (names(other), record_of(other, namesake).rating("bldr")) == (["ZOË", "Zoë (2)"], before)


def test_two_histories_of_one_person_are_joined_by_time_and_each_keeps_its_order(store, backup, tmp_path):
    other = store_in(tmp_path / "other", ZOE)
    own = [evolve(result(*PLAYERS), finished=now() + timedelta(days)) for days in (-2, 5, 3)]
    count(other, *own)
    restore_backup(other, backup)
    assert counted(other) == [own[0], *counted(store), *own[1:]]
    assert record_of(other).rated_games("bldr") == 5


def test_an_old_backup_takes_nothing_back(store, backup):
    shelve(store, played_on(read_save(store.latest_unfinished().path)))
    shelve(store, played_on(read_save(store.trash.put_back(store.trash.entries()[0].path))))
    (store.folders.data / "decks" / "abc.json").write_text("edited")
    store.database.change(lambda t: people.write_roster(t, people.read_roster(t).changed(ZOE.id, name="Zed")))
    before = files(store), counted(store)
    assert restore_backup(store, backup) == Added()
    assert (files(store), counted(store), names(store)) == (*before, ["Zed"])


def test_a_game_that_went_on_elsewhere_is_brought_up_to_date_and_not_doubled(store, backup, other):
    restore_backup(other, backup)
    path = shelve(other, ended := played_on(read_save(other.latest_unfinished().path)).amended(played=now()))
    write_backup(other, backup)
    restore_backup(store, backup)
    assert read_save(store.folders.saves / path.name) == ended
    assert (len(store.entries()), store.latest_unfinished(), counted(store)) == (2, None, counted(other))


def test_a_game_that_went_on_in_both_places_is_kept_twice_and_no_more(store, backup, other):
    restore_backup(other, backup)
    for luck, home in enumerate((store, other)):
        shelve(home, played_on(read_save(home.latest_unfinished().path), 20, luck + 7))
    write_backup(other, backup)
    assert [restore_backup(store, backup).games for _ in range(2)] == [1, 0]


def test_a_deleted_game_and_player_come_back(store, tmp_path):
    path = shelve(store, unfinished(moves=40))
    write_backup(store, tmp_path / "backup.zip")
    store.trash.put(path)
    store.database.change(
        lambda t: people.write_roster(t, people.read_roster(t).changed(ZOE.id, deleted=True))
    )
    assert len(counted(store)) == 1
    restore_backup(store, tmp_path / "backup.zip")
    assert (path.exists(), store.trash.entries(), counted(store), names(store)) == (True, [], [], ["Zoë"])


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_backup_that_was_unpacked_and_packed_again_is_read(store, backup, other, slash):
    def wrapped(entries):
        inside = {f"My games/{name}".replace("/", slash): data for name, data in entries.items()}
        return inside | {"__MACOSX/My games/._backup.json": b"\0", "My games/saves/.DS_Store": b"\0"}

    restore_backup(other, repacked(backup, wrapped))
    assert files(other) == files(store)


def with_entry(name, data=b"{}"):
    return lambda path: repacked(path, lambda entries: entries | {name: data})


def without(name):
    return lambda path: repacked(path, lambda entries: {key: entries[key] for key in entries.keys() - {name}})


def with_sql(statement):
    def change(entries):
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as record:
            record.deserialize(entries["record.sqlite"])
            record.executescript(statement)
            return entries | {"record.sqlite": record.serialize()}

    return lambda path: repacked(path, change)


def flip_a_late_byte(path):
    with ZipFile(path) as archive:
        place = archive.getinfo("settings.json").header_offset + 50
    data = bytearray(path.read_bytes())
    data[place] ^= 0xFF
    path.write_bytes(data)


OUTSIDE = [
    "../x.bldr",
    "saves/../../x.bldr",
    "/tmp/x.bldr",
    "..\\x.bldr",
    "C:x.bldr",
    "C:\\x.bldr",
    "\\\\host\\share\\x",
]
REFUSED = {
    "missing": (lambda path: path.unlink(), Fault.MISSING),
    "empty": (lambda path: path.write_bytes(b""), Fault.EMPTY),
    "no zip": (lambda path: path.write_text("Dear Gran"), Fault.FOREIGN_BACKUP),
    "another zip": (without("backup.json"), Fault.FOREIGN_BACKUP),
    "a cut label": (with_entry("backup.json", b'{"format": "bldr-desk'), Fault.BROKEN_BACKUP),
    "another program's label": (with_entry("backup.json", b'{"format": "photos"}'), Fault.FOREIGN_BACKUP),
    "cut": (lambda path: path.write_bytes(path.read_bytes()[:-99]), Fault.BROKEN_BACKUP),
    "flipped": (flip_a_late_byte, Fault.BROKEN_BACKUP),
    "no record": (without("record.sqlite"), Fault.BROKEN_BACKUP),
    "bad record": (with_entry("record.sqlite", b"text" * 999), Fault.BROKEN_BACKUP),
    "lost table": (with_sql("DROP TABLE bests"), Fault.BROKEN_BACKUP),
    "other columns": (with_sql("ALTER TABLE deals ADD hat"), Fault.BROKEN_BACKUP),
    "bad result": (with_sql("UPDATE results SET json = '[]'"), Fault.BROKEN_BACKUP),
    "bad best": (with_sql("INSERT INTO bests VALUES ('zoe', 'gate', 'fast', 1)"), Fault.BROKEN_BACKUP),
    "newer record": (with_sql("PRAGMA user_version = 99"), Fault.NEWER),
    "newer": (with_entry("backup.json", b'{"format": "bldr-desktop-backup", "version": 9}'), Fault.NEWER),
    "huge save": (lambda path: with_entry("saves/x.bldr", bytes(17_000_000))(path), Fault.LARGE_BACKUP),
    "huge whole": (lambda path: with_entry("filler", bytes(60_000_000))(path), Fault.LARGE_BACKUP),
} | {name: (with_entry(name), Fault.UNSAFE_BACKUP) for name in OUTSIDE}


@pytest.mark.parametrize(("spoil", "fault"), REFUSED.values(), ids=range(len(REFUSED)))
def test_a_bad_backup_is_refused_in_one_line_and_changes_nothing(backup, other, tmp_path, spoil, fault):
    spoil(backup)
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    with pytest.raises(SaveError) as raised:
        restore_backup(other, backup)
    assert (raised.value.reason, len(str(raised.value).splitlines())) == (fault, 1)
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before


@pytest.mark.parametrize(("cut_at", "has_files"), [(0.5, False), (0.7, True)], ids=["record", "files"])
def test_a_restore_that_the_disk_cuts_off_is_completed_by_the_next(
    store, backup, other, drive, cut_at, has_files
):
    def fill_half_way(share):
        if share > cut_at:
            drive.fill()

    with pytest.raises(SaveError, match="disk is full"):
        restore_backup(other, backup, fill_half_way)
    assert bool(files(other)) == has_files
    drive.fault = None
    restore_backup(other, backup)
    assert (files(other), counted(other)) == (files(store), counted(store))


def test_a_restore_reports_all_the_way_through_a_long_history(store, other, tmp_path):
    count(store, *(result(*PLAYERS) for _ in range(50)))
    write_backup(store, tmp_path / "long.zip")
    shares = []
    restore_backup(other, tmp_path / "long.zip", shares.append)
    assert shares == sorted(shares) and shares[0] >= 0 and shares[-1] < 1
    assert len(shares) > 3 * 50, "each result is read, written and replayed"


def test_a_backup_never_replaces_a_file_of_the_home(store, backup):
    with pytest.raises(SaveError, match="to be backed up"):
        write_backup(store, store.folders.record_file)


def test_a_home_too_large_to_be_restored_is_not_backed_up(store, backup, monkeypatch):
    monkeypatch.setattr(backups, "MAX_FILES", 3)
    with pytest.raises(SaveError, match="too large"):
        write_backup(store, backup)
