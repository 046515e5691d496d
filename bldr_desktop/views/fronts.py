"""Each game's front, by the game's key."""

from functools import cache

from bldr_desktop.views.front import Front


@cache
def front_of(key: str) -> Front:
    if key == "bldr":
        from bldr_desktop.views.bldr.front import BldrFront

        return BldrFront()
    if key == "block-rush":
        from bldr_desktop.views.block_rush.front import BlockRushFront

        return BlockRushFront()
    raise ValueError(f"unknown game {key!r}")
