"""The saved games on this computer."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path

from attrs import frozen

from bldr_desktop.match.match import Match, new_id, now
from bldr_desktop.storage.fields import MAX_TEXT_LENGTH
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.results import Result, awaits_count, count_result, fingerprint, read_results
from bldr_desktop.storage.saves.header import ID_LENGTH, SaveHeader, is_id
from bldr_desktop.storage.saves.locked_save import LockedSave, backup_path, continues, save_path
from bldr_desktop.storage.saves.save_file import SUFFIX, read_header, read_save, write_save


@frozen
class SaveEntry:
    path: Path
    header: SaveHeader | None
    """Of the save; if that is damaged, of its backup, if there is a good one."""
    error: SaveError | None = None

    @property
    def is_damaged(self) -> bool:
        return self.error is not None and self.error.reason.is_damage

    @property
    def played(self) -> datetime:
        return self.header.record.played if self.header else _modified(self.path)


class DamagedSaveError(SaveError):
    """A save on the shelf turned out damaged. `entry` says where it is now and what its backup holds."""

    def __init__(self, error: SaveError, entry: SaveEntry) -> None:
        super().__init__(error.reason, error.detail)
        self.entry = entry


class SaveStore:
    """Listing never raises. All else raises only `SaveError`, and then nothing is lost."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders

    def entries(self) -> list[SaveEntry]:
        """Every save, and every damaged one that the player has yet to decide about."""
        for folder in (self.folders.saves, self.folders.backups, self.folders.statistics):
            disk.sweep(folder)
        return [*self._set_aside_entries(), *map(self._entry, disk.files_in(self.folders.saves, SUFFIX))]

    def deleted_entries(self) -> list[SaveEntry]:
        return [_glanced(path) for path in disk.files_in(self.folders.trash, SUFFIX)]

    def latest_unfinished(self) -> SaveEntry | None:
        """The game to continue. It has a heading, which is its backup's if it is damaged."""
        found = [entry for entry in self._set_aside_entries() if _is_unfinished(entry)]
        saves = [(_modified(path), path) for path in disk.files_in(self.folders.saves, SUFFIX)]
        for modified, path in sorted(saves, reverse=True):
            # A game was not played after its file was written, so older files need no reading.
            if any(entry.played > modified for entry in found):
                break
            if _is_unfinished(entry := self._entry(path)):
                found.append(entry)
        return max(found, key=lambda entry: entry.played, default=None)

    def open(self, path: Path) -> tuple[Match, LockedSave]:
        """The game, locked until the claim is released. A file from elsewhere is imported."""
        if not self._is_filed(path):
            match, known = self._placed(self._read(path))
            locked_save = LockedSave(self.folders, match.record.id)
            if not known:
                # If this fails the game can still be played, and its next save reports the fault.
                with suppress(SaveError):
                    locked_save.write(match)
                    self._clear_away(path, locked_save.path)
                return match, locked_save
            self._clear_away(path, locked_save.path)
            path = locked_save.path
        locked_save = LockedSave(self.folders, path.stem)
        try:
            return locked_save.read(), locked_save
        except SaveError as error:
            locked_save.release()
            raise self._blame(path, error) from None

    def import_save(self, path: Path) -> tuple[Path, bool]:
        """Where the game now is, and whether it is new here. Nothing is ever overwritten."""
        match, known = self._placed(self._read(path))
        target = save_path(self.folders, match.record.id) if known else self._add(match)
        self._clear_away(path, target)
        return target, not known

    def export(self, path: Path, target: Path) -> None:
        match = self._read(path)
        if not _same_file(path, target):
            write_save(target, match)

    def rename(self, path: Path, title: str) -> Path:
        with self._opened(path) as (match, locked_save):
            locked_save.write(match.amended(title=title.strip()[:MAX_TEXT_LENGTH]))
            return locked_save.path

    def duplicate(self, path: Path, title: str) -> Path:
        """A copy of a game in progress is a new game, and assisted: the other shows what comes next."""
        copy = self._read(path).amended(id=new_id(), title=title[:MAX_TEXT_LENGTH])
        return self._add(copy if copy.winners else copy.amended(created=now(), assisted=True))

    def delete(self, path: Path) -> Path:
        """Move a save to the trash, and say where it went."""
        self._count_if_missed(_glanced(path))
        with self._locked(path):
            return disk.move_beside_others(path, self.folders.trash / path.name)

    def undelete(self, path: Path) -> Path:
        return disk.move_beside_others(path, self.folders.saves / path.name)

    def erase(self, path: Path) -> None:
        """Remove a save from the trash for good."""
        game_id = path.stem[:ID_LENGTH]
        with disk.writing():
            (self.folders.trash / path.name).unlink(missing_ok=True)
            if not any((home / (game_id + SUFFIX)).exists() for home in self._homes()):
                backup_path(self.folders, game_id).unlink(missing_ok=True)

    def restore_backup(self, damaged: Path) -> Path:
        """Put a damaged save's backup on the shelf, and say where."""
        backup = read_save(self._backup_of(damaged))
        if self._is_filed(damaged):  # it could not be set aside earlier, and is in the way
            damaged = self.dismiss(damaged)
        match, known = self._placed(backup)
        restored = save_path(self.folders, match.record.id) if known else self._add(match)
        if self._is_ours(damaged):
            self.dismiss(damaged)
        return restored

    def dismiss(self, damaged: Path) -> Path:
        """Stop listing a damaged save. The file is kept, at the path returned."""
        with self._locked(damaged):
            return disk.move_beside_others(damaged, self.folders.damaged / "kept" / damaged.name)

    def results(self) -> list[Result]:
        """Every finished game once, even one whose count was cut short by a crash."""
        results = read_results(self.folders)
        counted = {path.stem for path in disk.files_in(self.folders.statistics, ".json")}
        uncounted = (path for path in disk.files_in(self.folders.saves, SUFFIX) if path.stem not in counted)
        missed = [self._count_if_missed(_glanced(path)) for path in uncounted]
        return read_results(self.folders) if any(missed) else results

    def _count_if_missed(self, entry: SaveEntry) -> bool:
        header = entry.header
        if header and header.standing.winners and awaits_count(self.folders, header.record):
            with suppress(SaveError):
                count_result(self.folders, read_save(entry.path))
                return True
        return False

    def _homes(self) -> tuple[Path, Path]:
        return self.folders.saves, self.folders.damaged

    def _is_ours(self, path: Path) -> bool:
        return any(_same_file(path.parent, home) for home in self._homes())

    def _is_filed(self, path: Path) -> bool:
        """Whether the file is the shelf's own for its game, and not a copy put there by hand."""
        if not (is_id(path.stem) and path.suffix == SUFFIX and _same_file(path.parent, self.folders.saves)):
            return False
        header = _glanced(path).header
        return header is None or header.record.id == path.stem

    def _clear_away(self, path: Path, filed: Path) -> None:
        """A copy put among the saves by hand would be listed twice once it is filed."""
        if self._is_ours(path) and not _same_file(path, filed):
            with suppress(SaveError):
                disk.move_beside_others(path, self.folders.trash / path.name)

    def _placed(self, match: Match) -> tuple[Match, bool]:
        """The game under an id that overwrites nothing, and whether the shelf has it already."""
        record = match.record
        path = save_path(self.folders, record.id)
        try:
            if continues(read_save(path), match):
                return match, True
        except SaveError:
            if not disk.exists(path):
                return match, False
        # Derived from the content, so that the same file finds the same copy next time.
        content = "\n".join([record.id, fingerprint(record), *map(str, match.moves)])
        twin = blake2b(content.encode(), digest_size=ID_LENGTH // 2).hexdigest()
        return match.amended(id=twin), disk.exists(path.with_stem(twin))

    def _add(self, match: Match) -> Path:
        with LockedSave(self.folders, match.record.id) as locked_save:
            locked_save.write(match)
            return locked_save.path

    @contextmanager
    def _opened(self, path: Path) -> Iterator[tuple[Match, LockedSave]]:
        match, locked_save = self.open(path)
        try:
            yield match, locked_save
        finally:
            locked_save.release()

    def _locked(self, path: Path) -> LockedSave | nullcontext[None]:
        return LockedSave(self.folders, path.stem) if self._is_filed(path) else nullcontext()

    def _read(self, path: Path) -> Match:
        try:
            return read_save(path)
        except SaveError as error:
            raise self._blame(path, error) from None

    def _blame(self, path: Path, error: SaveError) -> SaveError:
        """Only the shelf's own files are set aside. Anyone else's stay as they are."""
        if error.reason.is_damage and self._is_ours(path):
            return DamagedSaveError(error, self._set_aside(path, error))
        return error

    def _entry(self, path: Path) -> SaveEntry:
        entry = _glanced(path)
        return self._set_aside(path, entry.error) if entry.error and entry.is_damaged else entry

    def _set_aside(self, path: Path, error: SaveError) -> SaveEntry:
        if not _same_file(path.parent, self.folders.damaged):
            with suppress(SaveError), self._locked(path):
                path = disk.move_beside_others(path, self.folders.damaged / path.name)
        try:
            read_save(self._backup_of(path))
            return SaveEntry(path, read_header(self._backup_of(path)), error)
        except SaveError:
            return SaveEntry(path, None, error)

    def _set_aside_entries(self) -> Iterator[SaveEntry]:
        for path in disk.files_in(self.folders.damaged, SUFFIX):
            try:
                read_save(path)
            except SaveError as error:
                yield self._set_aside(path, error)
            else:  # mended by hand
                yield _glanced(path)

    def _backup_of(self, path: Path) -> Path:
        return backup_path(self.folders, path.stem[:ID_LENGTH])


def _glanced(path: Path) -> SaveEntry:
    try:
        return SaveEntry(path, read_header(path))
    except SaveError as error:
        return SaveEntry(path, None, error)


def _is_unfinished(entry: SaveEntry) -> bool:
    return entry.header is not None and not entry.header.standing.winners


def _modified(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)
    except (OSError, ValueError, OverflowError):
        return datetime.fromtimestamp(0, UTC)


def _same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False
