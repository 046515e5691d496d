"""The games by key: the one place where shared code meets them."""

from importlib import import_module
from typing import Any, NamedTuple

from bldr_desktop.rules.game import AnyGame


class RulesFlag(NamedTuple):
    """The command line's option for a game's rules. The part `options` reads its value."""

    name: str
    metavar: str
    help: str


class GameEntry(NamedTuple):
    title: str
    rules_flag: RulesFlag
    parts: dict[str, str]
    """Each as `module` or `module:name`. It is imported when first asked for, to keep start-up short."""


GAMES = {
    "bldr": GameEntry(
        "BLDR",
        RulesFlag("rules", "NAME_OR_FILE", "a preset (printed, quick, peaceful), your own set or a file"),
        {
            "rules": "bldr_desktop.rules.bldr.game:BLDR",
            "bots": "bldr_desktop.bots.bldr.levels",
            "ui": "bldr_desktop.views.bldr.ui:BldrUi",
            "options": "bldr_desktop.storage.bldr.house_rules:options_for",
            "challenges": "bldr_desktop.career.bldr.challenges:CHALLENGES",
            "goal_words": "bldr_desktop.model.bldr.goal_words:goal_text",
        },
    ),
    "block-rush": GameEntry(
        "Block Rush",
        RulesFlag("deck", "NAME_OR_FILE", "classic, fresh, your own deck or a file"),
        {
            "rules": "bldr_desktop.rules.block_rush.game:BLOCK_RUSH",
            "bots": "bldr_desktop.bots.block_rush",
            "personal_options": "bldr_desktop.rules.block_rush.setup:PERSONAL_OPTIONS",
            "tempos": "bldr_desktop.rules.block_rush.tempo:tempos",
            "ui": "bldr_desktop.views.block_rush.ui:BlockRushUi",
            "options": "bldr_desktop.storage.block_rush.deck_options:options_for",
            "rematch_setup": "bldr_desktop.storage.block_rush.deck_options:rematch_setup",
            "challenges": "bldr_desktop.career.block_rush.challenges:CHALLENGES",
            "goal_words": "bldr_desktop.model.block_rush.goal_words:goal_text",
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
