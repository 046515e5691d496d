"""Each game's front, by the game's key."""

from functools import cache

from bldr_desktop.views.game_ui import GameUi


@cache
def ui_of(key: str) -> GameUi:
    if key == "bldr":
        from bldr_desktop.views.bldr.ui import BldrUi

        return BldrUi()
    if key == "block-rush":
        from bldr_desktop.views.block_rush.ui import BlockRushUi

        return BlockRushUi()
    raise ValueError(f"unknown game {key!r}")
