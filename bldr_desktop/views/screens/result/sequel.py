"""Where a game leads when it is one of several, as in a season or a family's evening."""

from collections.abc import Callable

from attrs import frozen


@frozen
class Sequel:
    """It is the result's main button, and no other game is offered beside it."""

    label: str
    go: Callable[[], object]
    note: str = ""
    """A line under the headline."""
