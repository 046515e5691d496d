"""The settings as the running app sees them."""

import logging
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.players.settings import (
    PERSONAL,
    Settings,
    load_settings,
    store_settings,
    with_good_fields,
)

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

    def hand_over(self, leaving: str, coming: str) -> None:
        """Put one profile's personal settings by, and take out another's."""
        if leaving != coming:
            put_by = {**self.current.put_by, leaving: _personal(self.current)}
            theirs, _ = with_good_fields(put_by.pop(coming, {}))
            self.change(profile=coming, put_by=put_by, **_personal(theirs))


def _personal(settings: Settings) -> Json:
    values = {name: getattr(settings, name) for name in PERSONAL}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}
