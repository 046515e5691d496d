"""A second try at a costly decision of a finished game. It is never saved or counted."""

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from bldr_desktop.bots.bldr.report import Levels, Retry, Slip
from bldr_desktop.bots.bldr.review_call import retry_verdict
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.play.bot_runner import BotRunner, Request
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.moves import Move
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import State


class RetrySession(Session[State, Move, View, Event]):
    judged = Signal()
    """`verdict` and `cost` are new."""

    def __init__(
        self,
        game: Match,
        slip: Slip,
        levels: Levels,
        runner: BotRunner,
        preferences: Preferences,
        parent: QObject | None = None,
    ) -> None:
        self.slip = slip
        self.verdict: Retry | None = None
        self.cost = 0.0
        self._levels = levels
        self._request: Request | None = None
        moment = game.rewound(slip.moves_played)
        # Alone among bots, the one who decides needs no hand-over.
        players = tuple(
            evolve(player, bot=None, stand_in=None, resigned=False)
            if seat == moment.to_move
            else Player(player.name, player.bot or "normal", profile=player.profile)
            for seat, player in enumerate(game.record.players)
        )
        alone = moment.amended(players=players, challenge=None)
        super().__init__(alone, runner, preferences, parent=parent)

    @property
    def can_act(self) -> bool:
        return super().can_act and self._request is None and self.verdict in (None, Retry.PUT_OFF)

    def play(self, move: Move, frame: Frame[View, Event], automatic: bool = False) -> None:
        before, played = self.match.state, len(self.match.moves)
        super().play(move, frame, automatic)
        if len(self.match.moves) > played:
            self._request = self.runner.ask(
                retry_verdict, (before, move, self.slip, self._levels), self._take
            )
            self.status_changed.emit()

    def frame_shown(self, pause: bool = True) -> None:
        """The game does not go on, so no bot is asked."""

    def close(self) -> None:
        super().close()
        if self._request is not None:
            self._request.cancel()

    def _take(self, found: tuple[Retry, float]) -> None:
        self._request, (self.verdict, self.cost) = None, found
        self.status_changed.emit()
        self.judged.emit()
