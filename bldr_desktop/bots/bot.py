"""What every bot is."""

from typing import Any, Protocol

from typing_extensions import TypeVar

View_contra = TypeVar("View_contra", contravariant=True, default=Any)
Move_co = TypeVar("Move_co", covariant=True, default=Any)


class Bot(Protocol[View_contra, Move_co]):
    """A bot keeps no memory: the same view and seed always give the same move."""

    def choose(self, view: View_contra) -> Move_co:
        """One of the legal moves of the seat whose view this is."""
