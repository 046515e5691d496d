"""Bots by name. Each is imported when first asked for, to keep start-up short."""

from typing import Any, Protocol

LEVELS = ("easy", "normal", "expert")
BASELINES = ("random", "greedy")


class Bot(Protocol):
    """A bot keeps no memory: the same view and seed always give the same move."""

    def choose(self, view: Any) -> Any:
        """One of the legal moves of the seat whose view this is."""


def names(game: str = "bldr") -> tuple[str, ...]:
    """Every bot that plays the game."""
    if game == "bldr":
        return BASELINES + LEVELS
    if game == "block-rush":
        from bldr_desktop.bots import block_rush

        return tuple(block_rush.NAMES)
    raise ValueError(f"unknown game {game!r}; the games are bldr and block-rush")


def create(name: str, seed: int = 0, game: str | None = None) -> Bot:
    """The bot of that name. With no `game`, it plays whichever game a view comes from."""
    known = names(game or "bldr")
    if name not in known:
        raise ValueError(f"unknown bot {name!r}; the bots are {', '.join(known)}")
    if game is None:
        return _EitherGame(name, seed)
    if game == "block-rush":
        from bldr_desktop.bots import block_rush

        return block_rush.create(name, seed)
    from bldr_desktop.bots.bldr import levels

    return levels.create(name, seed)


class _EitherGame:
    def __init__(self, name: str, seed: int) -> None:
        self._name, self._seed = name, seed

    def choose(self, view: Any) -> Any:
        if not hasattr(type(view), "legal_moves"):
            raise ValueError(f"a bot chooses from a seat's view, not from a {type(view).__name__}")
        # Going by the module spares importing one game's rules to play the other.
        rushing = type(view).__module__.startswith("bldr_desktop.rules.block_rush")
        return create(self._name, self._seed, "block-rush" if rushing else "bldr").choose(view)
