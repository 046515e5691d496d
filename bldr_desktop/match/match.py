"""A game as it is kept: who plays, how it was set up, and every move so far."""

import uuid
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from operator import itemgetter
from typing import Any, Self

from attrs import evolve, field, frozen

from bldr_desktop.match.history import StateHistory, play_out
from bldr_desktop.rules.catalog import game_named
from bldr_desktop.rules.game import AnyGame, Json

MAX_NAME_LENGTH = 40


def new_id() -> str:
    return uuid.uuid4().hex


def now() -> datetime:
    return datetime.now(UTC)


@frozen
class Player:
    name: str
    bot: str | None = None
    """The bot's level, or `None` for a human."""
    stand_in: str | None = None
    """The level of the bot that plays while the human is away."""
    was_away: bool = False
    """Whether a bot has ever stood in, which makes the game assisted for this player."""

    @property
    def played_by(self) -> str | None:
        """The level of the bot that moves for this seat now, if any."""
        return self.bot or self.stand_in


@frozen
class Record:
    game: str
    setup: Json
    seed: int
    players: tuple[Player, ...]
    id: str = field(factory=new_id)
    title: str = ""
    """The name that the player gave the game; empty if none."""
    assisted: bool = False
    created: datetime = field(factory=now)
    played: datetime = field(factory=now)


@frozen
class Match:
    """A record with its moves played out."""

    record: Record
    moves: tuple[Any, ...]
    _kept: tuple[Any, ...] = field(eq=itemgetter(0, -1), repr=False)

    @classmethod
    def begin(cls, record: Record, state: Any = None) -> Self:
        """From the record's deal, or from a prepared `state`, which no save can hold."""
        return cls(record, (), (state or game_named(record.game).start(record.setup, record.seed),))

    @classmethod
    def new(cls, game: str, players: Sequence[Player], options: Json, seed: int) -> Self:
        setup = game_named(game).setup(len(players), options)
        return cls.begin(Record(game, setup, seed, tuple(players)))

    @property
    def game(self) -> AnyGame:
        return game_named(self.record.game)

    @property
    def state(self) -> Any:
        return self._kept[-1]

    @property
    def states(self) -> StateHistory:
        return StateHistory(self.game, self.moves, self._kept)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.winners(self.state)

    def events(self, start: int, stop: int) -> list[tuple[Any, ...]]:
        """What each of `moves[start:stop]` made happen."""
        steps = zip(self.states[start:stop], self.moves[start:stop], strict=False)
        return [self.game.apply(state, move)[1] for state, move in steps]

    def after(self, moves: Iterable[Any]) -> Self:
        """With these moves played too. Raises `IllegalMoveError`."""
        played, kept = play_out(self.game, self.state, moves)
        return type(self)(self.record, self.moves + played, self._kept + kept)

    def rewound(self, count: int) -> Self:
        """With only the first `count` moves."""
        return type(self)(self.record, self.moves[:count], (*self._kept[:count], self.states[count]))

    def amended(self, **changes: Any) -> Self:
        """With these fields of the record changed."""
        return evolve(self, record=evolve(self.record, **changes))
