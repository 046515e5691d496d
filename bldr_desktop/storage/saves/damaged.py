"""Damaged saves, which are set aside until the player has decided about them, and never deleted."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.entry import SaveEntry, same_file
from bldr_desktop.storage.saves.save_file import SUFFIX, read_header, read_save
from bldr_desktop.storage.saves.writer import backup_path


class DamagedSaveError(SaveError):
    """One of the store's saves is damaged. `entry` says where it is now and what its backup holds."""

    def __init__(self, error: SaveError, entry: SaveEntry) -> None:
        super().__init__(error.reason, error.detail)
        self.entry = entry


class DamagedSaves:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def entries(self) -> Iterator[SaveEntry]:
        for path in disk.files_in(self._folders.damaged, SUFFIX):
            try:
                read_save(path)
            except SaveError as error:
                yield self.set_aside(path, error)
            else:  # mended by hand
                yield SaveEntry.read(path)

    def set_aside(self, path: Path, error: SaveError) -> SaveEntry:
        if not same_file(path.parent, self._folders.damaged):
            with suppress(SaveError):
                path = disk.move_beside_others(path, self._folders.damaged / path.name)
        try:
            read_save(backup := backup_path(self._folders, path.stem))
            return SaveEntry(path, read_header(backup), error)
        except SaveError:
            return SaveEntry(path, None, error)

    def dismiss(self, path: Path) -> Path:
        """Stop listing the save. The file is kept, at the path returned."""
        return disk.move_beside_others(path, self._folders.damaged / "kept" / path.name)
