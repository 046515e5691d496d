"""The record's tables. To change them, append a script to `MIGRATIONS`."""

import sqlite3
from collections.abc import Callable
from typing import Any, Self

from bldr_desktop.career.ratings import Scale
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.progress import Progress

MIGRATIONS = (
    """
    CREATE TABLE profiles (id TEXT PRIMARY KEY, json TEXT NOT NULL);
    -- A result's number is its place in history. The clock has no say in it.
    CREATE TABLE results (number INTEGER PRIMARY KEY, fingerprint UNIQUE, was_deleted, is_family, json TEXT);
    CREATE INDEX family_results ON results (number) WHERE is_family;

    -- A person's settings and seasons. The profile '' holds what belongs to the whole home.
    CREATE TABLE documents (profile, kind, key, json TEXT NOT NULL, PRIMARY KEY (profile, kind, key));
    CREATE TABLE bests (profile, key, value NOT NULL, lower_is_better, PRIMARY KEY (profile, key, value));
    -- The deals that a person has seen, each with the game that showed it first.
    CREATE TABLE deals (profile, deal, fingerprint, PRIMARY KEY (profile, deal)) WITHOUT ROWID;
    -- Seats that belong to someone here, although the save does not have their id.
    CREATE TABLE claims (fingerprint, seat, profile, PRIMARY KEY (fingerprint, seat)) WITHOUT ROWID;

    CREATE TABLE played (
        profile, game, number, seat, kind, rules, assisted,
        finished, won, score, rating_before, rating, doubt,
        PRIMARY KEY (profile, game, number)
    ) WITHOUT ROWID;
    CREATE INDEX played_by_kind ON played (profile, game, kind);
    CREATE INDEX rated ON played (profile, game, number, rating, doubt, finished) WHERE rating IS NOT NULL;
    CREATE TABLE careers (profile, game, rules, json TEXT NOT NULL, PRIMARY KEY (profile, game, rules));
    -- All careers as they stood before a loss by deleting, so that taking it back replays only what followed.
    CREATE TABLE checkpoints (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE tries (
        profile, kind, game, challenge, first, last, won_at_once, goals, first_win,
        PRIMARY KEY (profile, kind, game, challenge)
    ) WITHOUT ROWID;

    -- The files in saves/, so that no screen has to read them all.
    CREATE TABLE saves (name PRIMARY KEY, fingerprint, is_over, played, profile, challenge) WITHOUT ROWID;
    CREATE INDEX saves_by_state ON saves (is_over, played);
    CREATE INDEX saves_by_game ON saves (fingerprint)
    """,
)
RESTORED = ("documents", "bests", "deals", "claims")
"""The tables to which restoring a backup adds the rows that they lack."""
DERIVED = ("played", "careers", "checkpoints", "tries")
"""The tables that follow from the results, and are made anew when history is replayed."""


class Tables(sqlite3.Connection):
    scale_of: Callable[[str], Scale]
    progress: Progress
    """Where a long change reports."""

    @property
    def version(self) -> int:
        version: int = self.one("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise SaveError(
                Fault.NEWER, f"its version is {version}, and this one reads up to {len(MIGRATIONS)}"
            )
        return version

    @property
    def is_current(self) -> bool:
        return self.version == len(MIGRATIONS)

    def upgrade(self) -> None:
        for version, script in list(enumerate(MIGRATIONS, 1))[self.version :]:
            # `executescript` would commit the transaction that this is part of.
            for statement in (*script.split(";"), f"PRAGMA user_version = {version}"):
                self.execute(statement)

    def checked(self) -> Self:
        if (verdict := self.one("PRAGMA quick_check(1)")) != "ok":
            raise SaveError(Fault.CONTRADICTORY, verdict)
        return self

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self.execute(sql, values).fetchall()

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.execute(sql, values)]

    def one(self, sql: str, *values: object) -> Any:
        """The first value of the first row, or `None`."""
        return next(iter(self.column(sql, *values)), None)

    def put(self, table: str, *row: object, conflict: str = "REPLACE") -> bool:
        """Whether the row went in."""
        sql = f"INSERT OR {conflict} INTO {table} VALUES ({', '.join('?' * len(row))})"
        return self.execute(sql, row).rowcount > 0
