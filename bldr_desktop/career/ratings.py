"""Each person's rating in one game. It is on the scale of the rivals'."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Self

from attrs import frozen

from bldr_desktop.career.result import Result
from bldr_desktop.career.statistics import PlayerResult

SETTLING_GAMES = 15
"""So many find a player's level. Until then a rating moves in large steps."""
_LUCK = 400 / math.log(10) / math.sqrt(2)
"""The spread of one game's form with which the model's odds are Elo's."""
_FIRST_RUNG = 2
_FIRST_DOUBT = 0.6
"""As a share of the ladder's height."""
_MOST_DOUBT = 500
_BEYOND = 300
"""How far a rating may pass the ladder's ends, so that a long run there leaves a short way back."""
_DRIFT = 0.015
"""How far a player may improve from one game to the next, as a share of the ladder's height."""


@frozen
class Rating:
    value: float
    doubt: float = 0
    """Its standard deviation. A bot's rating is fixed, and has none."""


@frozen
class Scale:
    """What is fixed for one game."""

    ladder: Mapping[str, int]
    bots: Mapping[str, int]
    """Those on the ladder, and the others."""
    newcomer: Rating
    drift: float
    lowest: int
    highest: int

    @classmethod
    def of(cls, ladder: Mapping[str, int], others: Mapping[str, int]) -> Self:
        """A newcomer starts low, so that the first games are kind, but may be anywhere on the ladder."""
        rungs = sorted(ladder.values()) or [1000]
        height = max(rungs[-1] - rungs[0], 400)
        first = rungs[min(_FIRST_RUNG, len(rungs) - 1)]
        newcomer = Rating(first, min(_FIRST_DOUBT * height, _MOST_DOUBT))
        bots = {**others, **ladder}
        return cls(ladder, bots, newcomer, _DRIFT * height, rungs[0] - _BEYOND, rungs[-1] + _BEYOND)


@frozen
class RatingStep:
    before: Rating
    after: Rating


def rating_steps(
    result: Result, owners: Mapping[int, str], rating_of: Callable[[str], Rating | None], scale: Scale
) -> dict[int, RatingStep]:
    """What one game does to the rating of each seat in `owners`. A guest is taken for a newcomer."""
    if result.earlier_ratings:
        scale = Scale.of({**scale.ladder, **result.earlier_ratings}, scale.bots)
    seats = [PlayerResult(result, seat) for seat in range(len(result.players))]
    ids = {seat: profile_id for seat, profile_id in owners.items() if seats[seat].is_rated}
    before: dict[int, Rating] = {}
    for seat, player in enumerate(result.players):
        if player.bot and player.bot in scale.bots:
            before[seat] = Rating(scale.bots[player.bot])
        elif player.bot is None and seats[seat].is_rated:
            before[seat] = (seat in ids and rating_of(ids[seat])) or scale.newcomer
    steps = {}
    for seat, profile_id in ids.items():
        if list(ids.values()).count(profile_id) > 1:
            continue  # The two profiles have been merged since, so the person played against themselves.
        met = [
            (before[other], outcome)
            for other in before
            if other != seat and (outcome := seats[seat].outcome_against(other)) is not None
        ]
        if met:
            steps[seat] = RatingStep(before[seat], rated(before[seat], met, scale))
    return steps


def rated(own: Rating, met: Sequence[tuple[Rating, int]], scale: Scale) -> Rating:
    """After one game against these opponents, each with 1 for a win over it, 0 for a draw, -1 for a loss."""
    model = _model()
    doubt = math.hypot(own.doubt, scale.drift)
    teams = [[model.rating(own.value, doubt)], *([model.rating(r.value, r.doubt or 1)] for r, _ in met)]
    new = model.rate(teams, ranks=[1, *(1 + outcome for _, outcome in met)])[0][0]
    return Rating(min(max(new.mu, scale.lowest), scale.highest), new.sigma)


def by_evenness(ladder: Mapping[str, int], rating: Rating) -> list[str]:
    """The rivals, from the one against whom the chances are closest to even."""
    return sorted(ladder, key=lambda rival: abs(ladder[rival] - rating.value))


@cache
def _model() -> Any:
    from openskill.models import BradleyTerryFull  # slow to import, and not needed to start

    return BradleyTerryFull(beta=_LUCK, tau=0)
