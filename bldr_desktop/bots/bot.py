"""What every bot is."""

from collections.abc import Mapping
from typing import Any, Protocol

from typing_extensions import TypeVar

View_contra = TypeVar("View_contra", contravariant=True, default=Any)
Move_co = TypeVar("Move_co", covariant=True, default=Any)


class Bot(Protocol[View_contra, Move_co]):
    """A bot keeps no memory: the same view and seed always give the same move."""

    def choose(self, view: View_contra) -> Move_co:
        """One of the legal moves of the seat whose view this is."""


class GameBots(Protocol):
    """A module with one game's bots."""

    @property
    def RATINGS(self) -> Mapping[str, int]:
        """Of the bots that are not on the ladder, on its scale."""

    def create(self, name: str, seed: int = 0) -> Bot: ...
