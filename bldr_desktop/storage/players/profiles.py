"""The file of profiles. If it is lost, the results bring them back."""

from collections.abc import Callable
from pathlib import Path

from attrs import asdict

from bldr_desktop.career.profiles import Profile, Roster, tidy_name
from bldr_desktop.rules.fields import take, take_list, take_text
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files import json_text
from bldr_desktop.storage.files.locks import changing
from bldr_desktop.storage.files.side_file import read_or_set_aside
from bldr_desktop.storage.players.table_fields import take_look

VERSION = 1


def read_roster(path: Path) -> Roster:
    """Empty if the file is missing, or damaged and now set aside. Raises `SaveError`."""
    document = read_or_set_aside(path, _roster)
    return _roster(document) if document else Roster()


def change_roster(path: Path, change: Callable[[Roster], Roster]) -> Roster:
    """Change what the file holds now, since another running copy may have changed it too."""
    with changing(path):
        roster = change(read_roster(path))
        json_text.write(path, {"version": VERSION, "profiles": [asdict(p) for p in roster.everyone]})
    return roster


def _roster(document: Json) -> Roster:
    json_text.take_version(document, "version", VERSION)
    return Roster(tuple(map(_profile, take_list(document, "profiles", dict))))


def _profile(source: Json) -> Profile:
    source = {"merged": [], "old_names": []} | source
    return Profile(
        id=take_text(source, "id"),
        name=tidy_name(take(source, "name", str)) or "?",
        picture=take_look(source, "picture") or 0,
        colour=take_look(source, "colour") or 0,
        merged=tuple(take_list(source, "merged", str)),
        old_names=tuple(take_list(source, "old_names", str)),
        has_old_bests=take(source, "has_old_bests", bool, False),
        options={
            game: own for game, own in take(source, "options", dict, {}).items() if isinstance(own, dict)
        },
        deleted=take(source, "deleted", bool, False),
    )
