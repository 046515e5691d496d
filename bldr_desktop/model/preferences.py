"""The settings as the running app sees them: the computer's, and those of the person who is playing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from bldr_desktop.model.retries import Retries
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.players.settings import (
    PERSONAL,
    Damage,
    Settings,
    load_settings,
    store_settings,
    with_good_fields,
)


class Preferences(QObject):
    changed = Signal(object)
    """Carries the new `Settings`."""

    def __init__(
        self, path: Path | None = None, retries: Retries | None = None, parent: QObject | None = None
    ) -> None:
        """With no path, changes last only as long as this object."""
        super().__init__(parent)
        self._path, self._retries = path, retries or Retries(self)
        self._changes: Json = {}
        self._keep_personal: Callable[[Json], None] = lambda changes: None
        self.damage: list[Damage] = []
        """What was wrong with the file, if anything."""
        self.current = load_settings(path, self.damage.append) if path else Settings()

    def change(self, **fields: Any) -> None:
        """Takes effect even if the disk refuses."""
        settings = evolve(self.current, **fields)
        if settings == self.current:
            return
        self.current = settings
        if personal := {name: fields[name] for name in fields.keys() & PERSONAL}:
            self._keep_personal(personal)
        if self._path and fields.keys() - PERSONAL:
            self._changes |= {name: fields[name] for name in fields.keys() - PERSONAL}
            self._retries.attempt(self._path, partial(store_settings, self._path, self._changes))
        self.changed.emit(settings)

    def follow(self, personal: Json, keep: Callable[[Json], None]) -> None:
        """Take up a person's settings. Changes to them go to `keep`."""
        theirs, _ = with_good_fields(personal)
        settings = evolve(self.current, **{name: getattr(theirs, name) for name in PERSONAL})
        self._keep_personal = keep
        if settings != self.current:
            self.current = settings
            self.changed.emit(settings)
