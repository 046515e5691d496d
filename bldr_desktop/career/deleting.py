"""What it costs a player to delete a game before its end. Putting the game back undoes it."""

from enum import Enum, auto

from attrs import evolve

from bldr_desktop.career.challenge import SEASON, label
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.daily import day_of, is_repeat
from bldr_desktop.career.profiles import Roster
from bldr_desktop.career.result import Result
from bldr_desktop.career.statistics import PlayerResult
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import now


class Cost(Enum):
    LOSS = auto()
    """A rated game counts as given up."""
    DAILY_TRY = auto()
    """The first try at a daily deal stays unfinished, so its day is missing from the streak."""
    CONTRACT = auto()
    """A season goes on only once its contract is counted as lost."""


def cost_of_deleting(match: Match, roster: Roster) -> Cost | None:
    """`None` if it costs nobody here anything, as with a guest's game."""
    record = match.record
    if match.is_over:
        return None
    if day_of(record.challenge) and not is_repeat(record.challenge) and roster.owner(record.players[SEAT]):
        return Cost.DAILY_TRY
    if label(record.challenge, "kind") == SEASON and roster.owner(record.players[SEAT]):
        return Cost.CONTRACT
    result = given_up(match)
    seats = (seat for seat, player in enumerate(record.players) if roster.owner(player))
    return Cost.LOSS if any(PlayerResult(result, seat).is_rated for seat in seats) else None


def given_up(match: Match) -> Result:
    """The result if every person resigned now."""
    players = tuple(evolve(player, resigned=player.bot is None) for player in match.record.players)
    return Result.of(match.ended().amended(players=players, played=now()))
