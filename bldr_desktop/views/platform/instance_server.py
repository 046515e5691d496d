"""Hands a second launch's arguments to the window that is already open on the same home."""

import json
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from bldr_desktop.views.platform.window_lock import WindowLock, address

if sys.platform == "win32":
    import ctypes

PATIENCE_SECONDS = 60
_CONNECT_MS = 500
_LONGEST_MESSAGE = 128 * 1024
_END = b"\0"
_ANY_PROCESS = -1


def hand_over(home: Path, lock: WindowLock, arguments: Sequence[str]) -> bool:
    """True once the window has them; it may still be starting. False if it has gone and `lock` is ours."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if _send(home, json.dumps([str(Path.cwd()), *arguments]).encode()):
            return True
        if lock.take():
            return False
        time.sleep(0.1)
    raise ValueError(f"a window is already open on {home}, and does not answer")


def _send(home: Path, message: bytes) -> bool:
    socket = QLocalSocket()
    socket.connectToServer(address(home))
    if not socket.waitForConnected(_CONNECT_MS):
        return False
    if sys.platform == "win32":
        # Windows would otherwise keep the running copy behind the file manager.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket.write(message + _END)
    socket.flush()
    answered = socket.bytesAvailable() > 0 or socket.waitForReadyRead(PATIENCE_SECONDS * 1000)
    socket.abort()
    return answered


class InstanceServer(QObject):
    launched = Signal(object, object)
    """Carries the second launch's working folder and its arguments."""

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._home = home
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def listen(self) -> None:
        """Only for the holder of the lock. It clears away the socket that a killed window left behind."""
        QLocalServer.removeServer(address(self._home))
        self._server.listen(address(self._home))

    def close(self) -> None:
        self._server.close()

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.readyRead.connect(partial(self._read, socket))
            socket.disconnected.connect(socket.deleteLater)
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        message, ended, _ = bytes(socket.peek(_LONGEST_MESSAGE).data()).partition(_END)
        if ended:
            socket.readAll()
            socket.write(_END)
            socket.disconnectFromServer()
            with suppress(ValueError, TypeError):
                folder, *arguments = map(str, json.loads(message))
                self.launched.emit(Path(folder), arguments)
        elif len(message) == _LONGEST_MESSAGE:
            socket.abort()
