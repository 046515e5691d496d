"""What the results add up to for one player in one game."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import TypeVar

from attrs import frozen

from bldr_desktop.career.profiles import Profile, Roster, name_key
from bldr_desktop.career.result import Result
from bldr_desktop.match.record import MAX_SEATS, Player
from bldr_desktop.rules.game import Feat

FREE_ROUNDS = 2
"""A game that is given up within so many rounds does not count."""
Key = TypeVar("Key")
BOT_LEVELS = ("random", "easy", "greedy", "normal", "expert")
"""From the weakest to the strongest."""


@frozen
class PlayerResult:
    """One finished game from one player's side."""

    result: Result
    seat: int

    @property
    def player(self) -> Player:
        return self.result.players[self.seat]

    @property
    def is_rated(self) -> bool:
        result = self.result
        return self.counts and self.is_contest and not self.assisted and not result.rules

    @property
    def counts(self) -> bool:
        """Challenges have their own record, and a game given up in its first rounds was never begun."""
        standing = self.result.standing
        return self.result.challenge is None and not (standing.stopped and standing.round <= FREE_ROUNDS)

    def is_decided_against(self, other: int) -> bool:
        """Whether either of the two won. A game says nothing about two who both lost."""
        return self.won or PlayerResult(self.result, other).won

    @property
    def won(self) -> bool:
        """A game played alone is neither won nor lost."""
        resigned = self.result.players[self.seat].resigned
        return self.is_contest and self.seat in self.result.standing.winners and not resigned

    @property
    def is_contest(self) -> bool:
        return self.table_size > 1

    @property
    def assisted(self) -> bool:
        player = self.player
        return self.result.assisted or player.was_away or (bool(player.stand_in) and not player.resigned)

    @property
    def table_size(self) -> int:
        return len(self.result.players)

    @property
    def strongest_bot(self) -> str | None:
        levels = (player.bot for player in self.result.players if player.bot)
        return max(levels, key=lambda level: (*BOT_LEVELS, level).index(level), default=None)

    @property
    def score(self) -> int:
        return self.result.standing.progress[self.seat]

    @property
    def feat(self) -> Feat | None:
        return self.result.feats[self.seat]


@frozen
class Tally:
    games: int
    wins: int


@frozen
class Career:
    games: tuple[PlayerResult, ...]
    """Oldest first."""

    @property
    def contests(self) -> list[PlayerResult]:
        return [played for played in self.games if played.is_contest]

    @property
    def tally(self) -> Tally:
        return _tally(self.contests)

    @property
    def by_table_size(self) -> dict[int, Tally]:
        return self._split(lambda played: played.table_size, range(MAX_SEATS + 1))

    @property
    def by_bot_level(self) -> dict[str | None, Tally]:
        """By the strongest bot at the table; `None` is a table of people."""
        return self._split(lambda played: played.strongest_bot, (*BOT_LEVELS, None))

    @property
    def current_streak(self) -> list[PlayerResult]:
        contests = self.contests
        return self._streaks()[-1] if contests and contests[-1].won else []

    @property
    def longest_streak(self) -> list[PlayerResult]:
        return max(self._streaks(), key=len, default=[])

    @property
    def fastest_win(self) -> PlayerResult | None:
        wins = (played for played in self.games if played.won)
        return min(wins, key=lambda played: (played.result.standing.round, played.assisted), default=None)

    @property
    def best_score(self) -> PlayerResult | None:
        return max(self.games, key=lambda played: (played.score, not played.assisted), default=None)

    @property
    def best_feat(self) -> PlayerResult | None:
        worths = {played: played.feat.worth for played in self.games if played.feat}
        return max(worths, key=lambda played: (worths[played], not played.assisted), default=None)

    def win_rates(self, last: int | None = None) -> list[float]:
        """After each contest, the share won of all so far, or of the `last` so many."""
        rates, wins, contests = [], 0, self.contests
        for index, played in enumerate(contests):
            wins += played.won
            if last and index >= last:
                wins -= contests[index - last].won
            rates.append(wins / min(index + 1, last or index + 1))
        return rates

    def _streaks(self) -> list[list[PlayerResult]]:
        return [list(run) for won, run in groupby(self.contests, lambda played: played.won) if won]

    def _split(self, key: Callable[[PlayerResult], Key], order: Iterable[Key]) -> dict[Key, Tally]:
        groups: dict[Key, list[PlayerResult]] = {}
        for played in self.contests:
            groups.setdefault(key(played), []).append(played)
        return {value: _tally(groups[value]) for value in order if value in groups}


def games_of(results: Iterable[Result], roster: Roster, profile: Profile) -> list[PlayerResult]:
    owns = cache(lambda player: roster.owner(player) == profile)
    games = []
    for result in results:
        seats = [PlayerResult(result, seat) for seat, player in enumerate(result.players) if owns(player)]
        if seats:  # someone who played two seats still played one game
            games.append(max(seats, key=lambda played: played.won))
    return games


def player_names(results: Sequence[Result]) -> list[str]:
    """The people who have finished a game, latest first, as each last spelled their name."""
    names: dict[str, str] = {}
    for result in reversed(results):
        for player in result.players:
            if player.bot is None:
                names.setdefault(name_key(player.name), player.name)
    return list(names.values())


def career(results: Sequence[Result], name: str, game: str, *, with_assisted: bool = True) -> Career:
    wanted, games = name_key(name), []
    for result in results:
        seats = [
            PlayerResult(result, seat)
            for seat, player in enumerate(result.players)
            if result.game == game and player.bot is None and name_key(player.name) == wanted
        ]
        if seats:  # someone who played two seats still played one game
            games.append(max(seats, key=lambda played: played.won))
    return Career(tuple(played for played in games if with_assisted or not played.assisted))


def _tally(games: Sequence[PlayerResult]) -> Tally:
    return Tally(len(games), sum(played.won for played in games))
