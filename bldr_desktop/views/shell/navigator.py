"""Which screen leads to which. Each is imported when first shown, to keep start-up short."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from bldr_desktop.model.seating import rematch
from bldr_desktop.model.take_back import lone_human
from bldr_desktop.storage.record import Playthrough
from bldr_desktop.views.fronts import front_of
from bldr_desktop.views.shell.game_screen import GameScreen
from bldr_desktop.views.shell.screen import Screen, Services
from bldr_desktop.views.shell.window import Window


class Navigator(QObject):
    """A game, its result or the start screen lies at the bottom of the window's pile; visits lie on top."""

    def __init__(self, window: Window, services: Services) -> None:
        super().__init__(window)
        self._window = window
        self._services = services
        self._presentation = services.presentation
        self._preferences = services.presentation.preferences
        window.file_offered.connect(self.open_save)

    @property
    def game_screen(self) -> GameScreen | None:
        """The game in play, if it is in front."""
        top = self._window.top
        return top if isinstance(top, GameScreen) else None

    @property
    def game_key(self) -> str:
        """The game that the player has in mind."""
        keys = [screen.game_key for screen in self._window.screens if screen.game_key]
        return keys[-1] if keys else self._preferences.current.last_game

    def home(self) -> None:
        from bldr_desktop.views.shell.start import StartScreen

        self._leave_all()
        self._push(StartScreen(self._services, self))

    def back(self) -> None:
        if len(self._window.screens) > 1:
            self._window.remove(self._window.screens[-1])
        else:
            self.home()

    def begin(self, playthrough: Playthrough) -> None:
        """Sit down to a game that has no save yet."""
        self._leave_all()
        self._play(playthrough)
        if (screen := self.game_screen) is not None:
            self._window.once_painted(screen.save)

    def open_save(self, path: Path) -> None:
        if self._window.top is not None:
            # Pausing may still make a move, such as the clock's last tick, which belongs in the old save.
            self._window.top.set_paused(True)
        playthrough = self._read(path)
        if playthrough is None:
            self._window.pause_the_unseen()
            return
        # Opening let go of the last game's lock; closing the autosave now would let go of this one's.
        self._window.clear()
        self._play(playthrough)

    def choose_save(self) -> None:
        from bldr_desktop.views.library.dialogs import ask_what_to_import

        for path in ask_what_to_import(self._window):
            self.open_save(path)

    def new_game(self, key: str) -> None:
        offered = self._preferences.current.tutorials_offered
        if key in offered:
            self.set_up(key)
            return
        from bldr_desktop.views.shell.question import Question

        question = Question(
            self._window,
            self._presentation,
            self.tr("New to {game}?").format(game=front_of(key).title()),
            self.tr("I can show you the ropes at a real table. It takes under three minutes."),
        )
        question.add_answer(self.tr("I know how to play"), partial(self.set_up, key))
        question.add_answer(self.tr("Show me how"), partial(self.tutorial, key), primary=True)
        question.accepted.connect(partial(self._note_tutorial_offered, key))
        question.open()

    def set_up(self, key: str) -> None:
        from bldr_desktop.views.shell.setup import SetupScreen

        screen = SetupScreen(key, self._presentation)
        screen.ready.connect(self.begin)
        self._visit(screen)

    def tutorial(self, key: str) -> None:
        from bldr_desktop.views.shell.hosted import TutorialScreen

        self._note_tutorial_offered(key)
        screen = TutorialScreen(key, self._services)
        screen.finished.connect(partial(self._after_tutorial, key))
        self._visit(screen)

    def practice(self, key: str) -> None:
        from bldr_desktop.views.shell.hosted import PracticeScreen

        screen = PracticeScreen(key, self._services)
        screen.finished.connect(self.back)
        self._visit(screen)

    def library(self) -> None:
        from bldr_desktop.views.shell.hosted import LibraryPage

        # The library may rename or delete any game, so none stays open behind it.
        if not self._window.screens or self._window.screens[0].game_key is not None:
            self.home()
        page = LibraryPage(self._services)
        page.resume_requested.connect(self.open_save)
        page.replay_requested.connect(self._replay_save)
        page.new_game_requested.connect(lambda: self.new_game(self.game_key))
        self._visit(page)

    def statistics(self) -> None:
        from bldr_desktop.views.shell.hosted import StatisticsPage

        self._visit(StatisticsPage(self._services))

    def rules(self) -> None:
        from bldr_desktop.views.shell.rules_page import RulesPage

        self._visit(RulesPage(self.game_key, self._presentation))

    def replay_so_far(self) -> None:
        if (screen := self.game_screen) is not None:
            playthrough = screen.session.playthrough
            self.replay(playthrough, screen.session.viewer, len(playthrough.moves))

    def replay(self, playthrough: Playthrough, viewer: int | None, position: int = 0) -> None:
        from bldr_desktop.views.shell.replay_screen import ReplayScreen

        screen = ReplayScreen(playthrough, viewer, position, self._presentation)
        screen.play_on_requested.connect(self.begin)
        self._visit(screen)

    def review(self, playthrough: Playthrough) -> None:
        from bldr_desktop.views.shell.hosted import ReviewPage

        page = ReviewPage(playthrough, self._services)
        page.moment_chosen.connect(partial(self._replay_moment, playthrough))
        self._visit(page)

    def seats(self) -> None:
        from bldr_desktop.views.shell.seats import SeatsDialog

        if (screen := self.game_screen) is not None:
            SeatsDialog(self._window, screen.session, self._presentation).open()

    def settings(self) -> None:
        from bldr_desktop.views.shell.settings import SettingsDialog

        SettingsDialog(self._window, self._services).open()

    def about(self) -> None:
        from bldr_desktop.views.shell.about import AboutDialog

        AboutDialog(self._window, self._presentation).open()

    def _after_tutorial(self, key: str) -> None:
        self.back()
        if self.game_screen is None:
            self.set_up(key)

    def _replay_moment(self, playthrough: Playthrough, position: int) -> None:
        """Through the eyes of whoever had to decide."""
        self.replay(playthrough, playthrough.game.to_move(playthrough.states[position]), position)

    def _replay_save(self, path: Path) -> None:
        if (playthrough := self._read(path)) is not None:
            self._services.autosave.close()
            self.replay(playthrough, lone_human(playthrough))

    def _read(self, path: Path) -> Playthrough | None:
        from bldr_desktop.views.library.opening import open_game

        return open_game(self._window, self._services.autosave, path)

    def _play(self, playthrough: Playthrough) -> None:
        if playthrough.winners:
            self._services.autosave.close()
            self._push(self._victory(playthrough, just_won=False))
            return
        screen = GameScreen(playthrough, self._services)
        screen.finished.connect(self._celebrate)
        self._push(screen)

    def _celebrate(self) -> None:
        screen = self._window.screens[0]
        if isinstance(screen, GameScreen) and screen.session.playthrough.winners:
            self._window.replace(screen, self._victory(screen.session.playthrough, just_won=True))
            self._services.autosave.close()

    def _victory(self, playthrough: Playthrough, just_won: bool) -> Screen:
        from bldr_desktop.views.shell.victory import VictoryScreen

        screen = VictoryScreen(playthrough, just_won, self._presentation)
        screen.rematch_requested.connect(lambda same: self.begin(rematch(playthrough.record, same)))
        screen.replay_requested.connect(lambda: self.replay(playthrough, lone_human(playthrough)))
        screen.review_requested.connect(lambda: self.review(playthrough))
        screen.home_requested.connect(self.home)
        return screen

    def _note_tutorial_offered(self, key: str) -> None:
        self._preferences.change(
            tutorials_offered=sorted({*self._preferences.current.tutorials_offered, key})
        )

    def _leave_all(self) -> None:
        self._window.clear()
        self._services.autosave.close()

    def _visit(self, screen: Screen) -> None:
        """Going round in circles must not pile up screens, so an earlier one of its kind goes."""
        for earlier in self._window.screens[1:]:
            if type(earlier) is type(screen):
                self._window.remove(earlier)
        self._push(screen)

    def _push(self, screen: Screen) -> None:
        screen.back_requested.connect(self.back)
        self._window.push(screen)
