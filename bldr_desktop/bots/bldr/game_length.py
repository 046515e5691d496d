"""How long a game runs under some rules, going by games between `normal` bots."""

from collections.abc import Sequence
from statistics import median_low

from attrs import frozen

from bldr_desktop.bots.arena import LAST_ROUND, Series
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS, SPEED_PLAY_REMOVES
from bldr_desktop.rules.game import Json


@frozen
class GameLength:
    """In rounds. Four games in five last from `short` to `long`; past `LAST_ROUND` means unfinished."""

    usual: int
    short: int
    long: int

    @classmethod
    def of(cls, rounds: Sequence[int]) -> "GameLength":
        ordered, tenth = sorted(rounds), len(rounds) // 10
        return cls(median_low(ordered), ordered[tenth], ordered[-1 - tenth])

    @property
    def is_endless(self) -> bool:
        return self.usual > LAST_ROUND


def rounds_played(options: Json, number: int) -> tuple[int, ...]:
    """The rounds of one game at each size of table. The same number gives the same games."""
    rounds = []
    for players in SEAT_COUNTS:
        speed = options.get("speed", False) and players in SPEED_PLAY_REMOVES
        game = Series.between("bldr", ["normal"] * players, **{**options, "speed": speed}).play(number)
        rounds.append(game.match.state.round)
    return tuple(rounds)
