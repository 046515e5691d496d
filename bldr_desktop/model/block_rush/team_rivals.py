"""The rivals that would give a team a close game."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations
from statistics import fmean

from bldr_desktop.bots.block_rush.skill import SKILLS
from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Player
from bldr_desktop.rivals import ladder
from bldr_desktop.rules.block_rush.deck import classic_cards
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.setup import TEAM_SEAT_COUNTS

RECENT_GAMES = 3
_NEWCOMER = "easy"


def team_rivals(people: Sequence[Player], results: Sequence[Result]) -> tuple[str, ...]:
    """One rival, or two if the team is faster than the best. `results` come oldest first."""
    wanted = sum(_speed_of(person, results) for person in people)
    names = [rival.id for rival in ladder(BLOCK_RUSH.key)]
    needs_two = wanted > max(map(_bot_speed, names)) and len(people) + 2 in TEAM_SEAT_COUNTS
    choices = chain(combinations(names, 1), combinations(names, 2) if needs_two else ())
    return min(choices, key=lambda rivals: abs(sum(map(_bot_speed, rivals)) - wanted))


def _speed_of(person: Player, results: Sequence[Result]) -> float:
    """Judged by their points beside the bots' in the same game, which holds for any variant and length."""
    speeds = []
    for result in results:
        seats = list(zip(result.players, result.standing.progress, strict=True))
        bots = [(player.bot, points) for player, points in seats if player.bot in SKILLS]
        own = [points for player, points in seats if player.bot is None and player.profile == person.profile]
        if result.game == BLOCK_RUSH.key and bots and own and not result.standing.stopped:
            share = (own[0] + 1) / (sum(points for _, points in bots) + 1)
            speeds.append(share * sum(_bot_speed(name) for name, _ in bots))
    return fmean(speeds[-RECENT_GAMES:]) if speeds else _bot_speed(_NEWCOMER)


@cache
def _bot_speed(name: str) -> float:
    """In cards a second."""
    return 1 / fmean(map(SKILLS[name].usual_seconds, classic_cards()))
