"""One try at a puzzle. It ends as soon as the turn can no longer be won."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from bldr_desktop.bots.bldr.puzzles.mistakes import Mistake, explain_mistake
from bldr_desktop.bots.bldr.puzzles.search import Prospect, TurnSearch, answer
from bldr_desktop.match.match import Match
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.moves import Allow, Block, Move
from bldr_desktop.rules.bldr.seat_view import View, open_view
from bldr_desktop.rules.bldr.state import State


class PuzzleSession(Session[State, Move, View, Event]):
    def __init__(
        self,
        match: Match,
        runner: BotRunner,
        preferences: Preferences,
        is_saving: Callable[[], bool] = lambda: False,
        parent: QObject | None = None,
    ) -> None:
        self._search = TurnSearch(match.states[0])
        self.mistake: Mistake | None = None
        super().__init__(match, runner, preferences, is_saving, parent)

    @property
    def face_up(self) -> Cards:
        """The known cards of the action pile, top first."""
        return self._search.face_up(self.match.state)

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def resigning_seat(self) -> None:
        return None

    def undo(self) -> None:
        """Every move that stands can still win, so there is nothing to take back."""

    def scripted_move(self) -> Move | None:
        return None if self.match.state.attack is None else answer(self.match.state)

    def give_up(self) -> None:
        if not self.match.is_over:
            self._become(self.match.ended())

    def answer(self) -> Match | None:
        """The puzzle played to its win, if it has a sure one."""
        start = self.match.states[0]
        if self._search.prospect(start) is not Prospect.WON:
            return None
        return self.match.rewound(0).after(self._search.solution(start))

    def _view(self, match: Match, viewer: int | None) -> View:
        return open_view(match.state, viewer)

    def _become(self, match: Match, events: tuple[Event, ...] = ()) -> None:
        # An attack gets its answer first, so that the player sees what it came to.
        if events and match.state.attack is None and self._search.prospect(match.state) is Prospect.LOST:
            last = (
                len(match.moves) - 1 - (isinstance(match.moves[-1], Block | Allow) and len(match.moves) > 1)
            )
            self.mistake = explain_mistake(match.states[last], match.moves[last], self._search)
            match = match.ended()
        super()._become(match, events)
