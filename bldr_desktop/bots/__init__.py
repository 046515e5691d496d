"""Bots by name. Each game's are imported when first asked for, to keep start-up short."""

from bldr_desktop.bots.bot import Bot
from bldr_desktop.registry import MAIN_GAME, part

__all__ = ["BASELINES", "LEVELS", "Bot", "create", "move_of", "names"]

LEVELS = ("easy", "normal", "expert")
BASELINES = ("random", "greedy")


def names(game: str = MAIN_GAME) -> tuple[str, ...]:
    """Every bot that plays the game."""
    return tuple(part(game, "bots").NAMES)


def create(name: str, seed: int = 0, game: str | None = None) -> Bot:
    """The bot of that name. With no `game`, it plays whichever game a view comes from."""
    if name not in (known := names(game or MAIN_GAME)):
        raise ValueError(f"unknown bot {name!r}; the bots are {', '.join(known)}")
    bot: Bot = _AnyGameBot(name, seed) if game is None else part(game, "bots").create(name, seed)
    return bot


def move_of(name: str, seed: int, game: str, view: object) -> object:
    """A bot's move as one call that can be sent to the worker process."""
    return create(name, seed, game).choose(view)


class _AnyGameBot:
    def __init__(self, name: str, seed: int) -> None:
        self._name, self._seed = name, seed

    def choose(self, view: object) -> object:
        if (game := getattr(view, "game_key", None)) is None:
            raise ValueError(f"a bot chooses from a seat's view, not from a {type(view).__name__}")
        return move_of(self._name, self._seed, game, view)
