"""What the record knows of the files in saves/. Noting a game there also counts it, if it is over."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import evolve

from bldr_desktop.career.challenge import label
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.daily import day_of, is_repeat
from bldr_desktop.career.result import Result, fingerprint
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.players.people import read_roster
from bldr_desktop.storage.players.results import count_result, take_back
from bldr_desktop.storage.players.schema import Tables
from bldr_desktop.storage.progress import Progress, ignore_progress, reporting, split
from bldr_desktop.storage.saves.entry import SaveEntry
from bldr_desktop.storage.saves.header import SaveHeader
from bldr_desktop.storage.saves.save_file import SUFFIX, read_save


class SaveIndex:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._folder = database.folders.saves

    def unfinished(self, condition: str = "1", *values: object) -> list[Path]:
        """With no condition, also those that cannot be read."""
        sql = f"SELECT name FROM saves WHERE is_over = 0 AND {condition}"
        return self._paths(self.database.read(lambda tables: tables.column(sql, *values)))

    def finished(self, most: int = -1, latest_first: bool = True) -> list[Path]:
        order = "DESC" if latest_first else "ASC"
        sql = f"SELECT name FROM saves WHERE is_over = 1 ORDER BY played {order}, name {order} LIMIT ?"
        return self._paths(self.database.read(lambda tables: tables.column(sql, most)))

    def note(self, match: Match) -> None:
        header, result = SaveHeader(match.record, match.standing), Result.of(match) if match.is_over else None
        self.database.change(lambda tables: note_save(tables, match.record.id + SUFFIX, header, result))

    def note_files(
        self, paths: Sequence[Path], gone: Sequence[bytes] = (), progress: Progress = ignore_progress
    ) -> None:
        """Games that have yet to be counted are, in the order in which they ended."""
        reading, noting = split(progress, 2)
        found = [(path.name, *self._read(path)) for path in reporting(paths, reading)]
        found.sort(key=lambda save: save[1].record.played.timestamp() if save[1] else 0)

        def change(tables: Tables) -> None:
            tables.executemany("DELETE FROM saves WHERE name = ?", [(name,) for name in gone])
            for save in reporting(found, tables.progress):
                note_save(tables, *save)

        if found or gone:
            self.database.change(change, progress=noting)

    def catch_up(self, progress: Progress = ignore_progress) -> None:
        """Note what came or went without the app's knowing, and an ending that a kill left uncounted."""
        known = set(self.database.read(lambda tables: tables.column("SELECT name FROM saves")))
        names: set[bytes] = set()
        with suppress(OSError):
            names.update(os.listdir(os.fsencode(self._folder)))  # noqa: PTH208 (paths are slow to make)
        if any(name.endswith(b".tmp") for name in names - known):
            disk.sweep(self._folder)
            disk.sweep(self.database.folders.backups)
        new = [
            path
            for path in self._paths(list(names - known))
            if path.suffix.lower() == SUFFIX and path.name[0] != "."
        ]
        begun = map(SaveEntry.read, self.unfinished())
        ended = [entry.path for entry in begun if entry.header and entry.header.standing.is_over]
        self.note_files(ended + new, list(known - names), progress)

    def with_claims(self, match: Match) -> Match:
        return match.amended(players=self.database.read(partial(claimed, match.record)))

    def unclaimed_seats(self, record: Record) -> list[int]:
        return self.database.read(lambda tables: read_roster(tables).unclaimed_seats(claimed(record, tables)))

    def claim(self, record: Record, seat: int, profile_id: str) -> None:
        """Make a guest's seat the profile's, in this one game."""
        game = fingerprint(record)
        self.database.change(lambda tables: tables.put("claims", game, seat, profile_id))
        names = self.database.read(
            lambda tables: tables.column("SELECT name FROM saves WHERE fingerprint = ?", game)
        )
        self.note_files(self._paths(names))

    def _read(self, path: Path) -> tuple[SaveHeader | None, Result | None]:
        """The moves are played out only for a result that is wanted."""
        header = SaveEntry.read(path).header
        if header and header.standing.is_over and self.database.read(partial(_awaits_count, header.record)):
            with suppress(SaveError):
                return header, Result.of(read_save(path))
        return header, None

    def _paths(self, names: list[bytes]) -> list[Path]:
        return [self._folder / os.fsdecode(name) for name in names]


def note_save(tables: Tables, name: str, header: SaveHeader | None, result: Result | None = None) -> None:
    if header is None:
        tables.put("saves", os.fsencode(name), None, False, 0, None, None)
        return
    record = evolve(header.record, players=claimed(header.record, tables))
    game, state = fingerprint(record), (header.standing.is_over, record.played.timestamp())
    challenge = challenge_key(label(record.challenge, "kind"), label(record.challenge, "id"))
    tables.put("saves", os.fsencode(name), game, *state, record.players[SEAT].profile, challenge)
    note_deal(tables, record)
    take_back(tables, game)
    if result is not None:
        count_result(tables, evolve(result, players=record.players))


def note_deal(tables: Tables, record: Record) -> None:
    """Its people have seen the deal. A daily deal is also noted by its day, for the first try."""
    for seat, owner in read_roster(tables).owners(record.players).items():
        day = day_of(record.challenge) if seat == SEAT and not is_repeat(record.challenge) else None
        for deal in (record.seed, day) if day else (record.seed,):
            tables.put("deals", owner, deal_key(record.game, deal), fingerprint(record), conflict="IGNORE")


def claimed(record: Record, tables: Tables) -> tuple[Player, ...]:
    claims = dict(tables.rows("SELECT seat, profile FROM claims WHERE fingerprint = ?", fingerprint(record)))
    return tuple(
        evolve(each, profile=claims.get(seat, each.profile)) for seat, each in enumerate(record.players)
    )


def deal_key(game: str, seed_or_day: object) -> str:
    return f"{game} {seed_or_day}"


def challenge_key(kind: str, challenge_id: str) -> str:
    return f"{kind} {challenge_id}"


def _awaits_count(record: Record, tables: Tables) -> bool:
    is_counted = tables.one(
        "SELECT 1 FROM results WHERE fingerprint = ? AND NOT was_deleted", fingerprint(record)
    )
    return not is_counted and bool(read_roster(tables).owners(claimed(record, tables)))
