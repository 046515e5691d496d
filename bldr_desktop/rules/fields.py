"""Checks on JSON that came from outside. Each fault is a `ValueError` that names it."""

from collections.abc import Mapping, Sequence
from typing import Any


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
    if not isinstance(value, int) or isinstance(value, bool):
        raise ValueError(f"{what} must be a whole number, not {value!r:.40}")
    if allowed is not None and value not in allowed:
        raise ValueError(f"{what} must be from {allowed.start} to {allowed.stop - 1}, not {value!r:.40}")
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{what} must be true or false, not {value!r:.40}")
    return value


def listed(value: object, what: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise ValueError(f"{what} must be a list")
    return value
