"""Ends the event loop on Ctrl-C or a request to terminate, so that the game is put away properly."""

import signal
import socket
from typing import Self

from PySide6.QtCore import QCoreApplication, QSocketNotifier, QTimer


class StopSignals:
    """Python runs a handler only between its own instructions, so a socket wakes Qt's loop for it."""

    def __enter__(self) -> Self:
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        self._earlier_socket = signal.set_wakeup_fd(self._writer.fileno(), warn_on_full_buffer=False)
        self._notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read)
        self._notifier.activated.connect(lambda: self._reader.recv(64))
        names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
        numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
        heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
        self._earlier = {number: signal.signal(number, self._stop) for number in heeded}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._earlier.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(self._earlier_socket)
        self._notifier.setEnabled(False)
        self._reader.close()
        self._writer.close()

    def _stop(self, *_: object) -> None:
        # By way of a timer, in case the loop has not begun yet.
        QTimer.singleShot(0, QCoreApplication.exit)
