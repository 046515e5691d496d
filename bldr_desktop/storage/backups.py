"""A whole home as one zip file, and the way from such a file into another home."""

import heapq
import io
import json
import re
import zlib
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from attrs import define

from bldr_desktop.career.profiles import Roster
from bldr_desktop.career.result import Result
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError, blaming
from bldr_desktop.storage.players import people, results
from bldr_desktop.storage.players.rolling_backups import opened_copy
from bldr_desktop.storage.players.schema import RESTORED, Tables
from bldr_desktop.storage.players.settings import add_missing_settings
from bldr_desktop.storage.progress import Progress, ignore_progress, reporting, split
from bldr_desktop.storage.saves.entry import same_file
from bldr_desktop.storage.saves.save_file import decode, read_save
from bldr_desktop.storage.saves.store import SaveStore
from bldr_desktop.storage.saves.writer import continues

SUFFIX = ".zip"
FORMAT, VERSION = "bldr-desktop-backup", 1
MAX_BYTES = 2_000_000_000
"""Of the zip file, and also of all that it holds."""
MAX_RECORD_BYTES = 250_000_000
MAX_FILES = 250_000
_MAX_RATIO, _ANY_RATIO_BYTES = 100, 50_000_000
"""Saves shrink to a tenth at best, so a large file that shrinks far more is no backup."""
_LABEL, _RECORD, _SETTINGS = "backup.json", "record.sqlite", "settings.json"
_FOLDERS = {
    "saves": ".bldr",
    "trash": ".bldr",
    "decks": ".json",
    "decks/deleted": ".json",
    "house-rules": ".json",
    "house-rules/deleted": ".json",
}
"""The folders of a backup, each with the ending of its files."""
_DELETED = {"saves": "trash", "decks": "decks/deleted", "house-rules": "house-rules/deleted"}
_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"|?*]')


@define
class Added:
    players: int = 0
    results: int = 0
    games: int = 0
    others: int = 0
    """Decks and sets of house rules."""


def write_backup(store: SaveStore, target: Path, progress: Progress = ignore_progress) -> int:
    """Returns how many games it holds. The target is replaced whole or not at all. Raises `SaveError`."""
    folders, packed = store.folders, io.BytesIO()
    files = {
        f"{folder}/{path.name.encode(errors='replace').decode()}": path
        for folder, suffix in _FOLDERS.items()
        for path in sorted(disk.files_in(folders.data / folder, suffix))
    } | {_SETTINGS: folders.settings_file}
    if any(same_file(target, path) for path in (folders.record_file, *files.values())):
        raise SaveError(Fault.UNWRITABLE, "it is one of the files to be backed up")
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_LABEL, json.dumps({"format": FORMAT, "version": VERSION}))
        archive.writestr(_RECORD, store.database.snapshot())
        for name, path in reporting(files.items(), progress):
            try:
                archive.writestr(name, json_text.read_bytes(path))
            except SaveError as error:
                # A window may have deleted the file just now, and one over the limit is none of ours.
                if error.reason not in (Fault.MISSING, Fault.OVER_LIMIT):
                    raise SaveError(error.reason, f"{path}: {error.detail}") from error
        _checked_entries(archive)  # A backup that could not be restored would be worse than none.
    disk.write_whole(target, packed.getvalue())
    return sum(name.startswith("saves/") for name in files)


def restore_backup(store: SaveStore, source: Path, progress: Progress = ignore_progress) -> Added:
    """Add what the home lacks. All is checked first, so a refused file changes nothing. Raises `SaveError`.

    Each step adds only what is missing, so a restore that was cut off is completed by running it again.
    """
    checking, reading, adding, unpacking, counting = split(progress, 5)
    try:
        with _opened(source) as archive:
            entries = _checked_entries(archive)
            for entry in reporting(entries.values(), checking):
                archive.read(entry)  # This compares the checksum.
            record, added = _Record(archive.read(entries[_RECORD]), reading), Added()
            store.database.change(lambda tables: record.add_to(tables, added), progress=adding)
            for name, entry in reporting(entries.items(), unpacking):
                if name == _SETTINGS:
                    add_missing_settings(store.folders.settings_file, archive.read(entry))
                elif "/" in name and _add_file(store, name, archive.read(entry)):
                    added.games += name.startswith("saves/")
                    added.others += name.rpartition("/")[0] in ("decks", "house-rules")
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError, OSError) as error:
        raise SaveError(Fault.BROKEN_BACKUP, str(error)) from error
    store.index.catch_up(counting)
    with suppress(SaveError):
        store.database.back_up()
    return added


def _opened(source: Path) -> ZipFile:
    try:
        if source.exists() and not source.is_file():
            raise SaveError(Fault.UNREADABLE, "it is a folder or a device")
        if (size := source.stat().st_size) > MAX_BYTES:
            raise SaveError(Fault.LARGE_BACKUP, f"the limit is {MAX_BYTES // 10**9} GB")
        with source.open("rb") as file:
            if file.read(2) != b"PK":
                raise SaveError(Fault.FOREIGN_BACKUP, "it is no zip file") if size else SaveError(Fault.EMPTY)
    except OSError as error:
        raise SaveError.from_reading(error) from error
    try:
        return ZipFile(source)
    except BadZipFile as error:
        raise SaveError(Fault.BROKEN_BACKUP, "its end is missing or garbled") from error


def _checked_entries(archive: ZipFile) -> dict[str, ZipInfo]:
    """Those to restore, by their place in the home. Only the zip's directory and its label are read."""
    listed = archive.infolist()
    total, packed = (sum(getattr(each, size) for each in listed) for size in ("file_size", "compress_size"))
    if len(listed) > MAX_FILES or total > min(MAX_BYTES, max(_ANY_RATIO_BYTES, _MAX_RATIO * packed)):
        raise SaveError(Fault.LARGE_BACKUP, f"it unpacks to {total // 10**6:,} MB in {len(listed):,} files")
    for entry in listed:
        # Windows' rules are the stricter: they know both kinds of slash, drives and shares.
        if (path := PureWindowsPath(entry.filename)).anchor or ".." in path.parts:
            raise SaveError(Fault.UNSAFE_BACKUP, entry.filename)
    by_name = {PureWindowsPath(entry.filename).as_posix(): entry for entry in listed if not entry.is_dir()}
    # Someone who unpacks a backup and packs it again gets one more folder around it.
    labels = (name for name in by_name if name.rpartition("/")[2] == _LABEL)
    top = min(labels, key=len, default=_LABEL).removesuffix(_LABEL)
    inside = {name.removeprefix(top): entry for name, entry in by_name.items() if name.startswith(top)}
    entries = {name: entry for name, entry in inside.items() if _belongs(name)}
    if _LABEL not in entries:
        raise SaveError(Fault.FOREIGN_BACKUP)
    for name, entry in entries.items():
        if entry.file_size > (MAX_RECORD_BYTES if name == _RECORD else json_text.MAX_BYTES):
            raise SaveError(Fault.LARGE_BACKUP, f"{name} has {entry.file_size // 10**6:,} MB")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & 1:
            raise SaveError(Fault.FOREIGN_BACKUP, f"{name} is encrypted, or packed in an unusual way")
    _check_label(archive.read(entries[_LABEL]))
    if _RECORD not in entries:
        raise SaveError(Fault.BROKEN_BACKUP, f"{_RECORD} is missing")
    return entries


def _belongs(name: str) -> bool:
    folder, _, file = name.rpartition("/")
    is_listed = folder in _FOLDERS and file.lower().endswith(_FOLDERS[folder]) and not file.startswith(".")
    return is_listed or name in (_LABEL, _RECORD, _SETTINGS)


def _check_label(data: bytes) -> None:
    try:
        with blaming():
            if (label := json_text.parse(data)).get("format") != FORMAT:
                raise SaveError(Fault.FOREIGN)
            json_text.take_version(label, "version", VERSION)
    except SaveError as error:
        if error.reason is Fault.FOREIGN:
            raise SaveError(Fault.FOREIGN_BACKUP, f'{_LABEL} does not give the format "{FORMAT}"') from None
        if error.reason.is_damage:
            raise SaveError(Fault.BROKEN_BACKUP, f"{_LABEL}: {error}") from None
        raise


class _Record:
    """The record in a backup, read and checked."""

    def __init__(self, data: bytes, progress: Progress) -> None:
        try:
            with opened_copy(data) as tables:
                self._roster = people.read_roster(tables)
                self._results = _results(tables, progress)
                self._rows = {table: tables.rows(f"SELECT * FROM {table}") for table in RESTORED}
                _check_columns(tables)
                for *_, text in self._rows["documents"]:
                    json.loads(text)
        except (SaveError, TypeError, AttributeError) as error:
            if isinstance(error, SaveError) and error.reason is Fault.NEWER:
                raise
            raise SaveError(
                Fault.BROKEN_BACKUP, f"{_RECORD}: {getattr(error, 'detail', '') or error}"
            ) from error

    def add_to(self, tables: Tables, added: Added) -> None:
        before = people.read_roster(tables)
        unused = people.unused_placeholder(tables)
        if unused and self._roster.profiles and not self._roster.get(unused.id):
            before = Roster(tuple(profile for profile in before.everyone if profile != unused))
            people.write_document(tables, (people.HOME,), people.SETTING, people.CURRENT, None)
        if before.profiles:  # Whoever is playing here goes on doing so.
            tables.put(
                "documents",
                people.HOME,
                people.SETTING,
                people.CURRENT,
                json.dumps(before.profiles[0].id),
                conflict="IGNORE",
            )
        roster = before.restored(self._roster)
        people.write_roster(tables, roster)
        for table, rows in self._rows.items():
            for row in rows:
                tables.put(table, *row, conflict="IGNORE")
        added.players = len(roster.profiles) - len(before.profiles)
        adding, replaying = split(tables.progress, 2)
        added.results = self._add_results(tables, adding)
        if added.results or roster != before:
            results.replay(tables, replaying)

    def _add_results(self, tables: Tables, progress: Progress) -> int:
        """Both histories keep their own order, and are interleaved by the clock."""
        reading, writing = split(progress, 2)
        ours = _results(tables, reading)
        ended = {result.fingerprint for result, deleted in ours if not deleted}
        known = {*(result.fingerprint for result, _ in ours), *tables.column("SELECT fingerprint FROM saves")}
        new = [
            (result, deleted)
            for result, deleted in self._results
            # A game's real ending takes the place of a loss by deleting, and never the other way round.
            if (result.fingerprint not in (known if deleted else ended))
        ]
        if new:
            replaced = {result.fingerprint for result, _ in new}
            kept = [each for each in ours if each[0].fingerprint not in replaced]
            tables.execute("DELETE FROM results")
            for each in reporting([*heapq.merge(kept, new, key=lambda each: each[0].finished)], writing):
                results.put_result(tables, *each)
        return len(new)


def _check_columns(tables: Tables) -> None:
    with closing(Tables(":memory:")) as sound:
        sound.upgrade()
        for table in RESTORED:
            if tables.rows(sql := f"PRAGMA table_info({table})") != sound.rows(sql):
                raise SaveError(Fault.CONTRADICTORY, f"the table {table} has other columns")
    if tables.one("SELECT 1 FROM bests WHERE typeof(value) NOT IN ('integer', 'real')"):
        raise SaveError(Fault.CONTRADICTORY, "a personal best is no number")


def _results(tables: Tables, progress: Progress) -> list[tuple[Result, bool]]:
    return [(result, was_deleted) for _, was_deleted, result in results.history(tables, progress)]


def _add_file(store: SaveStore, name: str, data: bytes) -> bool:
    """Whether it was missing. What has been deleted here comes back, and what has changed here stays."""
    folder, _, file = name.rpartition("/")
    file = _NOT_IN_A_FILE_NAME.sub("_", file)
    file = f"_{file}" if PureWindowsPath(file).is_reserved() else file
    home = store.folders.data
    path = home / folder / file
    kept = next((kept for kept, deleted in _DELETED.items() if deleted == folder), None)
    if kept and disk.exists(home / kept / file):
        return False
    was_deleted = not (kept or disk.exists(path)) and disk.exists(deleted := home / _DELETED[folder] / file)
    if was_deleted:
        disk.move_beside_others(deleted, path)
    if disk.exists(path):
        return (folder == "saves" and _add_other_version(store, path, data)) or was_deleted
    if folder in ("decks", "house-rules") and any(
        _holds(own, data) for own in disk.files_in(path.parent, ".json")
    ):
        return False
    disk.write_whole(path, data)
    return True


def _add_other_version(store: SaveStore, path: Path, data: bytes) -> bool:
    """A game that went on elsewhere is brought up to date. If it went on in both places, both are kept."""
    if _holds(path, data):
        return False
    try:
        theirs = decode(data)
    except SaveError:
        return False
    try:
        ours = read_save(path)
    except SaveError:
        return store.add_once(theirs)[1]
    if not ours.is_over and continues(theirs, ours) and (theirs.is_over or theirs.moves != ours.moves):
        disk.write_whole(path, data)
        return True
    return store.add_once(theirs)[1]


def _holds(path: Path, data: bytes) -> bool:
    try:
        return json_text.read_bytes(path) == data
    except SaveError:
        return False
