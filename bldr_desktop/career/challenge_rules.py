"""What challenges need from a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from attrs import frozen

from bldr_desktop.registry import known_game
from bldr_desktop.rules.game import Json

SEAT = 0
"""Where the player sits in every challenge."""


@frozen
class Measure:
    """A number that a goal sets a limit on."""

    read: Callable[[Any, Sequence[Any]], int | None]
    """From the latest state and every event so far. `None` while there is nothing to measure."""
    at_most: bool = False
    """Whether less is better."""
    only_rises: bool = True
    """Then a limit that is passed stays passed."""


class ChallengeRules(Protocol):
    """Any fault in what a file gave is a `ValueError`."""

    @property
    def measures(self) -> Mapping[str, Measure]: ...

    def options(self, rules: Json, players: int, remembered: Json) -> Json:
        """For `Game.setup`. `remembered` is the player's last set-up, from which only aids are taken."""

    def from_position(self, options: Json, players: int, position: Json, seed: int) -> tuple[Json, Any]:
        """The set-up and the state."""

    def with_head_start(self, state: Any, head_start: Sequence[Json]) -> Any:
        """A first state in which each seat has been given its share."""


def _bldr() -> ChallengeRules:
    from bldr_desktop.career.bldr.challenges import CHALLENGES

    return CHALLENGES


def _block_rush() -> ChallengeRules:
    from bldr_desktop.career.block_rush.challenges import CHALLENGES

    return CHALLENGES


def challenge_rules(game: str) -> ChallengeRules:
    return {"bldr": _bldr, "block-rush": _block_rush}[known_game(game)]()
