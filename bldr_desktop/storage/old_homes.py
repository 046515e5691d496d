"""Brings the home of an earlier release into the record. No other code knows their layouts.

Both releases kept a file for each result, and the second also kept profiles, first tries and each
person's settings in files. None of those files is changed. The import is one transaction, so it
either happens whole or is done again at the next start.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

from attrs import define, evolve

from bldr_desktop.career.profiles import Profile, Roster, name_key, tidy_name
from bldr_desktop.career.result import Result, fingerprint
from bldr_desktop.match.record import Help, Player, new_id
from bldr_desktop.registry import GAMES
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.fields import take_list
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players import people, results
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.players.schema import Tables
from bldr_desktop.storage.players.settings import PERSONAL
from bldr_desktop.storage.progress import Progress, ignore_progress
from bldr_desktop.storage.saves.entry import SaveEntry
from bldr_desktop.storage.saves.header import SaveHeader
from bldr_desktop.storage.saves.index import claimed, deal_key, note_deal, note_save
from bldr_desktop.storage.saves.save_file import SUFFIX, read_save

T = TypeVar("T")

_RATINGS_OF_THEN = {"bldr": {"sage": 1089}}
"""Of the rivals whose ratings have changed since the last release with these layouts."""

_UNNAMED = {
    "en": "Player {}",
    "de": "Spieler {}",
    "es": "Jugador {}",
    "fr": "Joueur {}",
    "pt_BR": "Jogador {}",
    "ja": "プレイヤー{}",
    "zh_CN": "{}号玩家",
}
"""What the first release called a person for whom no name was typed."""
_HELP = {"relaxed": Help.SOME, "slow": Help.LOT}


def import_old_home(database: Database, progress: Progress = ignore_progress) -> None:
    """For a home whose record is blank. If there is nothing to import, it stays blank."""
    folders = database.folders
    places = (folders.settings_file, folders.saves, *(folders.data / name for name in _OldHome.NAMES))
    if any(map(disk.exists, places)):
        database.change(_OldHome(folders, progress).write)
        with suppress(SaveError):
            database.back_up()


@define(eq=False)
class _Person:
    profile: Profile
    names: list[str]
    """The keys of the names under which they played before there were profiles."""
    has_unowned_bests: bool = False
    new_id: str = ""


class _OldHome:
    NAMES = ("statistics", "profiles.json", "bests.json")

    def __init__(self, folders: Folders, progress: Progress) -> None:
        self._folders, self._progress = folders, progress
        statistics = folders.data / "statistics"
        files = [*disk.files_in(statistics, ".damaged"), *disk.files_in(statistics, ".json")]
        saves = disk.files_in(folders.saves, SUFFIX)
        deleted = disk.files_in(folders.trash, SUFFIX) + disk.files_in(folders.damaged, SUFFIX)
        self._done, self._total = 0, 3 * len(files) + 2 * len(saves) + 2 * len(deleted)
        self._settings = _document(folders.settings_file)
        self._saves = [SaveEntry.read(path) for path in self._stepping(saves)]
        self._deleted = [SaveEntry.read(path) for path in self._stepping(deleted)]
        self._results = self._read_results(files)
        decks = [
            path
            for folder in ("decks/deleted", "decks")
            for path in disk.files_in(folders.data / folder, ".json")
        ]
        self._deck_ids = {str(_document(path).get("name")): path.stem for path in decks}
        self._people = self._read_people()
        self._find_people()
        self._renew_ids()

    def write(self, tables: Tables) -> None:
        if tables.one("SELECT 1 FROM profiles"):
            return  # Another process has just done it.
        profiles = (evolve(each.profile, id=each.new_id, merged=()) for each in self._people)
        people.write_roster(tables, Roster(tuple(profiles)))
        self._write_settings(tables)
        self._write_bests(tables)
        self._write_first_tries(tables)
        for result, was_deleted in self._stepping(self._results):
            result = evolve(result, players=self._with_ids(result.players), rules=self._by_id(result.rules))
            result = evolve(result, earlier_ratings=_RATINGS_OF_THEN.get(result.game, {}))
            results.put_result(tables, result, was_deleted)
        for entry in self._stepping(sorted([*self._saves, *self._deleted], key=lambda entry: entry.played)):
            if entry.header:
                self._write_claims(tables, entry.header)
            if entry.path.parent == self._folders.saves:
                note_save(tables, entry.path.name, entry.header)
            elif entry.header:
                note_deal(tables, evolve(entry.header.record, players=claimed(entry.header.record, tables)))
        results.replay(tables, lambda _: self._step())

    def _stepping(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self._step()
            yield item

    def _step(self) -> None:
        self._done += 1
        self._progress(self._done / max(self._done, self._total))

    def _read_results(self, files: list[Path]) -> list[tuple[Result, bool]]:
        """Each game once and oldest first, with whether it counts only because it was deleted."""
        found, counted = [], set()
        saved = {fingerprint(entry.header.record) for entry in self._saves if entry.header}
        for path in self._stepping(files):
            with suppress(SaveError):
                result = results.read_result(json_text.read(path, thorough=False))
                was_deleted = path.name.startswith("deleted-")
                if not (was_deleted and result.fingerprint in saved):
                    found.append((result, was_deleted))
                    counted.add(path.name.partition(".")[0])
        for entry in self._saves:
            if entry.header and entry.header.standing.is_over and entry.header.record.id not in counted:
                with suppress(SaveError):
                    found.append((Result.of(read_save(entry.path)), False))
        first: dict[str, tuple[Result, bool]] = {}
        for each in sorted(found, key=lambda each: (each[1], each[0].finished, each[0].assisted)):
            if any(player.bot is None for player in each[0].players):
                first.setdefault(each[0].fingerprint, each)
        return sorted(first.values(), key=lambda each: each[0].finished)

    def _read_people(self) -> list[_Person]:
        try:
            return [
                _Person(
                    evolve(people.read_profile(entry), help=_help(_part(entry, "options"), 0, own=True)),
                    take_list({"old_names": []} | entry, "old_names", str),
                    entry.get("has_old_bests") is True,
                )
                for entry in take_list(_document(self._folders.data / "profiles.json"), "profiles", dict)
            ]
        except ValueError:
            return []

    def _find_people(self) -> None:
        """As the second release did: everyone in a result has a profile, and at first so does a set-up's."""
        had_profiles = any(not each.profile.deleted for each in self._people)
        players = [player for result, _ in reversed(self._results) for player in result.players]
        for player in dict.fromkeys(player for player in players if player.bot is None):
            self._adopt(player)
        if had_profiles:
            return
        for game, setup in _part(self._settings, "last_setups").items():
            for seat, choice in enumerate(_seats(setup)[: _count(setup)] if game in GAMES else []):
                if _is_named_only(choice):
                    person = self._adopt(self._seated(choice, seat))
                    if (level := _help({game: _part(setup, "options")}, seat)) is not Help.NONE:
                        person.profile = evolve(person.profile, help=level)
        if all(each.profile.deleted for each in self._people):
            first = self._adopt(Player(self._unnamed(0)))
            first.profile = evolve(first.profile, is_placeholder=True, deleted=False)
        games = Counter(map(self._owner, players))
        self._people.sort(key=lambda person: (person.profile.deleted, -games[person]))
        self._people[0].has_unowned_bests = True

    def _adopt(self, player: Player) -> _Person:
        if known := self._owner(player):
            return known
        key = name_key(player.name)
        if (person := self._named(key)) is None:
            free = Roster(tuple(each.profile for each in self._people)).free_look()
            picture, colour = (free if look is None else look for look in (player.picture, player.colour))
            profile = Profile(player.profile or _id_from(key), tidy_name(player.name) or "?", picture, colour)
            self._people.append(person := _Person(profile, []))
        if player.profile is None:
            person.names.append(key)
        elif player.profile not in person.profile.ids:
            person.profile = evolve(person.profile, merged=(*person.profile.merged, player.profile))
        return person

    def _renew_ids(self) -> None:
        """An id that was made from a name is also that of every namesake, on any computer.

        The new one is made from the person's first game, so that two copies of a home still agree.
        """
        first_games: dict[_Person | None, str] = {}
        for result, _ in self._results:
            for player in result.players:
                first_games.setdefault(self._owner(player), result.fingerprint)
        any_game = self._results[0][0].fingerprint if self._results else new_id()
        for person in self._people:
            old = person.profile.id
            from_name = old in map(_id_from, person.names)
            person.new_id = _id_from(old + first_games.get(person, any_game)) if from_name else old

    def _owner(self, player: Player) -> _Person | None:
        if player.bot is not None:
            return None
        if player.profile is not None:
            return self._with_id(player.profile)
        key = name_key(player.name)
        return next((each for each in self._people if key in each.names), None)

    def _with_id(self, old_id: object) -> _Person | None:
        return next((each for each in self._people if old_id in each.profile.ids), None)

    def _named(self, key: str) -> _Person | None:
        living = (each for each in self._people if not each.profile.deleted)
        return next((each for each in living if name_key(each.profile.name) == key), None)

    def _id_of(self, player: Player) -> str | None:
        """A deleted person becomes a guest, as the second release rated their opponents that way."""
        person = self._owner(player)
        if person is None and player.bot is None and player.profile is None:
            person = self._named(name_key(player.name))
        return person.new_id if person and not person.profile.deleted else None

    def _with_ids(self, players: Iterable[Player]) -> tuple[Player, ...]:
        return tuple(evolve(player, profile=self._id_of(player)) for player in players)

    def _by_id(self, rules: str) -> str:
        """The statistics of a player's own deck went by its name."""
        before, is_own, name = rules.partition("own/")
        return f"{before}deck/{self._deck_ids[name]}" if is_own and name in self._deck_ids else rules

    def _unnamed(self, seat: int) -> str:
        used = (
            name for name in _UNNAMED.values() if any(self._named(name_key(name.format(n))) for n in (1, 2))
        )
        return next(used, _UNNAMED.get(str(self._settings.get("language")), _UNNAMED["en"])).format(seat + 1)

    def _seated(self, choice: Json, seat: int) -> Player:
        name, profile = choice.get("person_name"), choice.get("profile")
        name = tidy_name(name) if isinstance(name, str) else ""
        return Player(name or self._unnamed(seat), profile=profile if isinstance(profile, str) else None)

    def _write_claims(self, tables: Tables, header: SaveHeader) -> None:
        for seat, player in enumerate(header.record.players):
            if (owner := self._id_of(player)) not in (None, player.profile):
                tables.put("claims", fingerprint(header.record), seat, owner)

    def _write_settings(self, tables: Tables) -> None:
        living = [each for each in self._people if not each.profile.deleted]
        current = next(
            (each for each in living if each is self._with_id(self._settings.get("profile"))), living[0]
        )
        people.write_document(tables, (people.HOME,), people.SETTING, people.CURRENT, current.new_id)
        for person in living:
            own = self._settings if person is current else _part(self._settings, "put_by", person.profile.id)
            for name in own.keys() & PERSONAL:
                value = self._setups_by_id(_part(own, name)) if name == "last_setups" else own[name]
                people.write_document(tables, (person.new_id,), people.SETTING, name, value)

    def _setups_by_id(self, setups: Json) -> Json:
        def by_id(seat: int, choice: Json) -> Json:
            is_person = choice.get("level", "") is None and not choice.get("automatic")
            return choice | {"profile": self._id_of(self._seated(choice, seat))} if is_person else choice

        return {
            game: setup | {"seats": [by_id(*each) for each in enumerate(_seats(setup))]}
            for game, setup in setups.items()
            if isinstance(setup, dict)
        }

    def _write_bests(self, tables: Tables) -> None:
        heir = next((each for each in self._people if each.has_unowned_bests), None)
        for owned, value in _part(_document(self._folders.data / "bests.json"), "bests").items():
            owner, _, key = owned.partition(":")
            person, key = (known, key) if (known := self._with_id(owner)) else (heir, owned)
            if person and type(value) in (int, float) and 0 <= value < 2**31:
                # The first release did not note which way a best goes. All are times but the solo scores.
                row = (key.encode(errors="replace").decode(), value, "/solo/" not in key)
                tables.put("bests", person.new_id, *row)

    def _write_first_tries(self, tables: Tables) -> None:
        games = {
            each.header.record.id: each.header.record
            for each in (*self._deleted, *self._saves)
            if each.header
        }
        for person, game in ((person, game) for person in self._people for game in GAMES):
            for old_id in person.profile.ids:
                for path in disk.files_in(
                    self._folders.data / "daily" / f"{game}-{mix(old_id):016x}", ".json"
                ):
                    record = games.get(str(_document(path).get("save")))
                    row = (deal_key(game, path.stem), record and fingerprint(record))
                    tables.put("deals", person.new_id, *row, conflict="IGNORE")


def _document(path: Path) -> Json:
    """Empty if the file is missing or damaged. One that cannot be read just now stops the import."""
    try:
        return json_text.read(path) if disk.exists(path) else {}
    except SaveError as error:
        if error.reason.is_damage:
            return {}
        raise SaveError(error.reason, f"{path.name}: {error.detail}") from error


def _part(document: Any, *keys: str) -> Json:
    for key in keys:
        document = document.get(key) if isinstance(document, dict) else None
    return document if isinstance(document, dict) else {}


def _seats(setup: Any) -> list[Json]:
    seats = _part(setup).get("seats")
    return [_part(seat) for seat in seats] if isinstance(seats, list) else []


def _count(setup: Any) -> int:
    count = _part(setup).get("count")
    return count if type(count) is int else 2


def _is_named_only(choice: Json) -> bool:
    return choice.get("level", "") is None and not (choice.get("automatic") or choice.get("profile"))


def _help(options: Json, seat: int, own: bool = False) -> Help:
    """From the Block Rush pace: a person's `own`, or that of their seat at a table."""
    paces = _part(options, "block-rush").get("paces")
    pace = paces if own else dict(enumerate(paces if isinstance(paces, list) else [])).get(seat)
    return _HELP.get(str(pace), Help.NONE)


def _id_from(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()
