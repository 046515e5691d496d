"""Why a file could not be read or written."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Self

from bldr_desktop.rules.fields import OverLimitError

_LONGEST_DETAIL = 200


class Fault(Enum):
    """The value says it in English."""

    MISSING = "there is no such file"
    UNREADABLE = "the file cannot be read"
    EMPTY = "the file is empty"
    CUT = "the file is cut short"
    GARBLED = "the file is not valid JSON"
    ENCODING = "the file is not UTF-8 text; save it again with that encoding"
    FOREIGN = "the file is not a BLDR Desktop save"
    CONTRADICTORY = "the file is damaged"
    OVER_LIMIT = "the file is over a limit"
    NEWER = "the file is from a newer version of BLDR Desktop"
    FOREIGN_BACKUP = "the file is not a BLDR Desktop backup"
    BROKEN_BACKUP = "the backup is damaged"
    LARGE_BACKUP = "the backup is too large"
    UNSAFE_BACKUP = "the backup holds a path that leads outside the home folder"
    IN_USE = "another program is using the file"
    DISK_FULL = "the disk is full"
    READ_ONLY = "the folder is read-only"
    UNWRITABLE = "the file cannot be written"

    @property
    def is_damage(self) -> bool:
        """Whether the fault lies in the file's content, so that trying again cannot help."""
        return self in (
            Fault.EMPTY,
            Fault.CUT,
            Fault.GARBLED,
            Fault.ENCODING,
            Fault.FOREIGN,
            Fault.CONTRADICTORY,
            Fault.OVER_LIMIT,
        )


class SaveError(ValueError):
    """`reason` is for programs and translations; `str()` is one short English line."""

    def __init__(self, reason: Fault, detail: str = "") -> None:
        # The detail may quote the file, which can hold anything.
        detail = "".join(c if c.isprintable() else " " for c in detail[: _LONGEST_DETAIL + 1])
        if len(detail) > _LONGEST_DETAIL:
            detail = detail[:_LONGEST_DETAIL] + "..."
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.reason.value}: {self.detail}" if self.detail else self.reason.value

    @classmethod
    def from_reading(cls, error: OSError) -> Self:
        if isinstance(error, FileNotFoundError):
            return cls(Fault.MISSING)
        return cls(Fault.UNREADABLE, error.strerror or str(error))

    @classmethod
    def from_decoding(cls, error: UnicodeDecodeError) -> Self:
        line = error.object.count(b"\n", 0, error.start) + 1
        return cls(Fault.ENCODING, f"line {line}")

    @classmethod
    def from_writing(cls, error: OSError) -> Self:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return cls(Fault.DISK_FULL)
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            return cls(Fault.READ_ONLY)
        return cls(Fault.UNWRITABLE, error.strerror or str(error))


@contextmanager
def blaming(part: str = "") -> Iterator[None]:
    """Turns a faulty field's `ValueError` into a `SaveError`, which names this part of the file."""
    try:
        yield
    except SaveError:
        raise
    except ValueError as error:
        fault = Fault.OVER_LIMIT if isinstance(error, OverLimitError) else Fault.CONTRADICTORY
        raise SaveError(fault, f"{part}: {error}" if part else str(error)) from error
