"""Collects garbage between screens, so that it is neither kept nor collected in mid-drag."""

import gc
import sys
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPixmapCache

from bldr_desktop.views.shell.window import Window

_AFTER_DELETION_MS = 20


class Housekeeping(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_DELETION_MS)
        self._timer.timeout.connect(self._sweep)
        window.screen_dropped.connect(self._forget_screen)
        window.once_painted(self._resume)

    def _resume(self) -> None:
        # What is alive now stays until the screen changes, so the collections until then can skip it.
        gc.freeze()
        gc.enable()

    def _forget_screen(self) -> None:
        # Now, before the next screen paints pictures of its own.
        QPixmapCache.clear()
        self._timer.start()

    def _sweep(self) -> None:
        """A screen's parts refer to each other and hold its pictures, which Python's counts do not weigh."""
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        if sys.platform == "linux":
            import ctypes

            # glibc keeps freed pictures' pages unless it is asked; other C libraries lack the call.
            with suppress(AttributeError):
                ctypes.CDLL(None).malloc_trim(0)
