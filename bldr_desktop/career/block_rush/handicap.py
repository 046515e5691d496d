"""Shares out the time so that builders of different speeds can all win."""

from collections.abc import Sequence
from statistics import median

from bldr_desktop.career.statistics import PlayerResult
from bldr_desktop.rules.block_rush.setup import HANDICAPS, NO_HANDICAP, PACE_PERCENT, Pace

RECENT_GAMES = 5
LONGEST_STRETCH = 300
"""Percent of the die's time. Rather than make anyone wait longer than this, the fastest gets less."""
SHORTEST_STRETCH = 50
UTMOST_STRETCH = 500
_STEP = 5


def tempo_of(games: Sequence[PlayerResult]) -> float | None:
    """From the timed games in which no bot stood in for the player."""
    timed = [(game.result, game.seat) for game in games if game.result.tempos]
    return usual_tempo(
        [result.tempos[seat] or 0 for result, seat in timed if not result.players[seat].was_away]
    )


def usual_tempo(tempos: Sequence[float]) -> float | None:
    """From someone's seconds a block in each game, oldest first. The median ignores one odd game."""
    recent = [tempo for tempo in tempos if tempo > 0][-RECENT_GAMES:]
    return median(recent) if recent else None


def handicaps(tempos: Sequence[float | None], paces: Sequence[Pace]) -> tuple[int, ...]:
    """The set-up's option that gives each seat time in proportion to its tempo.

    The fastest keeps the pace that they chose, if the others' turns allow.
    A seat with no tempo is left alone.
    """
    known = [(tempo, PACE_PERCENT[pace]) for tempo, pace in zip(tempos, paces, strict=True) if tempo]
    if len(known) < 2:
        return (NO_HANDICAP,) * len(tempos)
    (fastest, chosen), (slowest, _) = min(known), max(known)
    least = max(min(chosen, LONGEST_STRETCH * fastest / slowest), SHORTEST_STRETCH * chosen / 100)
    return tuple(
        _on_top_of(pace, min(least * tempo / fastest, UTMOST_STRETCH)) if tempo else NO_HANDICAP
        for tempo, pace in zip(tempos, paces, strict=True)
    )


def _on_top_of(pace: Pace, stretch: float) -> int:
    return max(HANDICAPS[0], round(100 * _STEP * round(stretch / _STEP) / PACE_PERCENT[pace]))
