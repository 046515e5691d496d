"""Which screen leads to which. The larger ones are imported when first shown, to keep start-up short."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Record
from bldr_desktop.model.files import SAVE_SUFFIX
from bldr_desktop.model.play.seating import rematch
from bldr_desktop.registry import MAIN_GAME
from bldr_desktop.rules.game import Json
from bldr_desktop.views.dialogs.claim import offer_claim
from bldr_desktop.views.dialogs.open_save import open_game
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.dialogs.save_files import ask_what_to_import
from bldr_desktop.views.dialogs.seats import SeatsDialog
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.game import GameScreen
from bldr_desktop.views.screens.hosted import ActivityScreen, LibraryPage, ReviewPage, StatisticsPage
from bldr_desktop.views.screens.result.sequel import Sequel
from bldr_desktop.views.screens.start.screen import StartScreen
from bldr_desktop.views.widgets.screen import Screen, Services
from bldr_desktop.views.window.main_window import MainWindow


class Navigator(QObject):
    """A game, its result or the start screen lies at the bottom of the window's stack; visits lie on top."""

    def __init__(self, window: MainWindow, services: Services) -> None:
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
        if self._window.may_clear():
            self._window.clear()
            self._push(StartScreen(self._services))

    def show_alone(self, screen: Screen) -> None:
        if self._window.may_clear():
            self._window.clear()
            self._push(screen)

    def season(self, order: SeasonOrder | None = None) -> None:
        """The season in progress; with `order`, or if there is none, a new one."""
        ui_of(MAIN_GAME).open_season(self._services, self._window, order)

    def back(self) -> None:
        if len(self._window.screens) > 1:
            self._window.remove(self._window.screens[-1])
        else:
            self.home()

    def begin(self, match: Match) -> None:
        """Sit down to a game that has no save yet."""
        if not self._window.may_clear():
            return
        self._window.clear()
        self._play(match)
        if (screen := self.game_screen) is not None:
            self._window.once_painted(screen.save)

    def rematch(self, record: Record, same_deal: bool) -> None:
        again = rematch(self._services.profiles.as_own(record), same_deal)
        if same_deal:
            self.begin(Match.begin(again))
        else:
            ui_of(again.game).deal(again, self._services, self._window)

    def open_save(self, path: Path) -> None:
        if not self._window.may_clear():
            return
        if self._window.top is not None:
            # Pausing may still make a move, such as the clock's last tick, which belongs in the old save.
            self._window.top.set_paused(True)
        match = self._read(path)
        if match is None:
            self._window.pause_hidden_screens()
            return
        self._window.clear()
        self._play(match, resumed=True)
        if path.parent != (saves := self._services.folders.saves):
            reopen = partial(self.open_save, saves / f"{match.record.id}{SAVE_SUFFIX}")
            offer_claim(self._window, self._services, match.record, reopen)

    def choose_save(self) -> None:
        for path in ask_what_to_import(self._window):
            self.open_save(path)

    def new_game(self, key: str) -> None:
        self.teach_first(key, partial(self.set_up, key))

    def teach_first(self, key: str, then: Callable[[], None]) -> None:
        """Offer the game's tutorial on the way, but only once."""
        if key in self._preferences.current.tutorials_offered:
            then()
            return
        question = QuestionDialog(
            self._window,
            self._presentation,
            self.tr("New to {game}?").format(game=ui_of(key).title()),
            self.tr("I can show you the ropes at a real table. It takes under three minutes."),
        )
        question.add_answer(self.tr("I know how to play"), then)
        question.add_answer(self.tr("Show me how"), partial(self.tutorial, key, then), primary=True)
        question.accepted.connect(partial(self._note_tutorial_offered, key))
        question.open()

    def set_up(self, key: str, options: Json | None = None) -> None:
        from bldr_desktop.views.screens.setup.screen import SetupScreen

        self.visit(SetupScreen(key, self._services, options))

    def play_together(self) -> None:
        from bldr_desktop.views.screens.together.screen import TogetherScreen

        self.visit(TogetherScreen(self._services))

    def show_evening(self, just_played: Record | None = None) -> None:
        from bldr_desktop.views.screens.together.scoreboard import Scoreboard

        self.visit(Scoreboard(self._services, just_played))

    def tutorial(self, key: str, then: Callable[[], None] | None = None) -> None:
        self._note_tutorial_offered(key)
        screen = ActivityScreen(key, self._services)
        screen.finished.connect(partial(self._after_tutorial, then or partial(self.set_up, key)))
        self.visit(screen)

    def practice(self, key: str) -> None:
        screen = ActivityScreen(key, self._services, is_practice=True)
        screen.finished.connect(self.back)
        self.visit(screen)

    def library(self) -> None:
        # The library may rename or delete any game, so none stays open behind it.
        if not self._window.screens or self._window.screens[0].game_key is not None:
            self.home()
        if self._window.screens[0].game_key is None:
            self.visit(LibraryPage(self._services))

    def statistics(self) -> None:
        self.visit(StatisticsPage(self._services))

    def rules(self) -> None:
        from bldr_desktop.views.screens.rules import RulesPage

        setups = [screen.game_setup for screen in self._window.screens if screen.game_key]
        setup, playing = setups[-1] if setups else None, self.game_screen
        seat = playing.session.viewer if playing is not None and playing.game_setup == setup else None
        self.visit(RulesPage(self.game_key, self._presentation, setup, seat))

    def replay_so_far(self) -> None:
        if (screen := self.game_screen) is not None:
            match = screen.session.match
            self.replay(match, screen.session.viewer, len(match.moves))

    def replay(self, match: Match, viewer: int | None, position: int = 0) -> None:
        from bldr_desktop.views.screens.replay import ReplayScreen

        screen = ReplayScreen(match, viewer, position, self._presentation)
        screen.play_on_requested.connect(self.begin)
        self.visit(screen)

    def review(self, match: Match) -> None:
        self.visit(ReviewPage(match, self._services))

    def seats(self) -> None:
        if (screen := self.game_screen) is not None:
            SeatsDialog(self._window, screen.session, self._presentation).open()

    def settings(self) -> None:
        from bldr_desktop.views.dialogs.settings import SettingsDialog

        SettingsDialog(self._window, self._services).open()

    def about(self) -> None:
        from bldr_desktop.views.dialogs.about import AboutDialog

        AboutDialog(self._window, self._presentation).open()

    def _after_tutorial(self, then: Callable[[], None]) -> None:
        self.back()
        if self.game_screen is None:
            then()

    def replay_save(self, path: Path) -> None:
        if (match := self._read(path)) is not None:
            self.replay(match, match.lone_human)

    def _read(self, path: Path) -> Match | None:
        if match := open_game(self._window, self._services.autosave, path):
            self._services.profiles.note_seen(match.record)
        return match

    def _play(self, match: Match, resumed: bool = False) -> None:
        if match.is_over:
            self._push(self._victory(match, just_won=False))
            return
        self._services.profiles.follow(match)
        own = ui_of(match.record.game).game_screen(match, self._services, resumed)
        screen = own if isinstance(own, GameScreen) else GameScreen(match, self._services, resumed)
        screen.finished.connect(self._celebrate)
        self._push(screen)

    def _celebrate(self) -> None:
        screen = self._window.screens[0]
        if isinstance(screen, GameScreen) and screen.session.match.is_over:
            self._window.replace(screen, self._victory(screen.session.match, just_won=True))

    def _victory(self, match: Match, just_won: bool) -> Screen:
        if own := ui_of(match.record.game).screen_after(match, self._services):
            return own
        from bldr_desktop.views.screens.result.screen import ResultScreen

        scoreboard = Sequel(self.tr("Scoreboard"), partial(self.show_evening, match.record))
        screen = ResultScreen(
            match, just_won, self._services, scoreboard if just_won and match.record.family else None
        )
        screen.rematch_requested.connect(partial(self.rematch, match.record))
        screen.replay_requested.connect(lambda: self.replay(match, match.lone_human))
        screen.review_requested.connect(lambda: self.review(match))
        screen.home_requested.connect(self.home)
        return screen

    def _note_tutorial_offered(self, key: str) -> None:
        self._preferences.change(
            tutorials_offered=sorted({*self._preferences.current.tutorials_offered, key})
        )

    def visit(self, screen: Screen) -> None:
        """Going round in circles must not pile up screens, so an earlier one of its kind goes."""
        for earlier in self._window.screens[1:]:
            if type(earlier) is type(screen) and not earlier.unsaved_work():
                self._window.remove(earlier)
        self._push(screen)

    def _push(self, screen: Screen) -> None:
        screen.back_requested.connect(self.back)
        self._window.push(screen)
