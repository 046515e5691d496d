"""Deleted saves, until they are put back or erased."""

from pathlib import Path

from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.counting import count_deleted, count_if_missed, uncount_deleted
from bldr_desktop.storage.saves.entry import SaveEntry, locked
from bldr_desktop.storage.saves.locked_save import backup_path
from bldr_desktop.storage.saves.save_file import SUFFIX


class Trash:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def entries(self) -> list[SaveEntry]:
        return [SaveEntry.read(path) for path in disk.files_in(self._folders.trash, SUFFIX)]

    def put(self, path: Path) -> Path:
        """Move a save to the trash, and say where. A rated game counts as lost until it is put back."""
        count_if_missed(self._folders, path)
        with locked(self._folders, path):
            count_deleted(self._folders, path)
            try:
                return disk.move_beside_others(path, self._folders.trash / path.name)
            except SaveError:
                uncount_deleted(self._folders, path)
                raise

    def put_back(self, path: Path) -> Path:
        uncount_deleted(self._folders, path)
        return disk.move_beside_others(path, self._folders.saves / path.name)

    def erase(self, path: Path) -> None:
        backup, homes = backup_path(self._folders, path.stem), (self._folders.saves, self._folders.damaged)
        with disk.writing():
            (self._folders.trash / path.name).unlink(missing_ok=True)
            if not any((home / backup.name).exists() for home in homes):
                backup.unlink(missing_ok=True)
