"""What is asked of a new season, by a friend's code or on the command line."""

from typing import NamedTuple


class SeasonOrder(NamedTuple):
    """The player chooses whatever is left open."""

    seed: int | None = None
    tier: int | None = None
    kit: str | None = None
