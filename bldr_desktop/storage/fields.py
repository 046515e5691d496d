"""Takes typed values out of a JSON object, and names the field when one is wrong."""

from datetime import UTC, datetime
from typing import Any, TypeVar

from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import Fault, SaveError

T = TypeVar("T")

MAX_TEXT_LENGTH = 200
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}
_YEARS = range(1971, 3000)  # what every system can turn into local time


def contradiction(detail: str) -> SaveError:
    return SaveError(Fault.CONTRADICTORY, detail)


def take(source: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """The field's value. It may be absent or null only if there is a default."""
    value = source.get(key)
    if type(value) is kind:
        return value
    if value is not None:
        raise contradiction(f'"{key}" must be {_KINDS[kind]}')
    if default is None:
        raise contradiction(f'"{key}" is missing')
    return default


def take_text(source: Json, key: str, default: str | None = None) -> str:
    text = take(source, key, str, default)
    if len(text) > MAX_TEXT_LENGTH:
        raise SaveError(Fault.OVER_LIMIT, f'"{key}" is longer than {MAX_TEXT_LENGTH} characters')
    return text if text.isascii() else text.encode("utf-8", "replace").decode()


def take_count(source: Json, key: str) -> int:
    count = take(source, key, int)
    if not 0 <= count < 2**31:
        raise contradiction(f'"{key}" is out of range')
    return count


def take_list(source: Json, key: str, kind: type[T]) -> list[T]:
    items: list[Any] = take(source, key, list)
    if not set(map(type, items)) <= {kind}:
        raise contradiction(f'each item of "{key}" must be {_KINDS[kind]}')
    return items


def take_time(source: Json, key: str) -> datetime:
    try:
        time = datetime.fromisoformat(take(source, key, str).strip().upper())
    except SaveError:
        raise
    except ValueError:
        time = datetime.min
    if time.year not in _YEARS:
        raise contradiction(f'"{key}" must be a time such as 2026-03-01T18:30:00Z')
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def take_version(source: Json, key: str, newest: int) -> int:
    version = take(source, key, int)
    if version > newest:
        raise SaveError(Fault.NEWER, f'its "{key}" is {version}, and this one reads up to {newest}')
    if version < 1:
        raise contradiction(f'"{key}" must be 1 or more')
    return version
