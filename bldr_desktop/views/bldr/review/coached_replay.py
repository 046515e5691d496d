"""A replay in which the coach speaks at the moments that matter."""

from collections.abc import Sequence

from attrs import evolve
from PySide6.QtWidgets import QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.model.bldr.coach.moments import Moment
from bldr_desktop.views.bldr.table_view import BldrTable
from bldr_desktop.views.screens.replay import ReplayScreen
from bldr_desktop.views.widgets.screen import Services


class CoachedReplayScreen(ReplayScreen):
    """A moment's advice stays on the table for the rest of its turn, and just after."""

    def __init__(
        self, match: Match, viewer: int | None, position: int, services: Services, moments: Sequence[Moment]
    ) -> None:
        super().__init__(match, viewer, position, services.presentation)
        self.play_on_requested.connect(services.navigation.begin)
        self._moments = sorted(moments, key=lambda moment: -moment.moves_played)
        self.marks = {moment.moves_played: moment.is_good for moment in moments}

    def _build(self) -> QWidget:
        content = super()._build()
        assert isinstance(self.table, BldrTable)
        self.table.model.frame_taken.connect(self._advise)
        self._advise()
        return content

    def _advise(self) -> None:
        position, states = self.replay.position, self.replay.match.states
        moment = next((moment for moment in self._moments if moment.moves_played <= position), None)
        assert isinstance(self.table, BldrTable)
        if moment is None:
            return
        if position == moment.moves_played:
            self.table.model.advise(moment.advice)
        elif states[position - 1].turns_played == states[moment.moves_played].turns_played:
            self.table.model.advise(evolve(moment.advice, cards=(), move=None))
