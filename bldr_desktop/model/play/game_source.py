"""What a table is shown from: a live session or a replay."""

from collections.abc import Mapping
from typing import Any, Generic

from attrs import field, frozen
from PySide6.QtCore import QObject, Signal

from bldr_desktop.match.match import Prompt
from bldr_desktop.match.record import Player, Record
from bldr_desktop.rules.game import Event, Game, Json, Move, View

_NO_PROMPT = Prompt(-1, -1)


@frozen
class Frame(Generic[View, Event]):
    """One picture of the game, as its viewer may see it."""

    number: int
    """How many moves have been played."""
    viewer: int | None
    view: View
    events: tuple[Event, ...] = ()
    """What led here from the last frame, to be acted out. Empty after a jump, such as an undo."""
    prompt: Prompt = _NO_PROMPT
    open_views: Mapping[int, View] = field(factory=dict, hash=False)
    """With open hands, each person's own view by seat. Otherwise it is empty."""


class GameSource(QObject, Generic[Move, View, Event]):
    """A table shows `frame` when it is built and on each `frame_ready`, then calls `frame_shown`.

    A new frame may come while the last is still being acted out; the table then finishes that at once.
    """

    frame_ready = Signal(object)
    status_changed = Signal()
    """Anything but the frame changed: `players`, `can_act`, `hand_over`, `paused` or `hurrying`."""

    game: Game[Any, Move, View, Event]
    frame: Frame[View, Event]
    is_live = False
    paused = False
    """The table is out of sight or behind a dialog, so clocks and bots stand still."""
    hurrying = False
    """Bots' moves are being skipped, and are not to be acted out."""
    resumed = False
    """The game was opened from a save, and its first frame has yet to be shown."""

    @property
    def record(self) -> Record:
        raise NotImplementedError

    @property
    def players(self) -> tuple[Player, ...]:
        return self.record.players

    @property
    def can_act(self) -> bool:
        """Whether a person at this table may move now."""
        return False

    @property
    def hand_over(self) -> int | None:
        """The seat that must ask to see its hand before play goes on."""
        return None

    def recent_events(self, moves: int) -> list[tuple[Event, ...]]:
        """The events of that many of the latest moves, as the present viewer knows them."""
        raise NotImplementedError

    def frame_shown(self, pause: bool = True) -> None:
        """The table has acted out the frame. A table that times the bots itself asks for no `pause`."""
        raise NotImplementedError

    def play(self, move: Move, frame: Frame[View, Event], automatic: bool = False) -> None:
        """Make a person's move if `can_act` and `frame` is not stale. Raises `IllegalMoveError`."""

    @property
    def layout(self) -> Json | None:
        """What `keep_layout` was last given. It comes from a file, and may hold anything."""
        return self.record.layout if self.is_live else None

    def keep_layout(self, layout: Json | None) -> None:
        """Keep this in the save."""

    def mark_assisted(self) -> None:
        """The person who must move has asked for a hint."""

    def reveal(self) -> None:
        """The owner named by `hand_over` asks for their hand."""

    def hurry(self) -> None:
        """Skip the bots' moves until a person must act."""
