"""`players`, `import`, `backup` and `restore`: the commands that work on the player's own files."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tqdm import tqdm

from bldr_desktop.bots.rating_scale import scale_of
from bldr_desktop.career.daily import daily_id
from bldr_desktop.commands.complaints import complain
from bldr_desktop.registry import GAMES
from bldr_desktop.rules.game import Json
from bldr_desktop.storage import backups
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.old_homes import import_old_home
from bldr_desktop.storage.player_record import PlayerRecord
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.players.people import read_roster
from bldr_desktop.storage.progress import Progress
from bldr_desktop.storage.saves.store import SaveStore


def add_players_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def add_import_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("saves", type=Path, nargs="+", metavar="SAVE")


def add_backup_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a zip file")


def _at_home(command: Callable[[SaveStore, Namespace], int]) -> Callable[[Namespace], int]:
    def run(given: Namespace) -> int:
        store = _open_home()
        try:
            return command(store, given)
        finally:
            with suppress(SaveError):
                store.database.back_up()

    return run


def _open_home() -> SaveStore:
    store = SaveStore(database := Database(Folders.default(), scale_of))
    with _blaming(database.folders.record_file):
        database.check()
        if database.is_blank:
            with _progress("Importing") as progress:
                import_old_home(database, progress)
        store.index.catch_up()
        if damaged := database.backups.take_damaged():
            complain(f"the players' record was damaged, and has been restored; the old file is {damaged}")
    return store


@_at_home
def list_players(store: SaveStore, given: Namespace) -> int:
    profiles = store.database.read(read_roster).profiles
    players = [_facts(PlayerRecord(store.database, profile)) for profile in profiles]
    if given.json:
        print(json.dumps(players))
        return 0
    columns = ["finished", *GAMES, "stars", "puzzles", "daily"]
    print(*(f"{column:>10}" for column in columns), " name")
    for player in players:
        cells = player | player["ratings"] | {"daily": len(player["daily"])}
        name = "".join(c if c.isprintable() else " " for c in player["name"])
        print(*(f"{cells.get(column, '-'):>10}" for column in columns), f" {name}")
    return 0


def _facts(record: PlayerRecord) -> Json:
    return {
        "name": record.profile.name,
        "finished": sum(record.finished().values()),
        "ratings": {game: round(rating.value) for game in GAMES if (rating := record.rating(game))},
        "stars": record.stars(),
        "puzzles": len(record.puzzles().solved),
        "daily": [f"{game}-{daily_id(day)}" for game in GAMES for day in sorted(record.calendar(game).days)],
    }


@_at_home
def import_saves(store: SaveStore, given: Namespace) -> int:
    """A file that cannot be imported does not hold up the others."""
    status = 0
    for path in given.saves:
        try:
            target, is_new = store.import_save(path)
        except SaveError as error:
            complain(f"{path}: {error}")
            status = 1
        else:
            print(f"{path}: {'added as' if is_new else 'already here as'} {target}")
    return status


@_at_home
def back_up(store: SaveStore, given: Namespace) -> int:
    with _blaming(given.file), _progress("Backing up") as progress:
        games = backups.write_backup(store, given.file, progress)
    print(f"Backed up to {given.file}. Saved games: {games}")
    return 0


@_at_home
def restore(store: SaveStore, given: Namespace) -> int:
    with _blaming(given.file), _progress("Restoring") as progress:
        added = backups.restore_backup(store, given.file, progress)
    print(
        f"Added players: {added.players}, results: {added.results}, saved games: {added.games}, "
        f"decks and house rules: {added.others}"
    )
    return 0


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise ValueError(f"{path}: {error}") from error


@contextmanager
def _progress(title: str) -> Iterator[Progress]:
    """Only a terminal gets a bar, and only for work that takes a while."""
    style = "{desc} {percentage:3.0f}%|{bar}|"
    with tqdm(
        desc=title, total=1, delay=0.5, leave=False, disable=not sys.stderr.isatty(), bar_format=style
    ) as bar:
        yield lambda share: bar.update(share - bar.n)
