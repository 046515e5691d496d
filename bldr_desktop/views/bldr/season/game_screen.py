"""A season's game at the ordinary table."""

from PySide6.QtWidgets import QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.bldr.season.session import SeasonSession
from bldr_desktop.views.bldr.season.strip import SeasonStrip
from bldr_desktop.views.screens.challenges.goal_strip import under_strip
from bldr_desktop.views.screens.game import GameScreen
from bldr_desktop.views.widgets.screen import Services


class SeasonGameScreen(GameScreen):
    def __init__(self, match: Match, services: Services, resumed: bool) -> None:
        self._run = SeasonRun(services.profiles, services.autosave)
        super().__init__(self._run.resumed(match), services, resumed)

    def leave(self) -> None:
        super().leave()
        if not self.session.match.is_over:
            self._run.note_saved(self.session.match)

    def _framed_table(self) -> QWidget:
        if not self._run.awaits(self.session.match):  # a copy, or a game from someone else's season
            return self.table
        return under_strip(self.table, SeasonStrip(self.session, self.presentation, self._run.season))

    def _new_session(self, match: Match, services: Services) -> SeasonSession:
        autosave, preferences = services.autosave, self.presentation.preferences
        return SeasonSession(match, services.runner, preferences, lambda: autosave.busy, self)
