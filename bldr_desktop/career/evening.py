"""The scoreboard of an evening: the games that a group has just played, and the stars that they earned."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Self

from attrs import frozen

from bldr_desktop.career.profiles import Roster
from bldr_desktop.career.result import Result
from bldr_desktop.career.statistics import PlayerResult, is_too_early
from bldr_desktop.match.record import Player

LONGEST_BREAK = timedelta(hours=4)
"""An evening is over when no game has ended for this long. Midnight does not end it."""
STARS_FOR_A_WIN, STARS_FOR_PLAYING = 3, 1


@frozen
class Score:
    person: Player
    stars: tuple[int, ...]
    """For each game of the evening; none for one that they sat out or gave up."""

    @property
    def total(self) -> int:
        return sum(self.stars)


@frozen
class Evening:
    games: tuple[Result, ...]
    scores: tuple[Score, ...]
    """In the order in which the people first sat down."""

    @classmethod
    def at(cls, time: datetime, results: Sequence[Result], roster: Roster) -> Self:
        """The evening at this time, which may have no games yet. `results` come oldest first."""
        games: list[Result] = []
        for result in reversed(results):
            if not result.family or is_too_early(result.standing):
                continue
            if (games[0].finished if games else time) - result.finished > LONGEST_BREAK:
                break
            games.insert(0, result)
        stars: dict[Player, list[int]] = {}
        for number, result in enumerate(games):
            for seat, player in enumerate(result.players):
                if profile := roster.owner(player):
                    stars.setdefault(profile.player, [0] * len(games))[number] = _stars(
                        PlayerResult(result, seat)
                    )
        return cls(tuple(games), tuple(Score(person, tuple(row)) for person, row in stars.items()))

    @property
    def leaders(self) -> list[Score]:
        best = max((score.total for score in self.scores), default=0)
        return [score for score in self.scores if score.total == best]


def _stars(played: PlayerResult) -> int:
    return STARS_FOR_A_WIN if played.won else 0 if played.player.resigned else STARS_FOR_PLAYING
