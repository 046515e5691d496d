"""Deleted saves, until they are put back or erased."""

import os
from pathlib import Path

from bldr_desktop.career.deleting import Cost, cost_of_deleting, given_up
from bldr_desktop.career.result import fingerprint
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.players.people import read_roster
from bldr_desktop.storage.players.results import count_result
from bldr_desktop.storage.players.schema import Tables
from bldr_desktop.storage.saves.entry import SaveEntry
from bldr_desktop.storage.saves.index import SaveIndex
from bldr_desktop.storage.saves.save_file import SUFFIX, read_save
from bldr_desktop.storage.saves.writer import backup_path

_COUNTS_ANYWAY = """SELECT 1 FROM results WHERE fingerprint = ?1
    UNION ALL SELECT 1 FROM saves WHERE fingerprint = ?1 AND name != ?2"""


class Trash:
    def __init__(self, index: SaveIndex) -> None:
        self._index, self._database, self._folders = index, index.database, index.database.folders

    def entries(self) -> list[SaveEntry]:
        return [SaveEntry.read(path) for path in disk.files_in(self._folders.trash, SUFFIX)]

    def cost(self, path: Path) -> Cost | None:
        """Deleting a game costs nothing if it has counted already, or if another copy of it stays."""
        try:
            match = self._index.with_claims(read_save(path))
        except SaveError:
            return None
        values = (fingerprint(match.record), os.fsencode(path.name))
        if self._database.read(lambda tables: tables.one(_COUNTS_ANYWAY, *values)):
            return None
        return cost_of_deleting(match, self._database.read(read_roster))

    def put(self, path: Path) -> Path:
        """Move a save to the trash, and say where."""
        is_lost = SaveEntry.read(path).is_unfinished and self.cost(path) is Cost.LOSS
        loss = given_up(self._index.with_claims(read_save(path))) if is_lost else None

        def change(tables: Tables) -> None:
            tables.rows("DELETE FROM saves WHERE name = ?", os.fsencode(path.name))
            if loss is not None:
                count_result(tables, loss, was_deleted=True)

        # The record changes first. If the file then stays, catching up finds it and takes the loss back.
        self._database.change(change)
        try:
            return disk.move_beside_others(path, self._folders.trash / path.name)
        except SaveError:
            self._index.catch_up()
            raise

    def put_back(self, path: Path) -> Path:
        path = disk.move_beside_others(path, self._folders.saves / path.name)
        self._index.note_files([path])
        return path

    def erase(self, path: Path) -> None:
        backup, homes = backup_path(self._folders, path.stem), (self._folders.saves, self._folders.damaged)
        with disk.writing():
            (self._folders.trash / path.name).unlink(missing_ok=True)
            if not any((home / backup.name).exists() for home in homes):
                backup.unlink(missing_ok=True)
