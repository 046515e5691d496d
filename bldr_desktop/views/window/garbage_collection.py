"""Collects garbage on the GUI thread, mostly between screens.

Left to itself, Python collects on whichever thread is running, such as the one that saves, and a Qt object
that is destroyed there can crash the app.
"""

import gc
import sys
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPixmapCache

from bldr_desktop.views.window.main_window import MainWindow

_AFTER_DELETION_MS = 20
_ROUND_MS = 10_000
_NEW_OBJECTS = 10_000


class GuiThreadCollector(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_DELETION_MS)
        self._timer.timeout.connect(self._sweep)
        window.screen_dropped.connect(self._forget_screen)
        rounds = QTimer(self, interval=_ROUND_MS)
        rounds.timeout.connect(self._collect_if_due)
        rounds.start()
        gc.disable()
        # What is alive then stays until the screen changes, so the collections until then can skip it.
        window.once_painted(gc.freeze)

    def _collect_if_due(self) -> None:
        if gc.get_count()[0] > _NEW_OBJECTS:
            gc.collect()

    def _forget_screen(self, screen: QObject) -> None:
        # Now, before the next screen paints pictures of its own.
        QPixmapCache.clear()
        screen.destroyed.connect(self._sweep_soon)

    def _sweep_soon(self) -> None:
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
