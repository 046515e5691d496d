"""JSON as it comes back from editors and mail programs, read within limits."""

import json
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.disk import retry_if_locked
from bldr_desktop.storage.files.errors import Fault, SaveError

MAX_BYTES = 16_000_000
MAX_NESTING = 32
_PADDING = " \t\r\n\ufeff\x00\x1a"
_LINE_WIDTH = 100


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
    text = _decoded(data).rstrip(_PADDING).lstrip("\ufeff")
    if not text:
        raise SaveError(Fault.EMPTY)
    if "\xa0" in text:  # mail programs indent with no-break spaces
        text = re.sub(r"(?m)^[ \t\xa0]+", "", text)
    if not text.lstrip().startswith("{"):
        if '"version"' in text and "{" in text:
            raise SaveError(Fault.GARBLED, "there is other text before the first {")
        raise SaveError(Fault.FOREIGN)
    try:
        document: Json = (_THOROUGH if thorough else _QUICK).decode(text)
    except json.JSONDecodeError as error:
        if _ends_early(error):
            raise SaveError(Fault.CUT) from None
        raise SaveError(Fault.GARBLED, f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise _too_deep() from None
    except SaveError:
        raise
    except ValueError:
        raise SaveError(Fault.OVER_LIMIT, "a number has too many digits") from None
    if thorough:
        _check_nesting(document)
    return document


def laid_out(value: Any, indent: str = "") -> str:
    """Readable JSON: an object too long for one line gets a line per key, a list one per object.

    `json.dumps(indent=...)` would put each card on its own line, with an encoder ten times slower.
    """
    flat = one_line(value)
    if len(flat) <= _LINE_WIDTH:
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{one_line(str(key))}: {laid_out(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list | tuple) and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + laid_out(item, inner) for item in value) + f"\n{indent}]"
    return flat


def to_bytes(text: str, end: str = "\n") -> bytes:
    # Half of a surrogate pair, left by a cut emoji, has no UTF-8 form but has a JSON escape.
    return (text + end).encode("utf-8", "backslashreplace")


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


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Notepad's "ANSI", or a file cut inside a character, which the parser will notice.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")


def _ends_early(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :]
    if error.msg.startswith("Unterminated string"):
        return True
    return error.msg != "Extra data" and re.fullmatch(r"[\w.+\\\ufffd-]*", rest) is not None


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


one_line = json.JSONEncoder(ensure_ascii=False).encode
_QUICK = json.JSONDecoder(parse_float=_number, parse_constant=_no_constant)
_THOROUGH = json.JSONDecoder(parse_float=_number, parse_constant=_no_constant, object_pairs_hook=_object)
