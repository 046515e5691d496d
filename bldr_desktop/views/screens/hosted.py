"""Gives the library, the statistics and the games' own screens their place in the window."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.model.words.games import game_name
from bldr_desktop.views.game_ui import Activity, ui_of
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Screen, Services


class _HostPage(Page):
    orders_tabs = False

    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation)
        self._services = services


class LibraryPage(_HostPage):
    resume_requested = Signal(object)
    replay_requested = Signal(object)
    new_game_requested = Signal()

    def caption(self) -> str:
        return self.tr("Saved games")

    def _build_body(self) -> QWidget:
        from bldr_desktop.views.screens.library.screen import LibraryScreen

        library = LibraryScreen(self._services.autosave, self.presentation)
        library.resume_requested.connect(self.resume_requested)
        library.replay_requested.connect(self.replay_requested)
        library.new_game_requested.connect(self.new_game_requested)
        return library


class StatisticsPage(_HostPage):
    def caption(self) -> str:
        return self.tr("Statistics")

    def _build_body(self) -> QWidget:
        from bldr_desktop.views.screens.statistics.screen import StatisticsScreen

        return StatisticsScreen(self._services.autosave.store, self.presentation)


class ReviewPage(_HostPage):
    moment_chosen = Signal(int)

    def __init__(self, match: Match, services: Services) -> None:
        super().__init__(services)
        self._match = match

    def caption(self) -> str:
        return self.tr("Review")

    def _build_body(self) -> QWidget:
        ui = ui_of(self._match.record.game)
        review = ui.review(self._match, self._services.runner, self.presentation)
        review.moment_chosen.connect(self.moment_chosen)
        return review


class _ActivityScreen(Screen):
    finished = Signal()

    shows_table = True

    def __init__(self, game: str, services: Services) -> None:
        super().__init__(services.presentation)
        self.game_key = game
        self._ui = ui_of(game)
        self._runner = services.runner

    def set_paused(self, paused: bool) -> None:
        self.activity.set_paused(paused)

    def cancel_drag(self) -> None:
        self.activity.cancel_drag()

    def leave(self) -> None:
        self.set_paused(True)

    def _build(self) -> QWidget:
        self.activity = self._new_activity()
        self.activity.finished.connect(self.finished)
        return self.activity

    def _new_activity(self) -> Activity:
        raise NotImplementedError


class TutorialScreen(_ActivityScreen):
    def caption(self) -> str:
        return self.tr("{game} tutorial").format(game=game_name(self._ui.key))

    def _new_activity(self) -> Activity:
        return self._ui.tutorial(self._runner, self.presentation)


class PracticeScreen(_ActivityScreen):
    def caption(self) -> str:
        return self.tr("{game} practice").format(game=game_name(self._ui.key))

    def _new_activity(self) -> Activity:
        return self._ui.practice(self.presentation)
