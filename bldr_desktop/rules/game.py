"""What the session, saves, replay and arena need from a game."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, Protocol, TypeAlias

from attrs import frozen
from typing_extensions import TypeVar

Json: TypeAlias = dict[str, Any]

# Shared code that holds a game of any kind leaves these out.
State = TypeVar("State", default=Any)
Move = TypeVar("Move", default=Any)
View = TypeVar("View", default=Any)
View_co = TypeVar("View_co", covariant=True, default=Any)
Event = TypeVar("Event", default=Any)


class IllegalMoveError(ValueError):
    """A well-formed move that the rules refuse. The value of `reason` says why in English."""

    def __init__(self, reason: Enum) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason.value)


class Undo(Enum):
    """What it means to take a move back."""

    FREE = auto()  # nobody learned anything from it, and the turn did not pass
    ASSISTED = auto()  # only a lone human among bots may, and the game is then marked
    PASSIVE = auto()  # undo never stops here; it goes back with the move before it


@frozen
class Feat:
    """A seat's best single deed in a game, for the statistics. A higher `worth` is better."""

    worth: int
    notation: str


class Game(Protocol[State, Move, View_co, Event]):
    """States are immutable, and `str(move)` is the notation that `parse_move` reads."""

    key: str
    rules_version: int
    seat_counts: range
    has_secrets: bool
    """Whether seats know different things, so that a hot-seat table needs a hand-over."""
    progress_unit: str
    """What `progress` counts, in English."""

    def setup(self, players: int, options: Mapping[str, Any]) -> Json:
        """All that a new game depends on but its seed, today's decks and prices included."""

    def help_options(self, levels: Sequence[str]) -> Json:
        """What each seat's help (`none`, `some` or `lot`) brings to every game, such as more time."""

    def rules_key(self, setup: Json) -> str:
        """A short text that tells sets of rules apart; empty for the printed ones."""

    def best_key(self, setup: Json) -> str | None:
        """The key under which the score is kept as a personal best, if a game with this set-up has one."""

    def start(self, setup: Json, seed: int) -> State:
        """The first state. The set-up may come from a file: any fault in it is a `ValueError`."""

    def seat_count(self, state: State) -> int: ...

    def parse_move(self, text: str) -> Move: ...

    def legal_moves(self, state: State) -> Sequence[Move]: ...

    def is_plainly_forced(self, state: State) -> bool:
        """Whether what everyone can see already leaves the seat to move with only one legal move."""

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]: ...

    def turn(self, state: State) -> int:
        """The seat whose turn it is."""

    def to_move(self, state: State) -> int:
        """The seat that must act. It differs from `turn` while another seat answers in the open."""

    def round(self, state: State) -> int:
        """The round in play, from 1."""

    def winners(self, state: State) -> tuple[int, ...]:
        """Empty until the game is over."""

    def progress(self, state: State) -> tuple[int, ...]:
        """Each seat's public standing: pieces built, or points."""

    def view(self, state: State, seat: int | None) -> View_co:
        """What the seat may know; with `None`, what everyone may."""

    def open_view(self, state: State, seat: int | None) -> View_co:
        """The seat's view with every hand open, for the replay of a finished game."""

    def events_for(self, events: Sequence[Event], seat: int | None) -> tuple[Event, ...]:
        """The events without what the seat may not know."""

    def undo_kind(self, state: State, move: Move) -> Undo:
        """What taking back `move`, made in `state`, would mean."""

    def feats(self, states: Sequence[State], moves: Sequence[Move]) -> tuple[Feat | None, ...]:
        """Each seat's best feat. `states[i]` is the state before `moves[i]`."""

    def snapshot(self, state: State) -> Json:
        """The whole state as readable JSON. `inspect` prints its `position`, if it has one."""

    def restore(self, setup: Json, seed: int, snapshot: Json) -> State:
        """The state of a snapshot. Any fault is a `ValueError`."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
