"""The cast of rivals, and each game's ladder of them. They are data, in resources/rivals."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from attrs import field, frozen

from bldr_desktop.rules.game import Json
from bldr_desktop.shipped import shipped_path

LEVELS = ("easy", "normal", "expert")
BASELINES = ("random", "greedy")


@frozen
class Rival:
    id: str
    name: str
    """In English, as are `line` and `reactions`."""
    rating: int
    """On Elo's scale: 400 points are odds of ten to one."""
    line: str
    """How it plays this game."""
    reactions: Mapping[str, Sequence[str]] = field(eq=False)
    data: Json = field(eq=False)
    """Its whole entry in the game's file, which holds its strength and style."""


@cache
def cast() -> dict[str, Json]:
    """Each character's name and reactions, by id."""
    return {entry["id"]: entry["text"] for entry in _read("cast")}


@cache
def ladder(game: str) -> tuple[Rival, ...]:
    """Weakest first. A game may have none."""
    rivals = []
    for entry in _read(game):
        reactions = dict(cast()[entry["id"]])
        name = reactions.pop("name")
        rivals.append(Rival(entry["id"], name, entry["rating"], entry["text"]["line"], reactions, entry))
    return tuple(rivals)


def rival(game: str, name: str | None) -> Rival | None:
    """`None` for a person, and for a bot that is not on the ladder."""
    return next((rival for rival in ladder(game) if rival.id == name), None)


def bot_names(game: str) -> tuple[str, ...]:
    """Every bot that plays the game."""
    return (*BASELINES, *LEVELS, *(one.id for one in ladder(game)))


def _read(name: str) -> Any:
    path = shipped_path("resources", "rivals", f"{name}.json")
    return json.loads(path.read_bytes()) if path.exists() else []
