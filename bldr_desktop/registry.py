"""The games by key: the one place where shared code meets them."""

from importlib import import_module
from typing import Any, NamedTuple

from bldr_desktop.rules.game import AnyGame


class GameEntry(NamedTuple):
    title: str
    parts: dict[str, str]
    """Each as `module` or `module:name`. It is imported when first asked for, to keep start-up short."""


GAMES = {
    "bldr": GameEntry(
        "BLDR",
        {
            "rules": "bldr_desktop.rules.bldr.game:BLDR",
            "bots": "bldr_desktop.bots.bldr.levels",
            "ui": "bldr_desktop.views.bldr.ui:BldrUi",
        },
    ),
    "block-rush": GameEntry(
        "Block Rush",
        {
            "rules": "bldr_desktop.rules.block_rush.game:BLOCK_RUSH",
            "bots": "bldr_desktop.bots.block_rush",
            "tempos": "bldr_desktop.rules.block_rush.tempo:tempos",
            "ui": "bldr_desktop.views.block_rush.ui:BlockRushUi",
        },
    ),
}
MAIN_GAME = next(iter(GAMES))


def part(key: str, name: str) -> Any:
    if key not in GAMES:
        raise ValueError(f"unknown game {key!r}; the games are {' and '.join(GAMES)}")
    module, _, member = GAMES[key].parts[name].partition(":")
    return getattr(import_module(module), member) if member else import_module(module)


def rules_of(key: str) -> AnyGame:
    rules: AnyGame = part(key, "rules")
    return rules
