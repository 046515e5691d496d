"""What the results add up to for one player in one game."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import Self, TypeVar

from attrs import frozen

from bldr_desktop.career.profiles import Profile, Roster
from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Player, Standing
from bldr_desktop.rules.game import Feat

FREE_ROUNDS = 2
Key = TypeVar("Key")


def is_too_early(standing: Standing) -> bool:
    """Whether the game was given up so soon that it does not count."""
    return standing.stopped and standing.round <= FREE_ROUNDS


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
        """Whether it belongs in the statistics. Challenges have their own record."""
        return self.result.challenge is None and not is_too_early(self.result.standing)

    def outcome_against(self, seat: int) -> int | None:
        """1 for a win, 0 for a shared one and -1 for a loss. A game says nothing of two who both lost."""
        seats = [PlayerResult(self.result, other) for other in range(self.table_size)]
        if self.won or seats[seat].won:
            return self.won - seats[seat].won
        if self.player.resigned and not seats[seat].player.resigned and not any(each.won for each in seats):
            return -1  # the bot that took over has won
        return None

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
    def bots(self) -> set[str]:
        return {player.bot for player in self.result.players if player.bot}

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
    """Under one set of rules. Assisted games are kept apart, and count for nothing."""

    games: tuple[PlayerResult, ...]
    """Oldest first."""
    assisted: tuple[PlayerResult, ...] = ()

    @classmethod
    def of(cls, games: Iterable[PlayerResult], rules: str = "") -> Self:
        counted = [played for played in games if played.counts and played.result.rules == rules]
        return cls(
            tuple(played for played in counted if not played.assisted),
            tuple(played for played in counted if played.assisted),
        )

    @property
    def contests(self) -> list[PlayerResult]:
        return [played for played in self.games if played.is_contest]

    @property
    def tally(self) -> Tally:
        return _tally(self.contests)

    @property
    def by_table_size(self) -> dict[int, Tally]:
        return dict(sorted(self._split(lambda played: [played.table_size]).items()))

    @property
    def by_bot(self) -> dict[str | None, Tally]:
        """A game counts under each bot at its table; `None` is a table of people."""
        return self._split(lambda played: played.bots or [None])

    @property
    def current_streak(self) -> list[PlayerResult]:
        contests = self.contests
        return self._streaks()[-1] if contests and contests[-1].won else []

    @property
    def longest_streak(self) -> list[PlayerResult]:
        return max(self._streaks(), key=len, default=[])

    @property
    def fastest_win(self) -> PlayerResult | None:
        wins = (played for played in self.games if played.won and not played.result.standing.stopped)
        return min(wins, key=lambda played: played.result.standing.round, default=None)

    @property
    def best_score(self) -> PlayerResult | None:
        return max(self.games, key=lambda played: played.score, default=None)

    @property
    def best_feat(self) -> PlayerResult | None:
        feats = (played for played in self.games if played.feat)
        return max(feats, key=lambda played: played.feat.worth if played.feat else 0, default=None)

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

    def _split(self, keys: Callable[[PlayerResult], Iterable[Key]]) -> dict[Key, Tally]:
        groups: dict[Key, list[PlayerResult]] = {}
        for played in self.contests:
            for key in keys(played):
                groups.setdefault(key, []).append(played)
        return {key: _tally(games) for key, games in groups.items()}


def games_of(results: Iterable[Result], roster: Roster, profile: Profile) -> list[PlayerResult]:
    owns = cache(lambda player: roster.owner(player) == profile)
    games = []
    for result in results:
        seats = [PlayerResult(result, seat) for seat, player in enumerate(result.players) if owns(player)]
        if seats:  # someone who played two seats still played one game
            games.append(max(seats, key=lambda played: played.won))
    return games


def _tally(games: Sequence[PlayerResult]) -> Tally:
    return Tally(len(games), sum(played.won for played in games))
