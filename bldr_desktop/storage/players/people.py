"""Profiles, and the documents that each keeps."""

import json
from typing import Any

from attrs import asdict

from bldr_desktop.career.profiles import Profile, Roster, tidy_name
from bldr_desktop.rules.fields import take, take_list, take_text
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import blaming
from bldr_desktop.storage.players.schema import Tables
from bldr_desktop.storage.players.table_fields import take_help, take_look

HOME = ""
"""In place of a profile's id, for documents that belong to nobody."""
SETTING = "setting"
CURRENT = "current"
"""The home's setting that names who is playing."""


def read_roster(tables: Tables) -> Roster:
    return Roster(
        tuple(map(read_profile, map(json.loads, tables.column("SELECT json FROM profiles ORDER BY rowid"))))
    )


def write_roster(tables: Tables, roster: Roster) -> None:
    tables.execute("DELETE FROM profiles")
    for profile in roster.everyone:
        tables.put("profiles", profile.id, json.dumps(asdict(profile)))


@blaming("a profile")
def read_profile(source: Json) -> Profile:
    return Profile(
        id=take_text(source, "id"),
        name=tidy_name(take(source, "name", str)) or "?",
        picture=take_look(source, "picture") or 0,
        colour=take_look(source, "colour") or 0,
        merged=tuple(take_list({"merged": []} | source, "merged", str)),
        deleted=take(source, "deleted", bool, False),
        help=take_help(source),
        is_placeholder=take(source, "is_placeholder", bool, False),
    )


def unused_placeholder(tables: Tables) -> Profile | None:
    used = """SELECT 1 FROM deals WHERE profile = ?1 UNION ALL SELECT 1 FROM bests WHERE profile = ?1
        UNION ALL SELECT 1 FROM documents WHERE profile = ?1 AND kind != ?2 LIMIT 1"""
    placeholders = (profile for profile in read_roster(tables).profiles if profile.is_placeholder)
    return next((each for each in placeholders if not tables.one(used, each.id, SETTING)), None)


def read_documents(tables: Tables, ids: tuple[str, ...], kind: str) -> dict[str, Any]:
    """Oldest first. Where merged profiles have the same key, that of the first id counts."""
    sql = "SELECT key, json FROM documents WHERE profile = ? AND kind = ? ORDER BY rowid"
    return {key: json.loads(text) for owner in reversed(ids) for key, text in tables.rows(sql, owner, kind)}


def write_document(tables: Tables, ids: tuple[str, ...], kind: str, key: str, document: object) -> None:
    """`None` deletes it."""
    for owner in ids if document is None else ids[1:]:
        tables.rows("DELETE FROM documents WHERE profile = ? AND kind = ? AND key = ?", owner, kind, key)
    if document is not None:
        sql = "INSERT INTO documents VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json"
        tables.rows(sql, ids[0], kind, key, json.dumps(document))
