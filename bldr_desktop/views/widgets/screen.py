"""What the window shows, one at a time."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from attrs import define, field
from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedLayout, QWidget

from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Record
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.files import Folders
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.rules.game import Json
from bldr_desktop.views.platform.languages import Languages
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.tab_order import first_focus


class Navigation(Protocol):
    """The ways out of a screen. `Navigator` knows where they lead."""

    def home(self) -> None: ...
    def back(self) -> None: ...
    def visit(self, screen: "Screen") -> None: ...
    def show_alone(self, screen: "Screen") -> None: ...
    def season(self, order: SeasonOrder | None = None) -> None: ...
    def begin(self, match: Match) -> None: ...
    def open_save(self, path: Path) -> None: ...
    def replay_save(self, path: Path) -> None: ...
    def replay(self, match: Match, viewer: int | None, position: int = 0) -> None: ...
    def new_game(self, key: str) -> None: ...
    def teach_first(self, key: str, then: Callable[[], None]) -> None: ...
    def set_up(self, key: str, options: Json | None = None) -> None: ...
    def rematch(self, record: Record, same_deal: bool) -> None: ...
    def play_together(self) -> None: ...
    def show_evening(self, just_played: Record | None = None) -> None: ...
    def review(self, match: Match) -> None: ...
    def tutorial(self, key: str) -> None: ...
    def practice(self, key: str) -> None: ...
    def library(self) -> None: ...
    def statistics(self) -> None: ...
    def rules(self) -> None: ...
    def settings(self) -> None: ...


@define
class Services:
    languages: Languages
    presentation: Presentation
    runner: BotRunner
    autosave: Autosave
    profiles: Profiles
    navigation: Navigation = field(init=False)

    @property
    def folders(self) -> Folders:
        return self.autosave.folders


class Screen(QWidget):
    """It keeps its state, and builds its widgets anew when the language changes."""

    back_requested = Signal()
    status_changed = Signal()
    """The menus should look at it again."""

    game_key: str | None = None
    """The game that it is about, if any."""
    game_setup: Json | None = None
    """Of the match that it shows, for the rule book."""
    shows_table = False
    waits_behind_others = True
    """False if it must close when another screen comes in front."""

    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self.presentation = presentation
        self._content: QWidget | None = None
        self._holder = QStackedLayout(self)

    def rebuild(self) -> None:
        if self._content is not None:
            self._holder.removeWidget(self._content)
            delete_later(self._content)
        self._content = self._build()
        self._holder.addWidget(self._content)

    def caption(self) -> str:
        """For the window's title."""
        return ""

    def commands(self) -> list[QAction]:
        return []

    def take_focus(self) -> None:
        if self._content is not None:
            first_focus(self._content).setFocus()

    def set_paused(self, paused: bool) -> None:
        """A dialog or another screen is in front, or the window is minimised."""

    def cancel_drag(self) -> None:
        """Put back whatever the player is holding."""

    def cover(self) -> None:
        """Another screen has come in front, and anyone may be looking when it goes."""

    def unsaved_work(self) -> str:
        """A sentence about what closing it would lose; empty if nothing."""
        return ""

    def can_save_work(self) -> bool:
        return False

    def save_work(self) -> bool:
        """Whether it is saved now. The screen may ask what it needs to first."""
        return False

    def leave(self) -> None:
        """It is about to be deleted."""

    def _build(self) -> QWidget:
        raise NotImplementedError


def delete_later(widget: QWidget) -> None:
    """Its own signal may be what removes it, so it is deleted later; until then it must do nothing."""
    widget.hide()
    widget.blockSignals(True)
    widget.deleteLater()
