"""The games by name. Each is imported when first asked for, to keep start-up short."""

from functools import cache

from bldr_desktop.rules.game import AnyGame

GAME_KEYS = ("bldr", "block-rush")


@cache
def game_named(key: str) -> AnyGame:
    if key == "bldr":
        from bldr_desktop.rules.bldr.game import BLDR

        return BLDR
    if key == "block-rush":
        from bldr_desktop.rules.block_rush.game import BLOCK_RUSH

        return BLOCK_RUSH
    raise ValueError(f"unknown game {key!r}; the games are {' and '.join(GAME_KEYS)}")
