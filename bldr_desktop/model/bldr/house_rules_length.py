"""Keeps an estimate of a game's length up with the rules being edited."""

from PySide6.QtCore import QObject, QTimer, Signal

from bldr_desktop.bots.bldr.game_length import GameLength, rounds_played
from bldr_desktop.model.play.bot_runner import BotRunner, Request
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS
from bldr_desktop.rules.game import Json

GAMES = 40
"""At each size of table."""
_REPORT_EVERY = 8
_ENOUGH_ROUNDS = 3000
"""In all. Very long games are judged from fewer of them."""
_SLOW_GAME = 100
"""In rounds. Such games take a while, so each is reported."""
_PAUSE_MS = 200


class LengthEstimate(QObject):
    """It asks for a few games at a time, so that an edit never waits for outdated ones."""

    changed = Signal()

    def __init__(self, runner: BotRunner, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lengths: dict[int, GameLength] = {}
        """By the number of players; empty until there is a figure for the present rules."""
        self.is_final = False
        self._runner = runner
        self._options: Json | None = None
        self._played: list[tuple[int, ...]] = []
        self._request: Request | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._ask)

    def measure(self, options: Json | None) -> None:
        """`None` stops it."""
        if options == self._options:
            return
        if self._request is not None:
            self._request.cancel()
        self._options, self._played, self.lengths, self.is_final = options, [], {}, False
        if options is None:
            self._pause.stop()
        else:
            self._pause.start()
        self.changed.emit()

    def _ask(self) -> None:
        self._request = self._runner.ask(rounds_played, (self._options, len(self._played)), self._add)

    def _add(self, rounds: tuple[int, ...]) -> None:
        self._played.append(rounds)
        self.is_final = len(self._played) == GAMES or sum(map(sum, self._played)) > _ENOUGH_ROUNDS
        if not self.is_final:
            self._ask()
        if self.is_final or len(self._played) % _REPORT_EVERY == 0 or max(rounds) > _SLOW_GAME:
            self.lengths = dict(
                zip(SEAT_COUNTS, map(GameLength.of, zip(*self._played, strict=True)), strict=True)
            )
            self.changed.emit()
