"""What the results add up to for one player in one game."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from attrs import Factory, define, frozen

from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Player, Standing
from bldr_desktop.rules.game import Feat

FREE_ROUNDS = 2
PEOPLE = ""
"""In place of a bot's name, for a table of people only."""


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
        return self.counts and self.is_contest and not (self.assisted or result.rules or result.unrated)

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
        is_away = bool(player.stand_in) and not player.resigned
        return self.result.assisted or player.hinted or player.was_away or is_away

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


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0


class Best(NamedTuple):
    value: int
    time: float
    """When it was set, as a POSIX time."""
    notation: str = ""
    """For a feat, what it was."""


@define
class Career:
    """One person's running totals under one set of rules. Assisted games are counted, and earn nothing."""

    games: int = 0
    assisted: int = 0
    by_table_size: dict[int, Tally] = Factory(dict)
    by_bot: dict[str, Tally] = Factory(dict)
    """A game counts under each bot at its table."""
    streak: int = 0
    longest_streak: int = 0
    fastest_win: Best | None = None
    best_score: Best | None = None
    best_feat: Best | None = None

    @property
    def tally(self) -> Tally:
        """Of the games with an opponent."""
        return Tally(*map(sum, zip(*self.by_table_size.values(), strict=True)))

    def add(self, played: PlayerResult) -> None:
        if played.assisted:
            self.assisted += 1
            return
        self.games += 1
        standing, time, won = played.result.standing, played.result.finished.timestamp(), played.won
        if played.is_contest:
            self.by_table_size[played.table_size] = _after(self.by_table_size.get(played.table_size), won)
            for bot in played.bots or [PEOPLE]:
                self.by_bot[bot] = _after(self.by_bot.get(bot), won)
            self.streak = self.streak + 1 if won else 0
            self.longest_streak = max(self.longest_streak, self.streak)
        if won and not standing.stopped and (not self.fastest_win or standing.round < self.fastest_win.value):
            self.fastest_win = Best(standing.round, time)
        if not self.best_score or played.score > self.best_score.value:
            self.best_score = Best(played.score, time)
        if played.feat and (not self.best_feat or played.feat.worth > self.best_feat.value):
            self.best_feat = Best(played.feat.worth, time, played.feat.notation)


def win_rates(wins: Sequence[bool], last: int | None = None) -> list[float]:
    """After each game, the share won of all so far, or of the `last` so many."""
    totals, span = list(accumulate(wins, initial=0)), last or len(wins)
    return [(totals[n] - totals[max(n - span, 0)]) / min(n, span) for n in range(1, len(totals))]


def one_seat_each(result: Result, owners: Mapping[int, str]) -> dict[str, PlayerResult]:
    """By profile id. After a merge someone may hold two seats; that is one game, and won if either won."""
    seats = sorted((PlayerResult(result, seat) for seat in owners), key=lambda each: (each.won, -each.seat))
    return {owners[played.seat]: played for played in seats}


def _after(tally: Tally | None, won: bool) -> Tally:
    games, wins = tally or Tally()
    return Tally(games + 1, wins + won)
