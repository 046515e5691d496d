"""Reads the value of each game's option on the command line, such as `--rules quick`."""

from bldr_desktop.rules.game import Json
from bldr_desktop.storage.bldr import house_rules
from bldr_desktop.storage.block_rush import deck_options
from bldr_desktop.storage.files.folders import Folders


def options_for(game: str, argument: str, seed: int) -> Json:
    """For `Game.setup`. Raises `ValueError`."""
    read = {"bldr": house_rules.options_for, "block-rush": deck_options.options_for}[game]
    return read(argument, Folders.default(), seed)
