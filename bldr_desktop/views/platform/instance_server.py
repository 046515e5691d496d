"""Hands a save to the copy of the app that is already running on the same home folder."""

import os
import sys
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
    caller = _call(home)
    if caller is None:
        return False
    if sys.platform == "win32":
        import ctypes

        # Windows would otherwise keep the running copy behind the file manager.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    caller.write(os.fsencode(save) + _END)
    caller.flush()
    answered = caller.bytesAvailable() > 0 or caller.waitForReadyRead(_ANSWER_MS)
    caller.abort()
    return answered


def _call(home: Path) -> QLocalSocket | None:
    caller = QLocalSocket()
    caller.connectToServer(address(home))
    return caller if caller.waitForConnected(_CONNECT_MS) else None


class InstanceServer(QObject):
    rang = Signal(object)
    """Carries the path of a save."""

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._home = home
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._admit)

    def listen(self) -> None:
        """Answer from now on, unless another copy does. What a killed copy left behind is cleared away."""
        if self._server.isListening():
            return
        if (caller := _call(self._home)) is not None:
            caller.abort()
            return
        QLocalServer.removeServer(address(self._home))
        self._server.listen(address(self._home))

    def close(self) -> None:
        self._server.close()

    def _admit(self) -> None:
        while self._server.hasPendingConnections():
            caller = self._server.nextPendingConnection()
            caller.readyRead.connect(self._read)
            caller.disconnected.connect(caller.deleteLater)
            self._hear(caller)

    def _read(self) -> None:
        if isinstance(caller := self.sender(), QLocalSocket):
            self._hear(caller)

    def _hear(self, caller: QLocalSocket) -> None:
        message, ended, _ = bytes(caller.peek(_LONGEST_MESSAGE).data()).partition(_END)
        if ended:
            caller.readAll()
            caller.write(_END)
            caller.disconnectFromServer()
            self.rang.emit(Path(os.fsdecode(message)))
        elif len(message) == _LONGEST_MESSAGE:
            caller.abort()
