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
        self._known: dict[str, float] | None = None
        self._unsaved: dict[str, bool] = {}  # key -> whether lower is better

    def get(self, key: str) -> float | None:
        return self._records().get(key)

    def offer(self, key: str, value: float, *, lower_is_better: bool) -> bool:
        """Keep the value if it beats the record, and say whether it did."""
        records = self._records()
        if not _beats(value, records.get(key), lower_is_better):
            return False
        records[key] = value
        self._unsaved[key] = lower_is_better
        if self._path:
            try:
                self._merge_into(self._path)
            except SaveError as error:
                _log.warning("A personal best was not saved: %s", error)
        return self._records()[key] == value

    def _records(self) -> dict[str, float]:
        if self._known is None:
            try:
                self._known = _numbers(_read(self._path)) if self._path else {}
            except SaveError:
                self._known = {}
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
            json_text.write(path, document)
        self._known, self._unsaved = merged, {}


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
