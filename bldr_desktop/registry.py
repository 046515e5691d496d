"""The games by key, and each one's rules. A game is imported when first asked for, to keep start-up short."""

from collections.abc import Callable
from typing import NamedTuple

from bldr_desktop.rules.game import AnyGame


class RulesFlag(NamedTuple):
    """The command line's option for a game's rules. `storage.game_options` reads its value."""

    name: str
    metavar: str
    help: str


class GameEntry(NamedTuple):
    title: str
    rules_flag: RulesFlag
    load_rules: Callable[[], AnyGame]
    cover: str = "icon"
    """The name of its picture, which Home shows without importing the game."""


def _bldr() -> AnyGame:
    from bldr_desktop.rules.bldr.game import BLDR

    return BLDR


def _block_rush() -> AnyGame:
    from bldr_desktop.rules.block_rush.game import BLOCK_RUSH

    return BLOCK_RUSH


GAMES = {
    "bldr": GameEntry(
        "BLDR",
        RulesFlag("rules", "NAME_OR_FILE", "a preset (printed, quick, peaceful), your own set or a file"),
        _bldr,
        "scene/cover-bldr",
    ),
    "block-rush": GameEntry(
        "Block Rush",
        RulesFlag("deck", "NAME_OR_FILE", "classic, fresh, your own deck or a file"),
        _block_rush,
        "scene/cover-block-rush",
    ),
}
MAIN_GAME = next(iter(GAMES))


def known_game(key: str) -> str:
    if key not in GAMES:
        raise ValueError(f"unknown game {key!r}; the games are {' and '.join(GAMES)}")
    return key


def rules_of(key: str) -> AnyGame:
    return GAMES[known_game(key)].load_rules()
