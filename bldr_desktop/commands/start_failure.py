"""Tells of a failure that came before there was a window to tell it in."""

import ctypes
import io
import logging
import os
import stat
import subprocess
import sys
from contextlib import closing, suppress

from bldr_desktop import APP_TITLE, __version__
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.files.log_file import LogFile

_WINDOWS_ERROR_ICON = 0x10
_MAC_ALERT = ("on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end run")


def report(cause: str, qt_works: bool = True) -> None:
    """In English, since the translations may be what failed. Call it while the error is being handled."""
    text = f"{APP_TITLE} could not start: {cause}"
    with suppress(Exception), closing(LogFile(Folders.default().logs)) as log:
        message = f"Version {__version__} on {sys.platform}. {text}"
        trace = sys.exc_info() if sys.exception() else None
        log.handle(logging.makeLogRecord({"msg": message, "levelname": "ERROR", "exc_info": trace}))
        if log.stream is not None:
            text += f"\n\nThe details are in this file:\n{log.path}"
    if _was_started_from_the_desktop():
        with suppress(Exception):
            _show(text, qt_works)


def _was_started_from_the_desktop() -> bool:
    """A terminal or a calling program reads the error itself, and must not wait for a click."""
    if isinstance(sys.stderr, io.StringIO):  # it stands in for the stream that a windowed program lacks
        return True
    is_read = sys.stderr.isatty() or not getattr(sys, "frozen", False)
    return not (is_read or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def _show(text: str, qt_works: bool) -> None:
    """With the system's own box where there is one, since Qt may be what failed."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, APP_TITLE, _WINDOWS_ERROR_ICON)
    elif sys.platform == "darwin":
        script = [word for line in _MAC_ALERT for word in ("-e", line)]
        subprocess.run(["/usr/bin/osascript", *script, APP_TITLE, text], check=False)
    elif qt_works:
        from PySide6 import QtCore, QtWidgets

        application = QtWidgets.QApplication.instance() or QtWidgets.QApplication([])
        box = QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon.Critical, APP_TITLE, text)
        box.setTextFormat(QtCore.Qt.TextFormat.PlainText)
        if application.property("platformName") != "offscreen":
            box.exec()
