"""What the shared screens need from each game."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Generic

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help, Record
from bldr_desktop.model.files import Folders
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.game_source import GameSource
from bldr_desktop.registry import GAMES
from bldr_desktop.rules.game import Json, View
from bldr_desktop.views.options_form import OptionsForm
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.screen import Screen, Services

if TYPE_CHECKING:
    from bldr_desktop.career.challenge import Challenge


class Activity(QWidget):
    """A tutorial or practice: it fills the window, is never saved, and is deleted when left."""

    finished = Signal()

    def set_paused(self, paused: bool) -> None:
        """A dialog or another screen is in front of it."""

    def cancel_drag(self) -> None:
        """A menu has opened: put back whatever the player is holding, and stop any clock."""


class GameUi(QObject, Generic[View]):
    """Its module is imported on the way to a table, so it imports its screens only when asked for them."""

    key: str
    has_practice = has_review = False
    is_played_for_points = False
    """If so the statistics follow scores; if not, wins."""

    @property
    def cover(self) -> str:
        return GAMES[self.key].cover

    def title(self) -> str:
        return GAMES[self.key].title

    def blurb(self) -> str:
        """One sentence for the start screen."""
        raise NotImplementedError

    def options_form(self, remembered: Json, services: Services, together: bool) -> OptionsForm:
        """`remembered` is an earlier `choices()`: empty, or perhaps damaged. `together` is Play together."""
        raise NotImplementedError

    def help_text(self, level: Help) -> str:
        """What this much help gives a person in this game, in two or three words."""
        return ""

    def score_line(self, view: View) -> str:
        """For the result of a game that the seats' own standings do not explain, such as one of teams."""
        return ""

    def random_looks(self, seats: int) -> Json:
        """Options, drawn by chance, that change how a new game looks and none of its rules."""
        return {}

    def table(self, source: GameSource, presentation: Presentation) -> TableView:
        raise NotImplementedError

    def paint_thumbnail(
        self, painter: QPainter, rect: QRectF, view: View, presentation: Presentation
    ) -> None:
        """A picture of the table, about 16:10, from the view that shows no hand."""
        raise NotImplementedError

    def paint_result(
        self, painter: QPainter, rect: QRectF, view: View, seat: int, presentation: Presentation
    ) -> None:
        """A square picture of what this seat achieved, for the victory screen."""
        raise NotImplementedError

    def standing(self, progress: int) -> str:
        """A seat's `Game.progress` in words: "3 of 4 pieces"."""
        raise NotImplementedError

    def feat_title(self) -> str:
        """What a `Feat` is in this game: "Best exchange"."""
        raise NotImplementedError

    def feat_text(self, notation: str) -> str:
        raise NotImplementedError

    def keys(self) -> list[tuple[str, str]]:
        """The table's keys, and what each does."""
        raise NotImplementedError

    def tutorial(self, runner: BotRunner, presentation: Presentation) -> Activity:
        raise NotImplementedError

    def practice(self, presentation: Presentation) -> Activity:
        raise NotImplementedError

    def can_review(self, match: Match) -> bool:
        return self.has_review and bool(match.moves)

    def review(self, match: Match, services: Services) -> QWidget:
        """The coach's look back at a finished game."""
        raise NotImplementedError

    def puzzles(self, services: Services) -> Screen:
        raise NotImplementedError

    def game_screen(self, match: Match, services: Services, resumed: bool) -> Screen | None:
        """A `GameScreen` of the game's own for this match, such as a puzzle; `None` for the plain one."""
        return None

    def screen_after(self, match: Match, services: Services) -> Screen | None:
        """What follows this finished game in place of its result, such as a season's pay-out."""
        return None

    def open_season(self, services: Services, window: QWidget, order: SeasonOrder | None) -> None:
        """Only the main game has seasons."""
        raise NotImplementedError

    def deal(self, record: Record, services: Services, parent: QWidget) -> None:
        """Begin a new game. A game may first make what that needs, such as fresh cards."""
        services.navigation.begin(Match.begin(record))

    def extra_screens(self) -> list[tuple[str, Callable[[Services], Screen]]]:
        """The game's other screens, such as an editor, by title."""
        return []

    def assists(self) -> list[tuple[str, str, bool]]:
        """What the table can do for a player, for the settings: each key, label and default."""
        return []

    def result_story(self, match: Match, services: Services) -> QWidget | None:
        """How the game went, for the result screen: beside the standings if it can grow tall, or below."""
        return None

    def rules_text(self, rules_key: str, folders: Folders) -> str:
        """What to call the rules with this `Game.rules_key`."""
        return rules_key

    def challenge_picture(self, challenge: "Challenge") -> str:
        """The name of the art that stands for a shipped challenge."""
        return self.cover

    def rule_changes(self, challenge: "Challenge") -> list[str]:
        """A sentence for each way in which a shipped challenge differs from the printed game."""
        return []

    def rule_book(self, setup: Json | None, seat: int | None) -> Mapping[str, object]:
        """The values of the rule book's fields for a seat under this set-up, or under the printed rules."""
        return {}

    def reactions(self, events: Sequence[Any], seat: int) -> str | None:
        """What a rival in this seat would remark on: "gain", "attacks", "hurt" or "slip"."""
        return None


def _bldr() -> GameUi:
    from bldr_desktop.views.bldr.ui import BldrUi

    return BldrUi()


def _block_rush() -> GameUi:
    from bldr_desktop.views.block_rush.ui import BlockRushUi

    return BlockRushUi()


LOADERS: dict[str, Callable[[], GameUi]] = {"bldr": _bldr, "block-rush": _block_rush}


@cache
def ui_of(key: str) -> GameUi:
    return LOADERS[key]()
