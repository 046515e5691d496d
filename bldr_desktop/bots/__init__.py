"""Bots by name. Each game's are imported when first asked for, to keep start-up short."""

from collections.abc import Callable

from bldr_desktop.bots.bot import Bot, GameBots
from bldr_desktop.registry import MAIN_GAME, known_game
from bldr_desktop.rivals import BASELINES, LEVELS, bot_names

__all__ = ["BASELINES", "LEVELS", "Bot", "bots_of", "create", "move_of", "names"]


def _bldr() -> GameBots:
    from bldr_desktop.bots.bldr import levels

    return levels


def _block_rush() -> GameBots:
    from bldr_desktop.bots import block_rush

    return block_rush


LOADERS: dict[str, Callable[[], GameBots]] = {"bldr": _bldr, "block-rush": _block_rush}


def bots_of(game: str) -> GameBots:
    return LOADERS[known_game(game)]()


def names(game: str = MAIN_GAME) -> tuple[str, ...]:
    """Every bot that plays the game."""
    return bot_names(known_game(game))


def create(name: str, seed: int = 0, game: str | None = None) -> Bot:
    """The bot of that name. With no `game`, it plays whichever game a view comes from."""
    if name not in (known := names(game or MAIN_GAME)):
        raise ValueError(f"unknown bot {name!r}; the bots are {', '.join(known)}")
    return _AnyGameBot(name, seed) if game is None else bots_of(game).create(name, seed)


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
