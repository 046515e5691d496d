"""The profiles as the running app sees them: who is playing, and what each has done."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from bldr_desktop.bots import bots_of
from bldr_desktop.career.profiles import Profile, Roster, tidy_name
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, new_id
from bldr_desktop.model.play.seating import default_name, new_seed, rival_player, told_apart
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rivals import Rival, ladder
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.bests import Bests
from bldr_desktop.storage.players.profiles import change_roster, read_roster

if TYPE_CHECKING:
    from bldr_desktop.career.ratings import Rating, RatingStep, Scale
    from bldr_desktop.career.result import Result
    from bldr_desktop.career.statistics import PlayerResult

_log = logging.getLogger(__name__)


class Profiles(QObject):
    """There is always at least one. The settings and the personal bests follow the current one."""

    changed = Signal()

    def __init__(
        self, folders: Folders, preferences: Preferences, bests: Bests, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._folders = folders
        self._preferences = preferences
        self._bests = bests
        self._unsaved: list[Callable[[Roster], Roster]] = []
        try:
            self.roster = read_roster(folders.profiles_file)
        except SaveError as error:
            _log.warning("The profiles were not read: %s", error)
            self.roster = Roster()
        if not self.roster.profiles:
            self._make_first()
        self._follow()

    @property
    def current(self) -> Profile:
        return self.roster.get(self._preferences.current.profile) or self.roster.profiles[0]

    @property
    def player(self) -> Player:
        return self.current.player

    def switch(self, profile: Profile) -> None:
        self._preferences.hand_over(self.current.id, profile.id)
        self._follow()

    def follow(self, match: Match) -> None:
        """The only person at a table plays with their own pace, assists and bests."""
        seat = match.lone_human
        profile = None if seat is None else self.roster.owner(match.record.players[seat])
        if profile is not None and profile != self.current:
            self.switch(profile)

    def free_name(self) -> str:
        names = (default_name(number, None) for number in range(len(self.roster.profiles) + 1))
        return next(name for name in names if not self.roster.named(name))

    def add(self, name: str = "", **look: Any) -> Profile:
        free = self.roster.free_look()
        profile = evolve(Profile(new_id(), tidy_name(name) or self.free_name(), free, free), **look)
        self._change(lambda roster: roster.added(profile))
        return profile

    def edit(self, profile: Profile, **changes: Any) -> None:
        self._change(lambda roster: roster.changed(profile.id, **changes))

    def merge(self, source: Profile, target: Profile) -> None:
        if source == self.current:
            self.switch(target)
        self._change(lambda roster: roster.merged(source.id, target.id))

    def delete(self, profile: Profile) -> None:
        """Its results stay, since they are also those of the others at the table."""
        if len(self.roster.profiles) == 1:
            self.add()
        if profile == self.current:
            self.switch(next(other for other in self.roster.profiles if other != profile))
        self.edit(profile, deleted=True)

    def adopt(self, players: list[Player]) -> None:
        """Give a profile to each person who is known only by name, or from another computer."""
        if self.roster.adopting(players) != self.roster:
            self._change(lambda roster: roster.adopting(players))

    def results(self) -> list[Result]:
        """Everyone's, oldest first."""
        from bldr_desktop.storage.saves.counting import all_results

        results = all_results(self._folders)
        self.adopt(_latest_first(results))
        return results

    def games(self, game: str | None = None, of: Profile | Player | None = None) -> list[PlayerResult]:
        """All that someone has finished, oldest first; by default the current profile."""
        from bldr_desktop.career.statistics import games_of

        results = [result for result in self.results() if game in (None, result.game)]
        owner = self.roster.owner(of.player if isinstance(of, Profile) else of or self.player)
        return games_of(results, self.roster, owner) if owner else []

    def rating_steps(self, game: str, results: list[Result] | None = None) -> dict[str, list[RatingStep]]:
        """By profile id. Pass `results` if they have been read already."""
        from bldr_desktop.career.ratings import rating_steps

        ours = [result for result in (self.results() if results is None else results) if result.game == game]
        return rating_steps(ours, self.roster, scale_of(game))

    def ratings(self, game: str) -> dict[str, Rating]:
        """By profile id, for those who have played a rated game."""
        return {profile_id: steps[-1].after for profile_id, steps in self.rating_steps(game).items()}

    def even_rival(self, game: str) -> Rival:
        return even_rivals(game, self.ratings(game).get(self.current.id))[0]

    def even_match(self, game: str) -> Match:
        """Two seats and the printed rules, at the person's own pace."""
        from bldr_desktop.model.play.personal_options import options_of

        rival = rival_player(self.even_rival(game).id if ladder(game) else "normal")
        options = options_of(game, (self.current, None))
        return Match.new(game, told_apart((self.player, rival)), options, new_seed())

    def keep_options(self, game: str, players: Sequence[Player], options: Json) -> None:
        """Let each person remember their own part of a table's options."""
        from bldr_desktop.model.play.personal_options import own_part

        for seat, profile in enumerate(map(self.roster.owner, players)):
            if profile and (own := own_part(game, options, seat)) != profile.options.get(game, {}):
                self.edit(profile, options={**profile.options, game: own})

    def flush(self) -> None:
        """Write what is not on disk yet."""
        if self._unsaved:
            self._change(lambda roster: roster)

    def _make_first(self) -> None:
        from bldr_desktop.model.career.first_profiles import first_roster
        from bldr_desktop.storage.saves.counting import all_results

        people = _latest_first(all_results(self._folders))
        first = first_roster(self._folders, people, self._preferences.current.last_setups)

        def make(roster: Roster) -> Roster:
            return roster if roster.profiles else first

        if people or self._preferences.current.last_setups:
            self._change(make)
        else:  # a first launch does not wait for the disk
            self._unsaved.append(make)
            self.roster = first

    def _change(self, change: Callable[[Roster], Roster]) -> None:
        """Takes effect even if the disk refuses; the next change then tries again."""
        self._unsaved.append(change)
        try:
            self.roster = change_roster(self._folders.profiles_file, self._with_unsaved)
            self._unsaved = []
        except SaveError as error:
            _log.warning("The profiles were not saved: %s", error)
            self.roster = change(self.roster)
        self._follow()

    def _with_unsaved(self, roster: Roster) -> Roster:
        for change in self._unsaved:
            roster = change(roster)
        return roster

    def _follow(self) -> None:
        current = self.current
        if (earlier := self._preferences.current.profile) not in ("", current.id):
            self._preferences.hand_over(earlier, current.id)
        self._bests.owners = (*current.ids, *([""] if current.has_old_bests else []))
        self.changed.emit()


def scale_of(game: str) -> Scale:
    from bldr_desktop.career.ratings import Scale

    others = bots_of(game).RATINGS
    return Scale.of({rival.id: rival.rating for rival in ladder(game)}, others)


def even_rivals(game: str, rating: Rating | None) -> list[Rival]:
    """The most even first, for someone with this rating or for a newcomer."""
    from bldr_desktop.career.ratings import Scale, by_evenness

    rivals = {rival.id: rival for rival in ladder(game)}
    rungs = {rival.id: rival.rating for rival in rivals.values()}
    return [rivals[name] for name in by_evenness(rungs, rating or Scale.of(rungs, {}).newcomer)]


def _latest_first(results: list[Result]) -> list[Player]:
    return [player for result in reversed(results) for player in result.players if player.bot is None]
