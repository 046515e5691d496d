"""The people who play on this computer, and which seats of which results are theirs."""

import unicodedata
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import Any, Self

from attrs import evolve, field, frozen

from bldr_desktop.match.record import LOOKS, MAX_NAME_LENGTH, Player
from bldr_desktop.rules.game import Json


def name_key(name: str) -> str:
    """Two names are the same if their keys are: letter case, width, spacing and unseen marks do not count."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def tidy_name(name: str) -> str:
    """On one line, and within the limit. Half of an emoji, as a cut may leave, cannot be saved."""
    whole = name.encode(errors="ignore").decode()
    return " ".join("".join(c if c >= " " else " " for c in whole).split())[:MAX_NAME_LENGTH].strip()


@frozen
class Profile:
    id: str
    name: str
    picture: int = 0
    colour: int = 0
    merged: tuple[str, ...] = ()
    """The ids of other profiles whose games are now this one's."""
    old_names: tuple[str, ...] = ()
    """The keys of the names whose games from before there were profiles are this one's."""
    has_old_bests: bool = False
    """Whether the personal bests from before there were profiles are this one's."""
    options: Mapping[str, Json] = field(factory=dict, hash=False)
    """By game, the choices that follow this person from seat to seat, such as a pace."""
    deleted: bool = False
    """It stays in the list unseen, so that its results do not bring it back."""

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.merged)

    @property
    def player(self) -> Player:
        return Player(self.name, profile=self.id, picture=self.picture, colour=self.colour)


@frozen
class Roster:
    """Results are never rewritten: a rename or a merge only changes whose they are."""

    everyone: tuple[Profile, ...] = ()

    @property
    def profiles(self) -> list[Profile]:
        return [profile for profile in self.everyone if not profile.deleted]

    def get(self, profile_id: str) -> Profile | None:
        return next((profile for profile in self.profiles if profile_id in profile.ids), None)

    def named(self, name: str) -> Profile | None:
        key = name_key(name)
        return next((profile for profile in self.profiles if name_key(profile.name) == key), None)

    def owner(self, player: Player) -> Profile | None:
        """`None` for a bot, for a deleted profile and for someone who was never adopted."""
        profile = self._claimant(player)
        return None if profile is None or profile.deleted else profile

    def free_look(self) -> int:
        """The picture and colour that fewest profiles have."""
        taken = [look for profile in self.profiles for look in (profile.picture, profile.colour)]
        return min(range(LOOKS), key=taken.count)

    def added(self, profile: Profile) -> Self:
        return type(self)((*self.everyone, profile))

    def changed(self, profile_id: str, **changes: Any) -> Self:
        return type(self)(tuple(evolve(p, **changes) if p.id == profile_id else p for p in self.everyone))

    def merged(self, source_id: str, target_id: str) -> Self:
        """The target keeps its name and look, and gains all that was the source's."""
        source, target = self.get(source_id), self.get(target_id)
        if source is None or target is None or source == target:
            return self
        return type(self)(tuple(p for p in self.everyone if p != source)).changed(
            target.id,
            merged=(*target.merged, *source.ids),
            old_names=(*target.old_names, *source.old_names),
            has_old_bests=target.has_old_bests or source.has_old_bests,
        )

    def adopting(self, players: Iterable[Player]) -> Self:
        """With a profile for each person who has none: the one of that name, or else a new one."""
        roster = self
        for player in dict.fromkeys(players):
            if player.bot is None and roster._claimant(player) is None:
                roster = roster._adopt(player)
        return roster

    def _adopt(self, player: Player) -> Self:
        key, name = name_key(player.name), tidy_name(player.name) or "?"
        old_names = () if player.profile else (key,)
        if namesake := self.named(name):
            merged = (*namesake.merged, *filter(None, [player.profile]))
            return self.changed(namesake.id, merged=merged, old_names=(*namesake.old_names, *old_names))
        # Made from the name, so that two running copies give one person the same id.
        profile_id = player.profile or blake2b(key.encode(errors="replace"), digest_size=16).hexdigest()
        looks = (self.free_look() if look is None else look for look in (player.picture, player.colour))
        return self.added(Profile(profile_id, name, next(looks), next(looks), old_names=old_names))

    def _claimant(self, player: Player) -> Profile | None:
        if player.bot is not None:
            return None
        if player.profile is not None:
            return next((profile for profile in self.everyone if player.profile in profile.ids), None)
        key = name_key(player.name)
        return next((profile for profile in self.everyone if key in profile.old_names), None)
