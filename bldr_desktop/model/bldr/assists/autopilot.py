"""Makes the player's moves that are no decision: the draw, an empty turn, a hold, the rest of a win."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from bldr_desktop.bots.bldr.hand_values import reward_now
from bldr_desktop.model.bldr.assists import hold
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.play.game_source import GameSource
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.events import Event, TurnBegan
from bldr_desktop.rules.bldr.moves import End, Exchange, Move, Wreck
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase

PASS_MS = {"slow": 1500, "normal": 650, "fast": 450, "instant": 0}
"""How long a drawn card is on show before the turn passes, by the setting `bot_pace`."""
_HOLDING_SHARE = 0.6
"""A player who holds has said that an unhelpful card is of no interest."""


class Autopilot(QObject):
    due = Signal(object)
    """Carries the move to make now."""

    def __init__(
        self, source: GameSource, preferences: Preferences, is_on: Callable[[Assist], bool], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._source, self._preferences, self._is_on = source, preferences, is_on
        self.interruption = ""
        """Why the last hold ended."""
        self.hurrying = False
        """Everything up to the player's next decision is being skipped."""
        self._held_at: dict[int | None, View] = {}
        """For each seat that holds, its view when it last passed."""
        self._planned: Sequence[Move] = ()
        self._forced: tuple[View, Move | None] | None = None
        """A view, and the move that is the only one worth making there."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fire)

    @property
    def is_holding(self) -> bool:
        """With open hands, a person holds only in their own turns, so that the others can play in between."""
        return self._source.frame.view.seat in self._held_at

    @property
    def move(self) -> Move | None:
        """What it is about to play; `None` if the move is the player's to decide, or another seat's."""
        view: View = self._source.frame.view
        if not self._source.can_act or view.phase is Phase.ANSWER:
            return None
        if planned := next((move for move in self._planned if move in view.legal_moves), None):
            return planned
        if view.phase is Phase.DRAW:
            return view.legal_moves[0] if self.is_holding or self._is_on(Assist.AUTO_DRAW) else None
        if self.is_holding:
            return End()
        if self._forced is None or self._forced[0] is not view:
            moves = [move for move in view.legal_moves if not _is_pointless(move, view)]
            self._forced = view, moves[0] if len(moves) == 1 else None
        return self._forced[1] if self._is_on(Assist.AUTO_PASS) else None

    def hold(self, passed_at: View) -> None:
        self._held_at[passed_at.seat] = passed_at

    def release(self) -> None:
        self._held_at.pop(self._source.frame.view.seat, None)

    def plan(self, moves: Sequence[Move]) -> None:
        """Play these in turn, each when it has become legal."""
        self._planned = moves

    def follow(self) -> None:
        """Take in the source's new frame."""
        self._timer.stop()
        frame = self._source.frame
        view: View = frame.view
        if not frame.events or view.winner is not None:
            self._held_at, self._planned, self.interruption = {}, (), ""
        elif frame.open_views and any(isinstance(event, TurnBegan) for event in frame.events):
            self.interruption = ""
        for seat in list(self._held_at):
            self._review_hold(view if seat is None else frame.open_views.get(seat, view), frame.events)
        if not frame.events or view.winner is not None or (self._source.can_act and self.move is None):
            self.hurrying = False

    def hurry(self) -> None:
        self.hurrying = True
        self._source.hurry()
        if self._timer.isActive():
            self._timer.start(0)

    def set_running(self, running: bool) -> None:
        if not running or (move := self.move) is None:
            self._timer.stop()
        elif not self._timer.isActive():
            share = 0 if move != End() or self.hurrying else _HOLDING_SHARE if self.is_holding else 1
            self._timer.start(round(PASS_MS[self._preferences.current.bot_pace] * share))

    def _review_hold(self, view: View, happened: Sequence[Event]) -> None:
        """`view` is that of the seat that holds."""
        has_drawn = view.phase is Phase.PLAY and view.to_move == view.seat
        chance = hold.new_chance(self._held_at[view.seat], view) if has_drawn else ""
        if reason := hold.alarm(view, happened) or chance:
            del self._held_at[view.seat]
            if view.seat == self._source.frame.viewer:
                self.interruption = reason
        elif has_drawn:
            self._held_at[view.seat] = view

    def _fire(self) -> None:
        if (move := self.move) is not None:
            self.due.emit(move)


def _is_pointless(move: Move, view: View) -> bool:
    """Such a move is legal, but no reason to stop the game for."""
    if isinstance(move, Exchange) and view.rules.perks:
        return not reward_now(view, move.cards).worth
    return isinstance(move, Wreck) and move.target == view.seat
