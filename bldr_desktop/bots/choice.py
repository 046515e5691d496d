"""A bot's move as one call that can be sent to the worker process."""

from typing import Any

from bldr_desktop import bots


def bot_move(level: str, seed: int, game: str, view: Any) -> Any:
    return bots.create(level, seed, game).choose(view)
