"""Which game was a profile's first try at a daily deal.

Its result, once there is one, says how it went. This note is for the try that has none: without it,
deleting a game that goes badly would give a second first try.
"""

from datetime import date
from pathlib import Path

from bldr_desktop.career.profiles import Profile
from bldr_desktop.rules.chance import mix
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.header import is_id
from bldr_desktop.storage.saves.locked_save import save_path

VERSION = 1


class FirstTries:
    def __init__(self, folders: Folders, profile: Profile, game: str) -> None:
        self._folders = folders
        self._homes = [folders.data / "daily" / f"{game}-{mix(owner):016x}" for owner in profile.ids]

    def note(self, day: date, record_id: str) -> None:
        json_text.write(self._path(day), {"version": VERSION, "save": record_id})

    def was_begun(self, day: date) -> bool:
        return disk.exists(self._path(day))

    def save_of(self, day: date) -> Path | None:
        """Unless it has been deleted."""
        try:
            record_id = json_text.read(self._path(day)).get("save")
        except SaveError:
            return None
        if not (isinstance(record_id, str) and is_id(record_id)):
            return None
        return path if disk.exists(path := save_path(self._folders, record_id)) else None

    def _path(self, day: date) -> Path:
        """Where the note is, perhaps with a profile that was merged into this one, or where it belongs."""
        paths = [home / f"{day.isoformat()}.json" for home in self._homes]
        return next(filter(disk.exists, paths), paths[0])
