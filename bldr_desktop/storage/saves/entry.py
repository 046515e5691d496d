"""A save as a list of games shows it."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from attrs import frozen

from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.header import SaveHeader, is_id
from bldr_desktop.storage.saves.save_file import SUFFIX, read_header


@frozen
class SaveEntry:
    path: Path
    header: SaveHeader | None
    """Of the save; if that is damaged, of its backup, if there is a good one."""
    error: SaveError | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls(path, read_header(path))
        except SaveError as error:
            return cls(path, None, error)

    @property
    def is_damaged(self) -> bool:
        return self.error is not None and self.error.reason.is_damage

    @property
    def is_unfinished(self) -> bool:
        return self.header is not None and not self.header.standing.is_over

    @property
    def played(self) -> datetime:
        return self.header.record.played if self.header else modified(self.path)


def is_filed(folders: Folders, path: Path) -> bool:
    """Whether the file is the store's own for its game, and not a copy put there by hand."""
    if not (is_id(path.stem) and path.suffix == SUFFIX and same_file(path.parent, folders.saves)):
        return False
    header = SaveEntry.read(path).header
    return header is None or header.record.id == path.stem


def modified(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)
    except (OSError, ValueError, OverflowError):
        return datetime.fromtimestamp(0, UTC)


def same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False
