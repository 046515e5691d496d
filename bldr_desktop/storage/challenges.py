"""Challenge files: those that ship, and a player's own."""

from datetime import date
from functools import cache
from pathlib import Path

from bldr_desktop.career.challenge import Challenge, read_challenge
from bldr_desktop.career.daily import deal_of
from bldr_desktop.rules.fields import check_keys, listed, typed_keys
from bldr_desktop.rules.game import Json
from bldr_desktop.shipped import shipped_path
from bldr_desktop.storage.files import json_text
from bldr_desktop.storage.files.errors import Fault, SaveError

MAX_BYTES = 100_000
"""For a player's file, which every save of the challenge may repeat."""


@cache
def shipped_challenges(kind: str | None = None) -> tuple[Challenge, ...]:
    """In the order of their files' names, and within a file as they are written."""
    paths = sorted(shipped_path("resources", "challenges").rglob("*.json"), key=Path.as_posix)
    entries = (
        entry for path in paths for entry in _entries(json_text.parse(path.read_bytes(), thorough=False))
    )
    return tuple(read_challenge(entry) for entry in entries if kind in (None, entry["kind"]))


def shipped_challenge(challenge_id: str) -> Challenge | None:
    return next((each for each in shipped_challenges() if each.id == challenge_id), None)


@cache
def daily_week(game: str) -> tuple[Challenge, ...]:
    """What the game's daily deal is made from on each weekday, Monday first."""
    entries = _entries(json_text.read(shipped_path("resources", "city", "daily.json")))
    return tuple(read_challenge(entry) for entry in entries if entry["game"] == game)


def daily_deal(game: str, day: date) -> Challenge:
    """A day has its date's first seed, unless the shipped list names a later one. That list never changes."""
    numbers = _seed_numbers().get(game, {}).get(f"{day:%Y-%m}")
    return deal_of(daily_week(game), day, numbers[day.day - 1] if numbers else 0)


def read_challenge_file(path: Path) -> Challenge:
    """A file with one challenge. Raises `ValueError` with the cause."""
    start, _ = json_text.read_ends(path, MAX_BYTES + 1, 0)
    if len(start) > MAX_BYTES:
        raise SaveError(Fault.OVER_LIMIT, f"a challenge is at most {MAX_BYTES // 1000} kB")
    try:
        entries = _entries(json_text.parse(start))
    except SaveError as error:
        if error.reason is Fault.FOREIGN:
            raise ValueError("the file is not a challenge, which is one JSON object") from None
        raise
    if len(entries) != 1:
        raise ValueError(f"the file holds {len(entries)} challenges, not one")
    return read_challenge(entries[0])


@cache
def _seed_numbers() -> Json:
    return json_text.read(shipped_path("resources", "city", "daily-deals.json"))


def _entries(document: Json) -> list[Json]:
    document = typed_keys(document)
    if "challenges" not in document:
        return [document]
    check_keys(document, "a list of challenges", ("challenges",))
    return list(listed(document["challenges"], "challenges"))
