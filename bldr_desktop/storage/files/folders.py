"""Where the app keeps what belongs to the player. A folder is made when it is first written to."""

import os
from pathlib import Path
from typing import Self

from attrs import frozen
from platformdirs import PlatformDirs

HOME_VARIABLE = "BLDR_DESKTOP_HOME"
_APP_NAME = "bldr-desktop"


@frozen
class Folders:
    data: Path
    config: Path
    logs: Path

    @classmethod
    def under(cls, home: Path) -> Self:
        """Everything in one folder, as for a portable install."""
        return cls(home, home, home / "logs")

    @classmethod
    def default(cls) -> Self:
        if home := os.environ.get(HOME_VARIABLE, "").strip():
            return cls.under(Path(home).expanduser().absolute())
        system = PlatformDirs(_APP_NAME, appauthor=False)
        return cls(system.user_data_path, system.user_config_path, system.user_log_path)

    @property
    def are_empty(self) -> bool:
        return not (self.settings_file.exists() or any(self.data.glob("*")))

    @property
    def saves(self) -> Path:
        return self.data / "saves"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def damaged(self) -> Path:
        return self.data / "damaged"

    @property
    def trash(self) -> Path:
        return self.data / "trash"

    @property
    def record_file(self) -> Path:
        return self.data / "record.sqlite"

    @property
    def record_backups(self) -> Path:
        return self.data / "record-backups"

    @property
    def settings_file(self) -> Path:
        return self.config / "settings.json"
