"""Gives the library, the statistics and the games' own screens their place in the window."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.views.dialogs.claim import offer_claim
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Screen, Services


class _HostPage(Page):
    orders_tabs = False

    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation)
        self._services = services


class LibraryPage(_HostPage):
    def caption(self) -> str:
        return self.tr("Saved games")

    def _build_body(self) -> QWidget:
        from bldr_desktop.views.screens.library.screen import LibraryScreen

        library, go = LibraryScreen(self._services.autosave, self.presentation), self._services.navigation
        library.resume_requested.connect(go.open_save)
        library.replay_requested.connect(go.replay_save)
        library.claim_requested.connect(
            lambda record: offer_claim(self, self._services, record, library.show_claimed)
        )
        library.new_game_requested.connect(
            lambda: go.new_game(self.presentation.preferences.current.last_game)
        )
        return library


class StatisticsPage(_HostPage):
    def caption(self) -> str:
        return self.tr("Statistics")

    def _build_body(self) -> QWidget:
        from bldr_desktop.views.screens.statistics.screen import StatisticsScreen

        return StatisticsScreen(self._services)


class ReviewPage(_HostPage):
    def __init__(self, match: Match, services: Services) -> None:
        super().__init__(services)
        self._match = match

    def caption(self) -> str:
        return self.tr("Review")

    def _build_body(self) -> QWidget:
        return ui_of(self._match.record.game).review(self._match, self._services)


class ActivityScreen(Screen):
    finished = Signal()

    shows_table = True

    def __init__(self, game: str, services: Services, is_practice: bool = False) -> None:
        super().__init__(services.presentation)
        self.game_key, self._is_practice = game, is_practice
        self._ui = ui_of(game)
        self._runner = services.runner

    def set_paused(self, paused: bool) -> None:
        self.activity.set_paused(paused)

    def cancel_drag(self) -> None:
        self.activity.cancel_drag()

    def leave(self) -> None:
        self.set_paused(True)

    def caption(self) -> str:
        words = self.tr("{game} practice") if self._is_practice else self.tr("{game} tutorial")
        return words.format(game=self._ui.title())

    def _build(self) -> QWidget:
        ui, look = self._ui, self.presentation
        self.activity = ui.practice(look) if self._is_practice else ui.tutorial(self._runner, look)
        self.activity.finished.connect(self.finished)
        return self.activity
