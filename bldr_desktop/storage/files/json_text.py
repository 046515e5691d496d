"""JSON files: read within limits, and written as ASCII so that any editor saves them unchanged."""

import json
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from bldr_desktop.rules.fields import take, whole_number
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.disk import retry_if_locked, write_whole
from bldr_desktop.storage.files.errors import Fault, SaveError

MAX_BYTES = 16_000_000
MAX_NESTING = 32
_LINE_WIDTH = 100


def read(path: Path, *, thorough: bool = True) -> Json:
    return parse(read_bytes(path), thorough=thorough)


def write(path: Path, document: Json) -> None:
    """Replaces the file whole or not at all."""
    write_whole(path, (laid_out(document) + "\n").encode())


def read_bytes(path: Path) -> bytes:
    with _opened(path) as file:
        return file.read()


def read_ends(path: Path, first: int, last: int) -> tuple[bytes, bytes]:
    """The first and the last so many bytes."""
    with _opened(path) as file:
        start = file.read(first)
        file.seek(-min(last, len(start)), os.SEEK_END)
        return start, file.read()


def parse(data: bytes, *, thorough: bool = True) -> Json:
    """The object that the bytes hold. Only a thorough reading minds repeated keys and nesting."""
    if not data.strip(b" \t\r\n\0"):
        raise SaveError(Fault.EMPTY)
    pairs = _object if thorough else None
    try:
        document = json.loads(data, parse_float=_number, parse_constant=_no_constant, object_pairs_hook=pairs)
    except UnicodeDecodeError as error:
        raise SaveError.from_decoding(error) from None
    except json.JSONDecodeError as error:
        if error.pos == 0:
            raise SaveError(Fault.FOREIGN, "it does not begin with {") from None
        if _ends_early(error):
            raise SaveError(Fault.CUT) from None
        raise SaveError(Fault.GARBLED, f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise _too_deep() from None
    except SaveError:
        raise
    except ValueError:
        raise SaveError(Fault.OVER_LIMIT, "a number has too many digits") from None
    if not isinstance(document, dict):
        raise SaveError(Fault.FOREIGN)
    if thorough:
        _check_nesting(document)
    return document


def laid_out(value: Any, indent: str = "") -> str:
    """Readable JSON: an object too long for one line gets a line per key, a list one per object.

    `json.dumps(indent=...)` would put each card on its own line, with an encoder ten times slower.
    """
    flat = json.dumps(value)
    if len(flat) <= _LINE_WIDTH:
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{json.dumps(str(key))}: {laid_out(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list | tuple) and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + laid_out(item, inner) for item in value) + f"\n{indent}]"
    return flat


def take_version(source: Json, key: str, newest: int) -> int:
    version = whole_number(take(source, key, int), f'"{key}"', range(1, 2**31))
    if version > newest:
        raise SaveError(Fault.NEWER, f'its "{key}" is {version}, and this one reads up to {newest}')
    return version


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # reading a pipe would never end
            raise SaveError(Fault.UNREADABLE, "it is a folder or a device")
        if status.st_size > MAX_BYTES:
            raise SaveError(Fault.OVER_LIMIT, f"it is larger than {MAX_BYTES // 1_000_000} MB")
        with retry_if_locked(lambda: path.open("rb", buffering=0)) as file:
            yield file
    except OSError as error:
        raise SaveError.from_reading(error) from error


def _ends_early(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :]
    if error.msg.startswith("Unterminated string"):
        return True
    return error.msg != "Extra data" and re.fullmatch(r"[\w.+\\-]*", rest) is not None


def _number(text: str) -> int | float:
    """Some editors write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _no_constant(name: str) -> None:
    raise SaveError(Fault.GARBLED, f"{name} is not a number")


def _object(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise SaveError(Fault.CONTRADICTORY, f'"{key}" is given twice, with different values')
    return found


def _check_nesting(document: Json) -> None:
    level: list[Any] = [document]
    for _ in range(MAX_NESTING):
        level = [
            item
            for holder in level
            for item in (holder.values() if isinstance(holder, dict) else holder)
            if type(item) in (dict, list)
        ]
        if not level:
            return
    raise _too_deep()


def _too_deep() -> SaveError:
    return SaveError(Fault.OVER_LIMIT, f"it is nested more than {MAX_NESTING} deep")
