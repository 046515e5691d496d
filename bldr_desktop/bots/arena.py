"""Matches between bots, for either game."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from math import sqrt
from typing import Any

from attrs import frozen

from bldr_desktop import bots
from bldr_desktop.bots.bot import Bot
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.registry import rules_of
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.game import Json

LAST_ROUND = 300
MAX_JOBS = 61  # the most worker processes that Windows allows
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
    rules = match.game
    while not match.winners and rules.round(match.state) <= LAST_ROUND:
        prompt = match.prompt
        match, _ = match.play(seated[prompt.seat].choose(rules.view(match.state, prompt.seat)), prompt)
    return match


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of games won."""
    centre = wins + _Z_95**2 / 2
    reach = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    return max((centre - reach) / (games + _Z_95**2), 0), min((centre + reach) / (games + _Z_95**2), 1)


def share_text(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"


Keep = Callable[[PlayedGame], None]
_Batch = list[tuple[int, ...]]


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
    if not 1 <= jobs <= MAX_JOBS:
        raise ValueError(f"the number of jobs must be from 1 to {MAX_JOBS}")
    wins, unfinished = [0] * len(series.entrants), 0
    with closing(_batches(series, games, jobs, keep)) as batches:
        for batch in batches:
            for winners in batch:
                unfinished += not winners
                for entrant in winners:
                    wins[entrant] += 1
            if progress:
                progress(len(batch))
    return Score(games, unfinished, tuple(wins))


def _play_batch(series: Series, numbers: range, keep: Keep | None) -> _Batch:
    batch = []
    for played in map(series.play, numbers):
        if keep:
            keep(played)
        batch.append(tuple(series.entrant_at(seat, played.number) for seat in played.match.winners))
    return batch


def _batches(series: Series, games: int, jobs: int, keep: Keep | None) -> Generator[_Batch, None, None]:
    shares = (range(first, min(first + _GAMES_A_BATCH, games)) for first in range(0, games, _GAMES_A_BATCH))
    if jobs == 1 or games <= _GAMES_A_BATCH:
        yield from (_play_batch(series, numbers, keep) for numbers in shares)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[_Batch]] = deque()
    try:
        for numbers in shares:
            with _ctrl_c_held():
                waiting.append(pool.submit(_play_batch, series, numbers, keep))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenProcessPool:
        raise OSError("a worker process of the arena stopped unexpectedly") from None
    finally:
        with _ctrl_c_held():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put Ctrl-C off. Workers started meanwhile inherit that, so none dies noisily as it starts."""
    # Windows has no signal masks.
    if mask := getattr(signal, "pthread_sigmask", None):
        before = mask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
