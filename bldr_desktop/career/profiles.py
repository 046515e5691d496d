"""The people who play on this computer, and which seats are theirs. A person is an id, never a name."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import Any, Self

from attrs import evolve, frozen

from bldr_desktop.match.record import LOOKS, MAX_NAME_LENGTH, Help, Player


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
    deleted: bool = False
    """It stays in the record unseen, because the ratings of those whom it played depend on its own."""
    help: Help = Help.NONE
    is_placeholder: bool = False
    """The first profile, made by the app. If it is still unused, it gives way to the first real name."""

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.merged)

    @property
    def player(self) -> Player:
        return Player(self.name, profile=self.id, picture=self.picture, colour=self.colour, help=self.help)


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
        """`None` for a bot, a guest and a deleted profile."""
        return self.get(player.profile or "") if player.bot is None else None

    def owners(self, players: Iterable[Player]) -> dict[int, str]:
        """The id of the profile in each seat that has one, deleted profiles included."""
        ids = {known: profile.id for profile in self.everyone for known in profile.ids}
        people = {seat: player.profile for seat, player in enumerate(players) if player.bot is None}
        return {seat: ids[person] for seat, person in people.items() if person in ids}

    def unclaimed_seats(self, players: Sequence[Player]) -> list[int]:
        """The people's seats, if all of them are guests. If one is known here, the game is not in doubt."""
        people = [seat for seat, player in enumerate(players) if player.bot is None]
        return [] if any(map(self.owner, players)) else people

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
        rest = type(self)(tuple(p for p in self.everyone if p != source))
        return rest.changed(target.id, merged=(*target.merged, *source.ids), is_placeholder=False)

    def restored(self, backup: "Roster") -> Self:
        """With the people of a backup who are missing here. A namesake is someone else, and gets a number."""
        roster = self
        for profile in backup.everyone:
            owners = {known: own for own in roster.everyone for known in own.ids}
            here = next((owners[known] for known in profile.ids if known in owners), None)
            new_ids = tuple(known for known in profile.ids if known not in owners)
            if here is None:
                name = profile.name if profile.deleted else roster._unused(profile.name)
                roster = roster.added(evolve(profile, name=name))
                continue
            if here.deleted and not profile.deleted:
                roster = roster.changed(here.id, deleted=False, name=roster._unused(here.name))
            roster = roster.changed(here.id, merged=(*here.merged, *new_ids))
        return roster

    def _unused(self, name: str) -> str:
        numbered = (f"{name[: MAX_NAME_LENGTH - 6]} ({number})" for number in count(2))
        return next(each for each in chain([name], numbered) if not self.named(each))
