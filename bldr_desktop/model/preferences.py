"""The settings as the running app sees them."""

import logging
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.players.settings import Settings, load_settings, store_settings

_log = logging.getLogger(__name__)


class Preferences(QObject):
    changed = Signal(object)
    """Carries the new `Settings`."""

    def __init__(self, path: Path | None = None, parent: QObject | None = None) -> None:
        """With no path, changes last only as long as this object."""
        super().__init__(parent)
        self._path = path
        self._unsaved: Json = {}
        self.current = load_settings(path) if path else Settings()

    def change(self, **fields: Any) -> None:
        """Takes effect even if the disk refuses; the next change then tries again."""
        settings = evolve(self.current, **fields)
        if settings == self.current:
            return
        self.current = settings
        if self._path:
            self._unsaved |= fields
            try:
                store_settings(self._path, self._unsaved)
                self._unsaved = {}
            except SaveError as error:
                _log.warning("The settings were not saved: %s", error)
        self.changed.emit(settings)
