"""The saved games on this computer: listing, opening, importing and copying them."""

from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from bldr_desktop.career.result import fingerprint
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import new_id, now
from bldr_desktop.rules.fields import MAX_TEXT_LENGTH
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.saves.damaged import DamagedSaveError, DamagedSaves
from bldr_desktop.storage.saves.entry import SaveEntry, is_filed, modified, same_file
from bldr_desktop.storage.saves.header import ID_LENGTH
from bldr_desktop.storage.saves.index import SaveIndex
from bldr_desktop.storage.saves.save_file import read_save, write_save
from bldr_desktop.storage.saves.trash import Trash
from bldr_desktop.storage.saves.writer import SaveWriter, backup_path, continues, save_path


class SaveStore:
    """It raises only `SaveError`, and then nothing is lost. A file's fault never stops a listing."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.folders = database.folders
        self.index = SaveIndex(database)
        self.damaged = DamagedSaves(self.folders)
        self.trash = Trash(self.index)

    def entries(self) -> list[SaveEntry]:
        """Every save, and every damaged one that the player has yet to decide about. This reads them all."""
        self.index.catch_up()
        return [*self.damaged.entries(), *map(self.entry, (*self.index.unfinished(), *self.index.finished()))]

    def latest_unfinished(self) -> SaveEntry | None:
        """The game to continue. It has a header, which is its backup's if it is damaged."""
        found = [entry for entry in self.damaged.entries() if entry.is_unfinished]
        for written, path in sorted(
            ((modified(path), path) for path in self.index.unfinished()), reverse=True
        ):
            # A game was not played after its file was written, so older files need no reading.
            if any(entry.played > written for entry in found):
                break
            if (entry := self.entry(path)).is_unfinished:
                found.append(entry)
        return max(found, key=lambda entry: entry.played, default=None)

    def open(self, path: Path) -> tuple[Match, SaveWriter]:
        """The game, with its claimed seats, and what to save it with. A file from elsewhere is imported."""
        if not is_filed(self.folders, path):
            match, known = self._placed(self._read(path))
            writer = SaveWriter(self.folders, match.record.id)
            if not known:
                # If this fails the game can still be played, and its next save reports the fault.
                with suppress(SaveError):
                    self._clear_away(path, self._add(match, writer))
                return self.index.with_claims(match), writer
            self._clear_away(path, writer.path)
            path = writer.path
        writer = SaveWriter(self.folders, path.stem)
        try:
            return self.index.with_claims(writer.read()), writer
        except SaveError as error:
            raise self._blame(path, error) from None

    def import_save(self, path: Path) -> tuple[Path, bool]:
        """Where the game now is, and whether it is new here. Nothing is ever overwritten."""
        target, is_new = self.add_once(self._read(path))
        self._clear_away(path, target)
        return target, is_new

    def add_once(self, match: Match) -> tuple[Path, bool]:
        was_here = disk.exists(save_path(self.folders, match.record.id))
        placed, known = self._placed(match)
        path = save_path(self.folders, placed.record.id) if known else self._add(placed)
        return path, not (known and was_here)

    def export(self, path: Path, target: Path) -> None:
        match = self._read(path)
        if not same_file(path, target):
            write_save(target, match)

    def rename(self, path: Path, title: str) -> Path:
        match, writer = self.open(path)
        writer.write(match.amended(title=title.strip()[:MAX_TEXT_LENGTH]))
        return writer.path

    def duplicate(self, path: Path, title: str) -> Path:
        """A copy of a game in progress is a new game, and assisted: the other shows what comes next."""
        copy = self.index.with_claims(self._read(path)).amended(id=new_id(), title=title[:MAX_TEXT_LENGTH])
        return self._add(copy if copy.is_over else copy.amended(created=now(), assisted=True))

    def restore_backup(self, damaged: Path) -> Path:
        """Put a damaged save's backup among the saves, and say where."""
        backup = read_save(backup_path(self.folders, damaged.stem))
        if is_filed(self.folders, damaged):  # it could not be set aside earlier, and is in the way
            damaged = self.damaged.dismiss(damaged)
        restored, _ = self.add_once(backup)
        if self._is_ours(damaged):
            self.damaged.dismiss(damaged)
        return restored

    def _is_ours(self, path: Path) -> bool:
        return any(same_file(path.parent, home) for home in (self.folders.saves, self.folders.damaged))

    def _clear_away(self, path: Path, filed: Path) -> None:
        """A copy put among the saves by hand would be listed twice once it is filed."""
        if self._is_ours(path) and not same_file(path, filed):
            with suppress(SaveError):
                disk.move_beside_others(path, self.folders.trash / path.name)

    def _placed(self, match: Match) -> tuple[Match, bool]:
        """The game under an id that overwrites nothing, and whether the store has it already."""
        record = match.record
        path = save_path(self.folders, record.id)
        with suppress(SaveError):
            if not disk.exists(path) and continues(
                read_save(deleted := self.folders.trash / path.name), match
            ):
                self.trash.put_back(deleted)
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

    def _add(self, match: Match, writer: SaveWriter | None = None) -> Path:
        # In a home with saves but no database, the importer would take a guest for one of its people.
        self.database.create()
        writer = writer or SaveWriter(self.folders, match.record.id)
        writer.write(match)
        self.index.note(match)
        return writer.path

    def _read(self, path: Path) -> Match:
        try:
            return read_save(path)
        except SaveError as error:
            raise self._blame(path, error) from None

    def _blame(self, path: Path, error: SaveError) -> SaveError:
        """Only the store's own files are set aside. Anyone else's stay as they are."""
        if error.reason.is_damage and self._is_ours(path):
            return DamagedSaveError(error, self.damaged.set_aside(path, error))
        return error

    def entry(self, path: Path) -> SaveEntry:
        """A damaged save is set aside."""
        entry = SaveEntry.read(path)
        return self.damaged.set_aside(path, entry.error) if entry.error and entry.is_damaged else entry
