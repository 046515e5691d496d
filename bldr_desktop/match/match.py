"""A game in progress: its record, its history and whose move it is."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, Self

from attrs import evolve, field, frozen

from bldr_desktop.match.history import StateHistory
from bldr_desktop.match.record import Player, Record, Standing
from bldr_desktop.registry import rules_of
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.game import Event, Game, Json, Move, State, View_co


class StaleMoveError(ValueError):
    """The move answers a state that is past, or comes from a seat that is not to move."""


class Prompt(NamedTuple):
    """What a move answers: a seat, in one version of a match. No version comes twice, even after undo."""

    seat: int
    version: int


@frozen
class Match(Generic[State, Move, View_co, Event]):
    record: Record
    states: StateHistory[State, Move] = field(repr=False)
    version: int = field(default=0, eq=False)
    undone: tuple[tuple[Move, ...], ...] = field(default=(), eq=False)
    """The moves of each undo that can be redone, the latest last."""

    @classmethod
    def begin(cls, record: Record, state: Any = None) -> Self:
        """From the record's deal or position, or from `state`, which the record then holds."""
        game = rules_of(record.game)
        if state is not None:
            record = evolve(record, start=game.snapshot(state))
        if record.start is None:
            first = game.start(record.setup, record.seed)
        else:
            first = game.restore(record.setup, record.seed, record.start)
        return cls(record, StateHistory(game, (), {0: first}))

    @classmethod
    def new(cls, game: str, players: Sequence[Player], options: Json, seed: int) -> Self:
        rules = rules_of(game)
        options = rules.help_options([player.help for player in players]) | options
        return cls.begin(Record(game, rules.setup(len(players), options), seed, tuple(players)))

    @property
    def game(self) -> Game[State, Move, View_co, Event]:
        return self.states.game

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.states.moves

    @property
    def state(self) -> State:
        return self.states.last

    @property
    def to_move(self) -> int:
        return self.game.to_move(self.state)

    @property
    def prompt(self) -> Prompt:
        return Prompt(self.to_move, self.version)

    @property
    def winners(self) -> tuple[int, ...]:
        """Of a game that ended by resigning, those ahead among the players left."""
        players = self.record.players
        if not (self.record.stopped and any(player.resigned for player in players)):
            return self.game.winners(self.state)
        left = {
            seat: n for seat, n in enumerate(self.game.progress(self.state)) if not players[seat].resigned
        }
        return tuple(seat for seat in left if left[seat] == max(left.values()))

    @property
    def is_over(self) -> bool:
        return self.record.stopped or bool(self.winners)

    @property
    def standing(self) -> Standing:
        game, state = self.game, self.state
        return Standing(game.round(state), game.progress(state), self.winners, self.record.stopped)

    @property
    def hot_seat(self) -> bool:
        return sum(player.bot is None for player in self.record.players) > 1

    @property
    def lone_human(self) -> int | None:
        """The seat of the only person at the table, counting those whom a bot stands in for."""
        humans = [seat for seat, player in enumerate(self.record.players) if player.bot is None]
        return humans[0] if len(humans) == 1 else None

    def bot_seed(self, seat: int) -> int:
        return mix(self.record.seed, "bot", seat)

    def is_foregone(self, index: int = -1) -> bool:
        """Whether state `index` asks a person, out of turn, a question that has one answer.

        Among several people with hidden hands, skipping the question would tell the others about the
        hand, so there it counts only if they can tell anyway.
        """
        game, state = self.game, self.states[index]
        seat = game.to_move(state)
        has_no_secrets = seat == self.lone_human or self.record.open_hands
        if seat == game.turn(state):
            return False
        return len(game.legal_moves(state)) == 1 if has_no_secrets else game.is_plainly_forced(state)

    def events(self, start: int, stop: int) -> list[tuple[Event, ...]]:
        """What each of `moves[start:stop]` made happen."""
        steps = zip(self.states[start:stop], self.moves[start:stop], strict=False)
        return [self.game.apply(state, move)[1] for state, move in steps]

    def play(self, move: Move, answering: Prompt) -> tuple[Self, tuple[Event, ...]]:
        """The match after the move, and what it made happen. Raises `StaleMoveError`, `IllegalMoveError`."""
        if answering != self.prompt or self.record.stopped:
            raise StaleMoveError(f"{move} answers {answering}, but the game is at {self.prompt}")
        state, events = self.game.apply(self.state, move)
        return self._with(self.states.extended([(move, state)])), events

    def after(self, moves: Iterable[Move]) -> Self:
        """With these moves played too. Raises `IllegalMoveError`."""

        def steps(state: State) -> Iterator[tuple[Move, State]]:
            for move in moves:
                state, _ = self.game.apply(state, move)
                yield move, state

        return self._with(self.states.extended(steps(self.state)))

    def rewound(self, count: int) -> Self:
        """With only the first `count` moves."""
        return self._with(self.states.cut(count)).amended(stopped=False, layout=None)

    def amended(self, **changes: Any) -> Self:
        """With these fields of the record changed."""
        return evolve(self, record=evolve(self.record, **changes))

    def with_stand_in(self, seat: int, level: str | None) -> Self:
        """With a bot playing a person's seat, or with `None` the seat given back."""
        players = list(self.record.players)
        if players[seat].bot is not None:
            raise ValueError("only a person's seat can be taken over")
        players[seat] = evolve(players[seat], stand_in=level, was_away=players[seat].was_away or bool(level))
        assisted = self.record.assisted or (level is not None and not self.hot_seat)
        return self._with(self.states).amended(players=tuple(players), assisted=assisted)

    def hinted(self) -> Self:
        """After a hint. At a table of several people it marks only the one who must move."""
        if not self.hot_seat:
            return self.amended(assisted=True)
        players = list(self.record.players)
        players[self.to_move] = evolve(players[self.to_move], hinted=True)
        return self.amended(players=tuple(players))

    def ended(self) -> Self:
        """Stopped here, unless it is over anyway."""
        return self if self.is_over else self._with(self.states).amended(stopped=True)

    def resigned(self, seat: int, stand_in: str) -> Self:
        """If other people play on, the bot `stand_in` takes the seat."""
        if self.is_over:
            return self
        players = list(self.record.players)
        players[seat] = evolve(players[seat], resigned=True)
        left = [player for player in players if not player.resigned]
        if len(left) > 1 and any(player.bot is None for player in left):
            players[seat] = evolve(players[seat], stand_in=stand_in)
            return self._with(self.states).amended(players=tuple(players))
        return self.ended().amended(players=tuple(players))

    def _with(self, states: StateHistory[State, Move]) -> Self:
        return type(self)(self.record, states, self.version + 1)
