"""Matches between bots, for either game."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from math import sqrt
from typing import Any

from attrs import evolve, frozen

from bldr_desktop import bots
from bldr_desktop.bots.batches import in_batches
from bldr_desktop.bots.bot import Bot
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.registry import rules_of
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.game import Json

LAST_ROUND = 300
_GAMES_A_BATCH = 10
_Z_95 = 1.959964


@frozen
class PlayedGame:
    """One game. Its players are named for their bots and seats."""

    number: int
    match: Match


@frozen
class Series:
    game: str
    entrants: tuple[str, ...]
    setup: Json
    seed: int = 0

    @classmethod
    def between(cls, game: str, entrants: Sequence[str], seed: int = 0, **options: Any) -> "Series":
        """Raises `ValueError` for an unknown game, bot or option, or a table of the wrong size."""
        rules = rules_of(game)
        if len(entrants) not in rules.seat_counts:
            fewest, most = rules.seat_counts[0], rules.seat_counts[-1]
            raise ValueError(f"{game} needs {fewest} to {most} seats, not {len(entrants)}")
        for name in entrants:
            bots.create(name, game=game)
        return cls(game, tuple(entrants), rules.setup(len(entrants), options), seed)

    def entrant_at(self, seat: int, number: int) -> int:
        """Everyone moves up one seat for each game."""
        return (seat - number) % len(self.entrants)

    def play(self, number: int) -> PlayedGame:
        seed = mix("arena", self.seed, number) >> 16
        seats = [self.entrants[self.entrant_at(seat, number)] for seat in range(len(self.entrants))]
        players = tuple(Player(f"{name.title()} {seat + 1}", name) for seat, name in enumerate(seats))
        seated = [bots.create(name, mix("bot", seed, seat), self.game) for seat, name in enumerate(seats)]
        return PlayedGame(number, play_out(Match.begin(Record(self.game, self.setup, seed, players)), seated))


@frozen
class Score:
    games: int
    unfinished: int
    wins: tuple[int, ...]
    """In the order of the entrants. A shared win counts for each."""


def play_out(match: Match, seated: Sequence[Bot]) -> Match:
    """To its end. A game still going after the last round has no winners."""
    rules, state, steps = match.game, match.state, []
    # `Match.play` copies the history at each move, which would take a quarter of the time.
    while not rules.winners(state) and rules.round(state) <= LAST_ROUND:
        seat = rules.to_move(state)
        move = seated[seat].choose(rules.view(state, seat))
        state, _ = rules.apply(state, move)
        steps.append((move, state))
    return evolve(match, states=match.states.extended(steps), version=match.version + len(steps))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of games won."""
    centre = wins + _Z_95**2 / 2
    reach = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    return max((centre - reach) / (games + _Z_95**2), 0), min((centre + reach) / (games + _Z_95**2), 1)


def share_text(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"


Keep = Callable[[PlayedGame], None]


def run(
    series: Series,
    games: int,
    jobs: int = 1,
    progress: Callable[[int], object] | None = None,
    keep: Keep | None = None,
) -> Score:
    """The score, which `jobs` never changes.

    `progress` hears how many more games are done. `keep` is handed each game where it was played, so
    it must be picklable.
    """
    if games < 1:
        raise ValueError("the number of games must be at least 1")
    wins, unfinished = [0] * len(series.entrants), 0
    with closing(in_batches(partial(_winners, series, keep), games, _GAMES_A_BATCH, jobs)) as batches:
        for batch in batches:
            for winners in batch:
                unfinished += not winners
                for entrant in winners:
                    wins[entrant] += 1
            if progress:
                progress(len(batch))
    return Score(games, unfinished, tuple(wins))


def _winners(series: Series, keep: Keep | None, number: int) -> tuple[int, ...]:
    played = series.play(number)
    if keep:
        keep(played)
    return tuple(series.entrant_at(seat, number) for seat in played.match.winners)
