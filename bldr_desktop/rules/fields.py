"""Checks on JSON that came from outside. Each fault is a `ValueError` that names it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import chain, count
from typing import Any, TypeVar

from bldr_desktop.rules.game import Json

T = TypeVar("T")

MAX_TEXT_LENGTH = 200
MAX_TITLE_LENGTH = 40
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}
_YEARS = range(1971, 3000)  # what every system can turn into local time


class OverLimitError(ValueError):
    pass


def checked(value: object, what: str, kind: type[T]) -> T:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is int):
        raise ValueError(f"{what} must be {_KINDS[kind]}, not {value!r:.40}")
    return value


def check_keys(data: object, what: str, required: Sequence[str] = (), optional: Sequence[str] = ()) -> None:
    if not isinstance(data, Mapping):
        raise ValueError(f"{what} must be an object")
    for key in required:
        if key not in data:
            raise ValueError(f"{key!r} is missing from {what}")
    for key in data:
        if key not in required and key not in optional:
            raise ValueError(f"{key!r:.40} does not belong in {what}")


def whole_number(value: object, what: str, allowed: range | None = None) -> int:
    number = checked(value, what, int)
    if allowed is not None and number not in allowed:
        raise ValueError(f"{what} must be from {allowed.start} to {allowed.stop - 1}, not {value!r:.40}")
    return number


def flag(value: object, what: str) -> bool:
    return checked(value, what, bool)


def listed(value: object, what: str) -> Sequence[Any]:
    return value if isinstance(value, tuple) else checked(value, what, list)


def take(source: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """The field's value. It may be absent or null only if there is a default."""
    value = default if source.get(key) is None else source[key]
    if value is None:
        raise ValueError(f'"{key}" is missing')
    return checked(value, f'"{key}"', kind)


def take_text(source: Json, key: str, default: str | None = None) -> str:
    text = take(source, key, str, default)
    if len(text) > MAX_TEXT_LENGTH:
        raise OverLimitError(f'"{key}" is longer than {MAX_TEXT_LENGTH} characters')
    return text.encode("utf-8", "replace").decode()  # a cut emoji leaves half of a surrogate pair


def take_list(source: Json, key: str, kind: type[T]) -> list[T]:
    items: list[Any] = take(source, key, list)
    if not set(map(type, items)) <= {kind}:
        raise ValueError(f'each item of "{key}" must be {_KINDS[kind]}')
    return items


def take_time(source: Json, key: str) -> datetime:
    text = take(source, key, str).strip().upper()
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        time = datetime.min
    if time.year not in _YEARS:
        raise ValueError(f'"{key}" must be a time such as 2026-03-01T18:30:00Z')
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def clean_name(name: str) -> str:
    """A name that a player chose: on one line, and without control characters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]", " ", name).split())


def tidy_title(text: str) -> str:
    """The name of a card, a deck or a set of rules."""
    return clean_name(text)[:MAX_TITLE_LENGTH].rstrip()


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """The title, with 2, 3 and so on after it if it is taken. Letter case does not count."""
    title, folded = tidy_title(wanted), {name.casefold() for name in taken}
    numbered = (tidy_title(f"{title[: MAX_TITLE_LENGTH - len(f' {n}')]} {n}") for n in count(2))
    return next(name for name in chain([title], numbered) if name.casefold() not in folded)


def typed_keys(data: Json) -> Json:
    """The object with its keys as the program spells them: `Hand limit` reads as `hand_limit`."""
    entries: Json = {}
    for written, value in data.items():
        key = "_".join(written.lower().replace("-", " ").split())
        if entries.setdefault(key, value) != value:
            raise ValueError(f'"{key}" is given twice, with different values')
    return entries
