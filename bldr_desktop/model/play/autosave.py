"""Saves every move, off the GUI thread, and keeps trying when the disk refuses."""

import logging
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from bldr_desktop.bots.rating_scale import scale_of
from bldr_desktop.match.match import Match
from bldr_desktop.model.retries import RETRY_SECONDS, Retries
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.saves.save_file import write_save
from bldr_desktop.storage.saves.store import SaveStore
from bldr_desktop.storage.saves.writer import SaveWriter, save_path

PATIENCE_SECONDS = 5.0
"""A write that takes longer counts as failed, so that a dead network drive cannot stop the game."""

_Outcomes: TypeAlias = list[tuple[Match, SaveError | None]]
_log = logging.getLogger(__name__)


class Autosave(QObject):
    idle = Signal()
    """No write is awaited any more, whether the last one worked or not."""
    failing = Signal(object)
    """Carries the `SaveError`. It comes once, and not again before `recovered`."""
    recovered = Signal()
    _written = Signal()

    def __init__(self, folders: Folders, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folders = folders
        self.retries = Retries(self)
        self.store = SaveStore(Database(folders, scale_of, PATIENCE_SECONDS))
        self.store.database.attempt = partial(self.retries.attempt, folders.record_file)
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._writers: dict[str, SaveWriter] = {}
        self._noted: dict[str, tuple[bool, bool]] = {}
        """What the record was last told of each game: whether it was over, and whether it was on disk."""
        self._game_fault: SaveError | None = None
        self._announced = False
        self._unsaved: dict[str, Match] = {}
        self._rescued: dict[str, Match] = {}
        # By default Python lets the writing thread keep the GUI thread waiting for 5 ms.
        sys.setswitchinterval(0.001)
        self._write: Future[_Outcomes] | None = None
        self._stalled = self._disk_answered = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._time_is_up)
        self._written.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self.retries.changed.connect(self._written)

    @property
    def fault(self) -> SaveError | None:
        """Why a game or anything else is not on disk."""
        return self._game_fault or self.retries.fault

    @property
    def busy(self) -> bool:
        """Whether the last move is still on its way to a disk that works."""
        return self._write is not None and self._game_fault is None

    @property
    def unsaved(self) -> list[Match]:
        """The games whose last move is not on disk."""
        return list(self._unsaved.values())

    @property
    def at_risk(self) -> list[Match]:
        """The unsaved games that are not saved elsewhere either."""
        return [game for key, game in self._unsaved.items() if self._rescued.get(key) is not game]

    def unsaved_at(self, path: Path) -> Match | None:
        """The game as it really stands, if the disk still refuses to bring this save up to date."""
        self.flush()
        folders = self.folders
        return next((game for key, game in self._unsaved.items() if path == save_path(folders, key)), None)

    def open(self, path: Path) -> Match:
        """A saved game, imported if it lies elsewhere. Raises `SaveError`."""
        if (match := self.unsaved_at(path)) is None:
            match, writer = self.store.open(path)
            if match.record.id not in self._unsaved:
                self._writers[match.record.id] = writer
        return self._unsaved.get(match.record.id, match)

    @Slot(object)
    def save(self, match: Match) -> None:
        """Returns at once, unless the move before is not on disk yet: then it waits for that one."""
        self._await_write()
        self._unsaved[match.record.id] = match
        self._start_write()

    def flush(self) -> bool:
        """Wait for the disk, trying once more if it has refused. True if all is saved."""
        self._await_write()
        self._start_write()
        self._await_write()
        return self.retries.flush() and not self._unsaved

    def close(self) -> bool:
        """Flush, and forget the games that are over and saved."""
        saved = self.flush()
        for key in [key for key, (is_over, _) in self._noted.items() if is_over and key not in self._unsaved]:
            del self._noted[key]
            self._writers.pop(key, None)
        return saved

    def discard(self, match: Match) -> None:
        """Keep only the result of a finished game that is not worth a place in the library."""
        if match.is_over and self.close():
            with suppress(SaveError):
                self.store.trash.erase(self.store.trash.put(save_path(self.folders, match.record.id)))

    def save_elsewhere(self, match: Match, path: Path) -> None:
        """Raises `SaveError`."""
        write_save(path, match)
        self._rescued[match.record.id] = match

    def _start_write(self) -> None:
        if self._write is not None or not self._unsaved:
            return
        for key in self._unsaved.keys() - self._writers.keys():
            self._writers[key] = SaveWriter(self.folders, key)
        jobs = [(self._writers[key], game) for key, game in self._unsaved.items()]
        self._timer.start(round(PATIENCE_SECONDS * 1000))
        self._disk_answered = False
        self._write = self._thread.submit(self._write_and_wake, jobs)

    def _write_and_wake(self, jobs: list[tuple[SaveWriter, Match]]) -> _Outcomes:
        """The signal is part of the write: sent after `flush`, it would race with this object's deletion."""
        outcomes = _write_all(jobs)
        self._disk_answered = True
        with suppress(RuntimeError):  # after a stall the window may be gone
            self._written.emit()
        return outcomes

    def _await_write(self) -> None:
        if self._write is not None and not self._stalled:
            try:
                self._write.exception(PATIENCE_SECONDS)
            except TimeoutError:
                self._give_up_waiting()
        self._collect()

    def _give_up_waiting(self) -> None:
        self._stalled = True
        self._game_fault = self._game_fault or SaveError(Fault.UNWRITABLE, "the disk does not answer")
        self._written.emit()

    def _collect(self) -> None:
        if self._write is None or not self._disk_answered:
            return
        outcomes, self._write, self._stalled = self._write.result(), None, False
        self._game_fault = next((error for _, error in outcomes if error), None)
        for match, error in outcomes:
            key = match.record.id
            if error is None and self._unsaved.get(key) is match:
                del self._unsaved[key]
                self._rescued.pop(key, None)
            if self._noted.get(key) != (state := (match.is_over, error is None)):
                self._noted[key] = state
                self.store.index.note(match)
        if self._game_fault:
            self._timer.start(round(RETRY_SECONDS * 1000))
        else:
            self._timer.stop()
            self._start_write()  # moves made while the disk was stalled

    @Slot()
    def _time_is_up(self) -> None:
        if self._write is None:
            self._start_write()
        elif not self._disk_answered:
            self._give_up_waiting()

    @Slot()
    def _report(self) -> None:
        """Signals go out only from the event loop, never from inside the session's own `changed`."""
        self._collect()
        if self.fault and not self._announced:
            self._announced = True
            _log.warning("Saving fails: %s", self.fault)
            self.failing.emit(self.fault)
        elif self._announced and not self.fault:
            self._announced = False
            self.recovered.emit()
        if not self.busy:
            self.idle.emit()


def _write_all(jobs: list[tuple[SaveWriter, Match]]) -> _Outcomes:
    outcomes: _Outcomes = []
    for writer, match in jobs:
        try:
            writer.write(match)
        except SaveError as error:
            outcomes.append((match, error))
        except Exception as error:  # a bug must not end the saving in silence
            _log.exception("Saving raised an unexpected error")
            outcomes.append((match, SaveError(Fault.UNWRITABLE, repr(error))))
        else:
            outcomes.append((match, None))
    return outcomes
