"""Gets the bots' moves for a session, at the pace that the player chose."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from bldr_desktop import bots
from bldr_desktop.match.match import Match, Prompt
from bldr_desktop.model.play.bot_runner import BotRunner, Request

BOT_PAUSE_MS = {"slow": 1400, "normal": 650, "fast": 220, "instant": 0}


class BotTurns(QObject):
    moved = Signal(object, object)
    """Carries the move and the `Prompt` that it answers."""

    def __init__(self, runner: BotRunner, must_wait: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._runner = runner
        self._must_wait = must_wait
        self._request: Request | None = None
        self._chosen: tuple[object, Prompt] | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.carry_on)

    def start(self, match: Match, pace: str, scripted: object = None) -> None:
        """The bot thinks during the pause. A seat with no bot has only one legal move."""
        self._pause.start(BOT_PAUSE_MS[pace])
        if self._request is not None or self._chosen is not None:
            return
        game, state, seat = match.game, match.state, match.to_move
        level = match.record.players[seat].played_by
        if scripted is not None or level is None:
            self._chosen = (scripted or game.legal_moves(state)[0], match.prompt)
        else:
            arguments = (level, match.bot_seed(seat), game.key, game.view(state, seat))
            self._request = self._runner.ask(bots.move_of, arguments, partial(self._take, match.prompt))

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

    def _take(self, prompt: Prompt, move: object) -> None:
        self._request, self._chosen = None, (move, prompt)
        self.carry_on()
