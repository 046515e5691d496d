"""Where a player stands on a game's ladder of rivals."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Self

from attrs import frozen

from bldr_desktop.career.statistics import Tally
from bldr_desktop.match.match import Match
from bldr_desktop.rivals import Rival, ladder, rival


@frozen
class Rung:
    rival: Rival
    wins: int
    losses: int

    @property
    def is_beaten(self) -> bool:
        return self.wins > 0


@frozen
class LadderStanding:
    rungs: tuple[Rung, ...]
    """The weakest first."""
    rating: float | None
    """`None` before the first rated game."""

    @classmethod
    def of(cls, game: str, by_bot: Mapping[str, Tally], rating: float | None) -> Self:
        tallies = ((each, by_bot.get(each.id, Tally(0, 0))) for each in ladder(game))
        return cls(tuple(Rung(each, tally.wins, tally.games - tally.wins) for each, tally in tallies), rating)

    @property
    def beaten(self) -> int:
        return sum(rung.is_beaten for rung in self.rungs)

    @property
    def next_rival(self) -> Rival:
        """The one above the strongest beaten. After the top come those that were skipped, then the top."""
        above = max((place + 1 for place, rung in enumerate(self.rungs) if rung.is_beaten), default=0)
        onward = (*self.rungs[above:], *reversed(self.rungs[:above]))
        return next((rung for rung in onward if not rung.is_beaten), self.rungs[-1]).rival

    @property
    def height(self) -> float | None:
        """The rating as a place among the rungs: 2.5 is halfway from the third to the fourth."""
        if self.rating is None:
            return None
        steps = pairwise(rung.rival.rating for rung in self.rungs)
        return sum(min(max((self.rating - low) / (high - low), 0), 1) for low, high in steps)


def ladder_opponent(match: Match) -> Rival | None:
    """The rival of a game that one person played against one rival, by the printed rules."""
    record, seat = match.record, match.lone_human
    if seat is None or len(record.players) != 2 or record.challenge or not record.is_rated:
        return None
    return None if match.game.rules_key(record.setup) else rival(record.game, record.players[1 - seat].bot)
