"""House rules under a name: a preset, or one of the player's own sets."""

from pathlib import Path
from typing import Self

from attrs import Factory, evolve, frozen

from bldr_desktop.rules.bldr.house_rules import HouseRules
from bldr_desktop.rules.game import Json


@frozen
class RuleSet:
    name: str
    rules: HouseRules = Factory(HouseRules)
    speed: bool = False
    exact_payment: bool = False
    id: str = ""
    """A preset's word for `--rules`."""
    line: str = ""
    """What a preset is like. It and the preset's name are English."""
    path: Path | None = None
    """Where one of the player's own is kept."""

    def options(self) -> Json:
        """For `Game.setup`: only what differs from the printed game."""
        flags = {"speed": self.speed, "exact_payment": self.exact_payment}
        return {**self.rules.options(), **{key: True for key, on in flags.items() if on}}

    def kept_as(self, name: str, path: Path | None) -> Self:
        return evolve(self, name=name, id="", line="", path=path)
