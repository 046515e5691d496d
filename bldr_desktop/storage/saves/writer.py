"""Writes one game's save and its backup, move after move."""

import logging
from pathlib import Path

from bldr_desktop.match.match import Match
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.header import ID_LENGTH
from bldr_desktop.storage.saves.save_file import SUFFIX, Encoder, decode

_log = logging.getLogger(__name__)


def save_path(folders: Folders, game_id: str) -> Path:
    return folders.saves / (game_id + SUFFIX)


def backup_path(folders: Folders, stem: str) -> Path:
    """A save that was moved beside another of its name has a number after its id."""
    return folders.backups / (stem[:ID_LENGTH] + SUFFIX)


def continues(later: Match, earlier: Match) -> bool:
    """Whether `later` is the same game, at the same move or further on."""
    ours, theirs = later.record, earlier.record
    same_deal = (ours.game, ours.seed, ours.created) == (theirs.game, theirs.seed, theirs.created)
    count = len(earlier.moves)
    return same_deal and later.moves[:count] == earlier.moves and later.states[count] == earlier.state


class SaveWriter:
    def __init__(self, folders: Folders, game_id: str) -> None:
        self._folders = folders
        self._id = game_id
        self._encoder = Encoder()
        self._last_good: bytes | None = None
        self.path = save_path(folders, game_id)

    def read(self) -> Match:
        data = json_text.read_bytes(self.path)
        match = decode(data)
        self._last_good = data
        return match

    def write(self, match: Match) -> None:
        data = self._encoder.encode(match)
        self._keep_foreign_changes(match)
        disk.write_whole(self.path, data)
        # The backup trails by a move, in case a drive loses all that was written just before a power cut.
        backup = data if match.is_over else self._last_good or data
        self._last_good = data
        try:
            disk.write_whole(backup_path(self._folders, self._id), backup)
        except SaveError as error:
            _log.warning("The game is saved, but its backup is not: %s", error)

    def _keep_foreign_changes(self, match: Match) -> None:
        """What a sync program or an editor wrote meanwhile stays, as a file of its own."""
        try:
            found = json_text.read_bytes(self.path)
            if found == self._last_good or continues(match, decode(found)):
                return
        except SaveError as error:
            if not disk.exists(self.path):
                return
            if error.reason is Fault.UNREADABLE:
                raise
        disk.move_beside_others(self.path, self.path)
