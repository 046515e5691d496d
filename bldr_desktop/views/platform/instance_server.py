"""Hands a save to the copy of the app that is already running on the same home folder."""

import os
import sys
from functools import partial
from hashlib import blake2b
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_CONNECT_MS = 500
_ANSWER_MS = 5000
_LONGEST_MESSAGE = 128 * 1024
_END = b"\0"
_ANY_PROCESS = -1


def address(home: Path) -> str:
    name = f"bldr-desktop-{blake2b(os.fsencode(os.path.realpath(home)), digest_size=8).hexdigest()}"
    # Unlike the temporary folder, this one is the user's alone.
    runtime = Path(os.environ.get("XDG_RUNTIME_DIR", ""))
    return str(runtime / name) if runtime.is_absolute() and runtime.is_dir() else name


def send_to_running_instance(home: Path, save: Path) -> bool:
    """Whether a running copy has taken the save."""
    socket = _connect(home)
    if socket is None:
        return False
    if sys.platform == "win32":
        import ctypes

        # Windows would otherwise keep the running copy behind the file manager.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket.write(os.fsencode(save) + _END)
    socket.flush()
    answered = socket.bytesAvailable() > 0 or socket.waitForReadyRead(_ANSWER_MS)
    socket.abort()
    return answered


def _connect(home: Path) -> QLocalSocket | None:
    socket = QLocalSocket()
    socket.connectToServer(address(home))
    return socket if socket.waitForConnected(_CONNECT_MS) else None


class InstanceServer(QObject):
    save_received = Signal(object)
    """Carries the path of a save."""

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._home = home
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def listen(self) -> None:
        """Answer from now on, unless another copy does. What a killed copy left behind is cleared away."""
        if self._server.isListening():
            return
        if (socket := _connect(self._home)) is not None:
            socket.abort()
            return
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
            self.save_received.emit(Path(os.fsdecode(message)))
        elif len(message) == _LONGEST_MESSAGE:
            socket.abort()
