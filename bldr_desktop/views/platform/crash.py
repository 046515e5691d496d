"""An unexpected error is logged, the game is saved, and the player is told where the log is."""

import faulthandler
import logging
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QWidget

from bldr_desktop import __version__
from bldr_desktop.model.files import LogFile
from bldr_desktop.model.play.autosave import Autosave

_log = logging.getLogger("bldr_desktop")


class CrashHook(QObject):
    """In force inside a `with` block."""

    _caught = Signal()

    def __init__(self, logs: Path, autosave: Autosave, window: QWidget) -> None:
        super().__init__(window)
        self._file = LogFile(logs)
        self.log_path = self._file.path
        self.errors: list[str] = []
        """One line for each different error so far."""
        self._autosave = autosave
        self._window = window
        self._places: set[str] = set()
        self._notice: QWidget | None = None
        self._logs_native_crashes = False
        self._caught.connect(self._save_and_tell, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> Self:
        _log.addHandler(self._file)
        self._earlier = sys.excepthook, threading.excepthook
        sys.excepthook = self._catch
        threading.excepthook = lambda fault: self._catch(fault.exc_type, fault.exc_value, fault.exc_traceback)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        sys.excepthook, threading.excepthook = self._earlier
        if kind is not None and isinstance(error, Exception):
            self._record(kind, error, trace)
        if self._logs_native_crashes:
            faulthandler.disable()
        _log.removeHandler(self._file)
        with suppress(OSError):
            self._file.close()

    def log_native_crashes(self) -> None:
        """Not on Windows, where it would also report the exceptions that the system handles by itself."""
        if sys.platform != "win32" and (stream := self._file.opened()) is not None:
            faulthandler.enable(stream)
            self._logs_native_crashes = True

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        # An error in painting comes back with every frame, and is told only once.
        place = f"{kind} {[(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)]}"
        if place not in self._places:
            self._places.add(place)
            self._record(kind, error, trace)
            self._caught.emit()

    def _record(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.errors.append(f"{kind.__name__}: {error}")
        story = "".join(traceback.format_exception(kind, error, trace))
        _log.error("Unexpected error in version %s on %s\n%s", __version__, sys.platform, story)

    def _save_and_tell(self) -> None:
        saved = self._autosave.flush()
        if self._notice is not None or not self._window.isVisible():
            return
        lines = [self.tr("Your game is saved.") if saved else self.tr("Your game could not be saved.")]
        lines.append(self.tr("If the table seems stuck, go to the start screen and choose Continue."))
        logged = self._file.stream is not None
        if logged:
            lines.append(self.tr("The details are in this file:\n{path}").format(path=self.log_path))
        else:
            lines.append(self.errors[-1])
        title = self.tr("Something went wrong")
        # PySide makes a class when it is first imported, which start-up need not wait for.
        notice = self._notice = QMessageBox(QMessageBox.Icon.Warning, title, "", parent=self._window)
        notice.setTextFormat(Qt.TextFormat.PlainText)
        notice.setText("\n\n".join([self.tr("Sorry, something went wrong."), *lines]))
        notice.addButton(QMessageBox.StandardButton.Ok)
        if logged:
            show = notice.addButton(self.tr("Show the log"), QMessageBox.ButtonRole.ActionRole)
            show.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self.log_path)))
        notice.finished.connect(self._forget_notice)
        notice.open()

    def _forget_notice(self) -> None:
        if self._notice is not None:
            self._notice.deleteLater()
            self._notice = None
