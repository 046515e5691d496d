"""The options that give a game its deck."""

from pathlib import Path

from bldr_desktop.career.block_rush.fresh_deck import fresh_options
from bldr_desktop.rules.block_rush.setup import FRESH
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.block_rush.deck_store import DeckStore, read_playable_deck
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.folders import Folders

CLASSIC = "classic"


def options_for(argument: str, folders: Folders, seed: int) -> Json:
    """What `--deck` names: `classic`, `fresh`, a file, or one of the player's decks. Raises `ValueError`."""
    wanted, path = argument.strip().casefold(), Path(argument).expanduser()
    if wanted in (CLASSIC, FRESH):
        return fresh_options(seed) if wanted == FRESH else {}
    own = None
    if not (argument and disk.exists(path)):
        own = DeckStore(folders).named(argument.strip())
        if own is None or own.path is None:
            raise ValueError(f"{argument!r:.200} is not {CLASSIC}, {FRESH}, a file or one of your decks")
        path = own.path
    try:
        playable = read_playable_deck(path)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    return (own or playable).options()
