"""A game as it is kept: who plays, how it was set up, and every move so far."""

import uuid
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, Self

from attrs import evolve, field, frozen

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
class Playthrough:
    """A record with its moves played out. `states[i]` is before `moves[i]`, which gave `events[i]`."""

    record: Record
    moves: tuple[Any, ...]
    states: tuple[Any, ...]
    events: tuple[tuple[Any, ...], ...]

    @classmethod
    def begin(cls, record: Record) -> Self:
        return cls(record, (), (game_named(record.game).start(record.setup, record.seed),), ())

    @classmethod
    def new(cls, game: str, players: Sequence[Player], options: Json, seed: int) -> Self:
        setup = game_named(game).setup(len(players), options)
        return cls.begin(Record(game, setup, seed, tuple(players)))

    @property
    def game(self) -> AnyGame:
        return game_named(self.record.game)

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.winners(self.state)

    def after(self, moves: Iterable[Any]) -> Self:
        """With these moves played too. Raises `IllegalMoveError`."""
        apply, state = self.game.apply, self.state
        played, states, events = [], [], []
        for move in moves:
            state, happened = apply(state, move)
            played.append(move)
            states.append(state)
            events.append(happened)
        return type(self)(
            self.record, self.moves + tuple(played), self.states + tuple(states), self.events + tuple(events)
        )

    def rewound(self, count: int) -> Self:
        """With only the first `count` moves."""
        return type(self)(self.record, self.moves[:count], self.states[: count + 1], self.events[:count])

    def amended(self, **changes: Any) -> Self:
        """With these fields of the record changed."""
        return evolve(self, record=evolve(self.record, **changes))
