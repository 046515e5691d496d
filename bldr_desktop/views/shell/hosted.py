"""Gives the library, the statistics and the games' own screens their place in the window."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.storage_words import game_name
from bldr_desktop.storage.record import Playthrough
from bldr_desktop.views.front import Activity
from bldr_desktop.views.fronts import front_of
from bldr_desktop.views.shell.page import Page
from bldr_desktop.views.shell.screen import Screen, Services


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
        from bldr_desktop.views.library.screen import LibraryScreen

        library = LibraryScreen(self._services.autosave, self.presentation)
        library.resume_requested.connect(self.resume_requested)
        library.replay_requested.connect(self.replay_requested)
        library.new_game_requested.connect(self.new_game_requested)
        return library


class StatisticsPage(_HostPage):
    def caption(self) -> str:
        return self.tr("Statistics")

    def _build_body(self) -> QWidget:
        from bldr_desktop.views.statistics.screen import StatisticsScreen

        return StatisticsScreen(self._services.autosave.shelf, self.presentation)


class ReviewPage(_HostPage):
    moment_chosen = Signal(int)

    def __init__(self, playthrough: Playthrough, services: Services) -> None:
        super().__init__(services)
        self._playthrough = playthrough

    def caption(self) -> str:
        return self.tr("Review")

    def _build_body(self) -> QWidget:
        front = front_of(self._playthrough.record.game)
        review = front.review(self._playthrough, self._services.thinker, self.presentation)
        if review is None:
            raise ValueError(f"{front.key} has no review")
        review.moment_chosen.connect(self.moment_chosen)
        return review


class _ActivityScreen(Screen):
    finished = Signal()

    shows_table = True

    def __init__(self, game: str, services: Services) -> None:
        super().__init__(services.presentation)
        self.game_key = game
        self._front = front_of(game)
        self._thinker = services.thinker

    def set_paused(self, paused: bool) -> None:
        self.activity.set_paused(paused)

    def let_go(self) -> None:
        self.activity.let_go()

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
        return self.tr("{game} tutorial").format(game=game_name(self._front.key))

    def _new_activity(self) -> Activity:
        return self._front.tutorial(self._thinker, self.presentation)


class PracticeScreen(_ActivityScreen):
    def caption(self) -> str:
        return self.tr("{game} practice").format(game=game_name(self._front.key))

    def _new_activity(self) -> Activity:
        practice = self._front.practice(self.presentation)
        if practice is None:
            raise ValueError(f"{self._front.key} has no practice")
        return practice
