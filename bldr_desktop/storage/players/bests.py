"""Personal bests, such as the fastest build of each practice card."""

import logging
import math
from pathlib import Path

from bldr_desktop.rules.fields import take
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files import json_text
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.locks import changing
from bldr_desktop.storage.files.side_file import read_or_set_aside

VERSION = 1
_log = logging.getLogger(__name__)


class Bests:
    """Records by key. They never raise: what the disk refuses is kept and written with the next."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self.owners: tuple[str, ...] = ("",)
        """Whose records count: a profile's ids, and "" for those from before there were profiles."""
        self._lower: set[str] = set()  # the keys for which lower is better, so that merged records compare
        self._known: dict[str, float] | None = None
        self._unsaved: dict[str, bool] = {}  # key -> whether lower is better

    def get(self, key: str) -> float | None:
        records = self._records()
        values = [records[owned] for owner in self.owners if (owned := _owned(owner, key)) in records]
        return (min if key in self._lower else max)(values, default=None)

    def offer(self, key: str, value: float, *, lower_is_better: bool) -> bool:
        """Keep the value if it beats the record, and say whether it did."""
        records = self._records()
        if lower_is_better:
            self._lower.add(key)
        if not 0 <= value < math.inf or not _beats(value, self.get(key), lower_is_better):
            return False
        owned = _owned(self.owners[0], key)
        records[owned] = value
        self._unsaved[owned] = lower_is_better
        if self._path:
            try:
                self._merge_into(self._path)
            except SaveError as error:
                _log.warning("A personal best was not saved: %s", error)
        return self.get(key) == value

    def _records(self) -> dict[str, float]:
        if self._known is None:
            try:
                document = _read(self._path) if self._path else {}
            except SaveError:
                document = {}
            self._known = _numbers(document)
            self._lower |= _lower_keys(document)
        return self._known

    def _merge_into(self, path: Path) -> None:
        """Another running copy may have set records since this one last looked."""
        with changing(path):
            document = _read(path)
            ours, stored = self._records(), _numbers(document)
            merged = ours | stored
            for key, lower_is_better in self._unsaved.items():
                if _beats(ours[key], stored.get(key), lower_is_better):
                    merged[key] = ours[key]
            document |= {"version": VERSION, "bests": dict(sorted(merged.items()))}
            self._lower |= _lower_keys(document)
            document["lower_is_better"] = sorted(self._lower)
            json_text.write(path, document)
        self._known, self._unsaved = merged, {}


def _owned(owner: str, key: str) -> str:
    return f"{owner}:{key}" if owner else key


def _lower_keys(document: Json) -> set[str]:
    keys = document.get("lower_is_better")
    return {key for key in keys if isinstance(key, str)} if isinstance(keys, list) else set()


def _beats(value: float, record: float | None, lower_is_better: bool) -> bool:
    return record is None or (value < record if lower_is_better else value > record)


def _read(path: Path) -> Json:
    return read_or_set_aside(path, _check)


def _check(document: Json) -> None:
    json_text.take_version(document, "version", VERSION)
    take(document, "bests", dict)


def _numbers(document: Json) -> dict[str, float]:
    return {
        key: value
        for key, value in document.get("bests", {}).items()
        if type(value) in (int, float) and 0 <= value < math.inf
    }
