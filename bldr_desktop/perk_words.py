"""The perks' names and sentences in English. They are data, in resources/perks."""

import json
from functools import cache
from typing import NamedTuple

from bldr_desktop.shipped import shipped_path


class PerkWords(NamedTuple):
    name: str
    sentence: str
    """Its `{fields}` are the perk's numbers."""


@cache
def perk_words() -> dict[str, PerkWords]:
    """By id."""
    entries = json.loads(shipped_path("resources", "perks", "bldr.json").read_bytes())
    return {entry["id"]: PerkWords(**entry["text"]) for entry in entries}
