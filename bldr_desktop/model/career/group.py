"""The people who play together, and what they chose last. It carries over to a game of either kind."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from attrs import asdict, define

from bldr_desktop.career.evening import Evening
from bldr_desktop.career.profiles import Profile
from bldr_desktop.match.record import now
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.registry import GAMES, MAIN_GAME
from bldr_desktop.rivals import bot_names
from bldr_desktop.rules.game import Json

GROUP_SIZES = range(2, 5)
RECENT_RESULTS = 100
"""More games than any evening has."""


@define
class Group:
    here: list[str]
    """The ids of the profiles that are ticked."""
    game: str
    rated: bool
    choices: dict[str, Json]
    """By game, what its `OptionsForm` remembers."""
    rivals: dict[str, str]
    """By game, the rival that the group chose to have at the table."""

    @classmethod
    def recall(cls, remembered: Mapping[str, Any], people: Sequence[Profile]) -> Self:
        """Whatever is missing or damaged takes its first value. At first everyone is here."""
        ids, game, choices, rivals = (remembered.get(key) for key in ("here", "game", "choices", "rivals"))
        ticked = ids if isinstance(ids, list) else []
        here = [profile.id for profile in people if any(each in ticked for each in profile.ids)]
        choices, rivals = (found if isinstance(found, dict) else {} for found in (choices, rivals))
        return cls(
            (here or [profile.id for profile in people])[: GROUP_SIZES[-1]],
            game if game in list(GAMES) else MAIN_GAME,
            remembered.get("rated") is True,
            {key: choices[key] for key in GAMES if isinstance(choices.get(key), dict)},
            {key: rivals[key] for key in GAMES if rivals.get(key) in bot_names(key)},
        )

    def to_json(self) -> Json:
        return asdict(self)

    def among(self, people: Sequence[Profile]) -> list[Profile]:
        """Those who are here, in the order of their seats."""
        return [profile for profile in people if profile.id in self.here]

    def toggle(self, profile: Profile) -> None:
        self.here = [each for each in self.here if each != profile.id] + [profile.id] * (
            profile.id not in self.here
        )


def tonight(profiles: Profiles) -> Evening:
    return Evening.at(now(), profiles.family_results(RECENT_RESULTS), profiles.roster)
