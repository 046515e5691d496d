"""The profiles as the running app sees them: who is playing, and what each has done."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from bldr_desktop.bots.rating_scale import even_rivals
from bldr_desktop.career.profiles import Profile, Roster, tidy_name
from bldr_desktop.career.ratings import Rating, RatingStep
from bldr_desktop.career.result import Result, fingerprint
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help, Player, Record, new_id
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.play.seating import default_name, new_seed, rival_player, seated, told_apart
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rivals import Rival, ladder
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.player_record import PlayerRecord
from bldr_desktop.storage.players import people, results
from bldr_desktop.storage.players.people import CURRENT, HOME, SETTING
from bldr_desktop.storage.players.schema import Tables
from bldr_desktop.storage.progress import Progress, ignore_progress
from bldr_desktop.storage.saves.index import deal_key

__all__ = ["Ending", "PlayerRecord", "Profiles"]


class Ending(NamedTuple):
    steps: dict[int, RatingStep]
    """By seat."""
    is_second_ending: bool = False
    """The game had ended another way before, and only that counts."""


class Profiles(QObject):
    """There is always at least one. The settings and the personal bests follow the current one."""

    changed = Signal()

    def __init__(
        self, autosave: Autosave, preferences: Preferences, bests: Bests, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._autosave, self._database = autosave, autosave.store.database
        self._preferences, self._bests = preferences, bests
        self.roster, self._current_id = Roster(), ""
        self.reload()

    @property
    def current(self) -> Profile:
        return self.roster.get(self._current_id) or self.roster.profiles[0]

    @property
    def player(self) -> Player:
        return self.current.player

    def reload(self) -> None:
        """Read the people again, since a command or a restore may have changed them."""
        if not self._database.read(people.read_roster).profiles:
            first = Profile(new_id(), default_name(0, None), is_placeholder=True)
            # A first launch does not wait for the disk.
            self._database.change(partial(_change_roster, lambda roster: roster.added(first)), later=True)
        home = self._database.read(lambda tables: people.read_documents(tables, (HOME,), SETTING))
        before = (self.roster, self._current_id)
        self.roster, self._current_id = self._database.read(people.read_roster), home.get(CURRENT, "")
        self._preferences.follow(self.record().documents(SETTING), self._keep_settings)
        self._bests.follow(self.current.ids)
        if before != (self.roster, self._current_id):
            self.changed.emit()

    def switch(self, profile: Profile) -> None:
        self._database.change(
            lambda tables: people.write_document(tables, (HOME,), SETTING, CURRENT, profile.id)
        )
        self.reload()

    def follow(self, match: Match) -> None:
        """The only person at a table plays with their own assists and bests."""
        seat = match.lone_human
        profile = None if seat is None else self.roster.owner(match.record.players[seat])
        if profile is not None and profile != self.current:
            self.switch(profile)

    def free_name(self) -> str:
        names = (default_name(number, None) for number in range(len(self.roster.profiles) + 1))
        return next(name for name in names if not self.roster.named(name))

    def add(self, name: str = "", **look: Any) -> Profile:
        """The first real name takes the place of a "Player 1" who has never played."""
        name, free = tidy_name(name) or self.free_name(), self.roster.free_look()
        if name != self.free_name() and (unused := self._database.read(people.unused_placeholder)):
            self.edit(unused, name=name, **look)
            return self.roster.get(unused.id) or unused
        profile = evolve(Profile(new_id(), name, free, free), **look)
        self._change(lambda roster: roster.added(profile))
        return profile

    def seated(self, levels: Sequence[str | None]) -> tuple[Player, ...]:
        """The first person is whoever is playing. Any other is the profile named for their seat."""
        players = list(seated(levels, self.player))
        for seat, player in enumerate(players):
            if player.bot is None and player.profile is None:
                if (profile := self.roster.named(player.name)) is None:
                    look = self.roster.free_look()
                    profile = Profile(new_id(), player.name, look, look)
                    self._change(partial(Roster.added, profile=profile))
                players[seat] = profile.player
        return tuple(players)

    def as_own(self, record: Record) -> Record:
        """For a rematch of a game among guests: whoever is playing takes the first person's seat."""
        players = list(record.players)
        for seat in self.roster.unclaimed_seats(players)[:1]:
            players[seat] = self.player
        return evolve(record, players=told_apart(players))

    def named_people(self) -> list[Profile]:
        """Everyone but a "Player 1" who has never played."""
        unused = self._database.read(people.unused_placeholder)
        return [profile for profile in self.roster.profiles if unused is None or profile.id != unused.id]

    def set_help(self, profile: Profile, level: Help) -> None:
        self._change(lambda roster: roster.changed(profile.id, help=level))

    def edit(self, profile: Profile, **changes: Any) -> None:
        self._change(lambda roster: roster.changed(profile.id, **changes, is_placeholder=False))

    def merge(self, source: Profile, target: Profile, progress: Progress = ignore_progress) -> None:
        def change(tables: Tables) -> None:
            _change_roster(lambda roster: roster.merged(source.id, target.id), tables)
            results.replay(tables, tables.progress)

        self._database.change(change, progress=progress)
        self._follow_change()

    def delete(self, profile: Profile) -> None:
        """Its results stay, since they are also those of the others at the table."""
        if len(self.roster.profiles) == 1:
            self.add()
        self.edit(profile, deleted=True)

    def record(self, of: Profile | Player | None = None) -> PlayerRecord:
        """By default the current profile's. That of a guest or a bot is empty."""
        profile = self.roster.owner(of.player if isinstance(of, Profile) else of) if of else self.current
        return PlayerRecord(self._database, profile or Profile("guest", ""))

    def keep(self, kind: str, key: str, document: object, profile: Profile | None = None) -> None:
        """Store a document of a person's, by default the current one's. `None` deletes it."""
        ids = (profile or self.current).ids
        self._database.change(lambda tables: people.write_document(tables, ids, kind, key, document))

    def note_seen(self, record: Record) -> None:
        """Whoever opens a save can look at its deal, even if they did not play it."""
        if not self.record().first_games(record.game, record.seed):
            row = (self.current.id, deal_key(record.game, record.seed), fingerprint(record))
            self._database.change(lambda tables: tables.put("deals", *row, conflict="IGNORE"))

    def result_of(self, game: str) -> Result | None:
        """By its fingerprint."""
        found = self._database.read(lambda tables: results.find_results(tables, "fingerprint = ?", game))
        return found[0] if found else None

    def family_results(self, most: int) -> list[Result]:
        """The latest games from Play together, oldest first."""
        latest = "is_family ORDER BY number DESC LIMIT ?"
        return self._database.read(lambda tables: results.find_results(tables, latest, most))[::-1]

    def ending(self, match: Match) -> Ending:
        self._autosave.flush()
        self._bests.follow(self.current.ids)  # The game may have set one.
        record, game = match.record, fingerprint(match.record)
        if (counted := self.result_of(game)) is None:
            return Ending({})
        if (counted.standing, counted.assisted) != (match.standing, record.assisted):
            return Ending({}, is_second_ending=True)
        sql = """SELECT seat, rating_before, rating, doubt FROM played WHERE profile = ? AND game = ?
            AND number = (SELECT number FROM results WHERE fingerprint = ?) AND rating IS NOT NULL"""
        rows = [row for player in counted.players for row in self.record(player).rows(sql, record.game, game)]
        return Ending({seat: RatingStep(Rating(before), Rating(*after)) for seat, before, *after in rows})

    def even_rival(self, game: str) -> Rival:
        return even_rivals(game, self.record().rating(game))[0]

    def match_against(self, game: str, bot: str | None = None, looks: Json | None = None) -> Match:
        """Two seats and the printed rules, with the person's own help. With no `bot`, the most even rival."""
        rival = rival_player(bot or (self.even_rival(game).id if ladder(game) else "normal"))
        return Match.new(game, told_apart((self.player, rival)), looks or {}, new_seed())

    def _keep_settings(self, changes: Json) -> None:
        for name, value in changes.items():
            self.keep(SETTING, name, value)

    def _change(self, change: Callable[[Roster], Roster]) -> None:
        self._database.change(partial(_change_roster, change))
        self._follow_change()

    def _follow_change(self) -> None:
        self.reload()
        # Games can be counted again from their saves, but only a backup knows of a rename or a merge.
        with suppress(SaveError):
            self._database.back_up()


def _change_roster(change: Callable[[Roster], Roster], tables: Tables) -> None:
    people.write_roster(tables, change(people.read_roster(tables)))
