"""Reads the kinds of argument that several commands take."""

from argparse import ArgumentTypeError
from contextlib import suppress


def word(text: str) -> str:
    return text.strip().lower()


def positive(text: str) -> int:
    with suppress(ValueError):
        if int(text) > 0:
            return int(text)
    raise ArgumentTypeError(f"{text!r} is not a whole number above 0")


class UsageError(ValueError):
    pass
