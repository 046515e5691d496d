"""Gets the bots' moves for a session, at the pace that the player chose."""

import logging
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from bldr_desktop import bots
from bldr_desktop.match.match import Match, Prompt
from bldr_desktop.model.play.bot_runner import BotRunner, Request

BOT_PAUSE_MS = {"slow": 1400, "normal": 650, "fast": 220, "instant": 0}
_SIMPLER = ("normal", "greedy")
_log = logging.getLogger(__name__)


class BotTurns(QObject):
    moved = Signal(object, object)
    """Carries the move and the `Prompt` that it answers."""
    replaced = Signal(int)
    """The bot in this seat has failed, and a simpler one plays on. It comes once a game."""

    def __init__(self, runner: BotRunner, must_wait: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._runner = runner
        self._must_wait = must_wait
        self._request: Request | None = None
        self._chosen: tuple[object, Prompt] | None = None
        self._failed: set[str] = set()
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.carry_on)

    def start(self, match: Match, pace: str, scripted: object = None) -> None:
        """The bot thinks during the pause."""
        self._pause.start(BOT_PAUSE_MS[pace])
        if self._request is not None or self._chosen is not None:
            return
        if scripted is not None:
            self._chosen = (scripted, match.prompt)
        else:
            self._think(match)

    def end_pause(self) -> None:
        self._pause.start(0)

    def carry_on(self) -> None:
        """Make the move, if nothing holds it up any more."""
        if self._chosen is not None and not self._pause.isActive() and not self._must_wait():
            self.moved.emit(*self._chosen)

    def cancel(self) -> None:
        if self._request is not None:
            self._request.cancel()
        self._request = self._chosen = None
        self._pause.stop()

    def _think(self, match: Match) -> None:
        game, state, seat = match.game, match.state, match.to_move
        own = match.record.players[seat].played_by
        level = next((level for level in (own, *_SIMPLER) if level not in self._failed), None)
        if level is None:  # a person's question that has one answer, or no bot works
            self._chosen = (game.legal_moves(state)[0], match.prompt)
            return
        arguments = (level, match.bot_seed(seat), game.key, game.view(state, seat))
        take, fail = partial(self._take, match, level), partial(self._replace, match, level)
        self._request = self._runner.ask(bots.move_of, arguments, take, fail)

    def _take(self, match: Match, level: str, move: object) -> None:
        try:
            match.game.apply(match.state, move)
        except Exception as error:  # a bot may return anything
            self._replace(match, level, error)
        else:
            self._request, self._chosen = None, (move, match.prompt)
            self.carry_on()

    def _replace(self, match: Match, level: str, error: Exception) -> None:
        _log.error("The bot %s failed at move %d", level, len(match.moves) + 1, exc_info=error)
        if not self._failed:
            self.replaced.emit(match.to_move)
        self._failed.add(level)
        self._request = None
        self._think(match)
        self.carry_on()
