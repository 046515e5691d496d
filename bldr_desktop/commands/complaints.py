"""Says what went wrong, in one line of the terminal."""

import sys
from contextlib import suppress

PROGRAM = "bldr-desktop"


def complain(cause: str) -> None:
    line = "".join(c if c.isprintable() else " " for c in cause)
    with suppress(OSError):
        print(f"{PROGRAM}: {line}", file=sys.stderr, flush=True)
