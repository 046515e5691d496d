"""The saves that this running copy has locked: the game in play, and any whose moves are not on disk."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from bldr_desktop.match.match import Match
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.saves.locked_save import LockedSave
from bldr_desktop.storage.saves.store import SaveStore


class GameLocks:
    def __init__(self, store: SaveStore, unsaved: Collection[str]) -> None:
        """`unsaved` is the caller's live collection of ids."""
        self.in_play: str | None = None
        self._store = store
        self._unsaved = unsaved
        self._held: dict[str, LockedSave] = {}

    def open(self, path: Path) -> Match:
        """Raises `SaveError`, and then the game in play stays locked."""
        previous = self.in_play
        self.play(None)  # the file may be a copy of the game in play
        try:
            match, save = self._store.open(path)
        except SaveError:
            self.play(previous)
            raise
        self.in_play = match.record.id
        if self._held.setdefault(self.in_play, save) is not save:
            save.release()
        return match

    def play(self, game_id: str | None) -> None:
        """Lock this saved game, and release those that are neither in play nor unsaved."""
        self.in_play = game_id
        if game_id is not None and game_id not in self._held:
            with suppress(SaveError):
                self.save_of(game_id).read()
        for key in self._held.keys() - {game_id, *self._unsaved}:
            self._held.pop(key).release()

    def save_of(self, game_id: str) -> LockedSave:
        return self._held.setdefault(game_id, LockedSave(self._store.folders, game_id))
