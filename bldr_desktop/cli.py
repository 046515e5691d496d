"""Reads the command line, then opens the window or runs a command. See docs/command-line.md."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from bldr_desktop import __version__

PROGRAM = "bldr-desktop"
HUMAN = "human"
FAILED, MISUSED, INTERRUPTED = 1, 2, 130
_COMMANDS = {
    "play": "open straight onto a new table",
    "arena": "play bots against each other, with no display",
    "inspect": "check a save and say where it stands",
    "self-test": "check that this installation works",
}


class UsageError(ValueError):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    # A frozen app's workers start here too. Anywhere else the call does nothing, and the import is slow.
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    _mend_streams()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would otherwise complain as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except (ValueError, OSError, ImportError) as error:
        complain(str(error))
        return MISUSED if isinstance(error, UsageError) else FAILED
    except Exception as error:
        complain(f"unexpected {type(error).__name__}: {error}")
        return FAILED
    return status


def complain(cause: str) -> None:
    line = "".join(c if c.isprintable() else " " for c in cause)
    with suppress(OSError):
        print(f"{PROGRAM}: {line}", file=sys.stderr, flush=True)


def _mend_streams() -> None:
    """A windowed program has no streams, and an old console cannot show every name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in _COMMANDS:
        return _open_window(arguments)
    command, rest = arguments[0], arguments[1:]
    parser = _Parser(prog=f"{PROGRAM} {command}", description=_COMMANDS[command], allow_abbrev=False)
    return {"play": _play, "arena": _arena, "inspect": _inspect, "self-test": _self_test}[command](
        parser, rest
    )


def _open_window(arguments: list[str]) -> int:
    listing = "\n".join(f"  {command:<12}{purpose}" for command, purpose in _COMMANDS.items())
    parser = _Parser(
        prog=PROGRAM,
        usage=f"{PROGRAM} [SAVE]\n       {PROGRAM} COMMAND [--help] ...",
        description="Two family building games: BLDR and Block Rush.",
        epilog=f"commands:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("save", nargs="?", type=Path, metavar="SAVE", help="a saved game to open")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    given, extra = parser.parse_known_args(arguments)
    if given.save is not None and not given.save.exists():
        raise UsageError(f"{given.save}: there is no such file or command ({', '.join(_COMMANDS)})")
    if extra:
        raise UsageError(f"unrecognized arguments: {' '.join(extra)}")
    gc.disable()  # the window collects for itself
    from bldr_desktop import app

    return app.run(complain, save=given.save and given.save.absolute())


def _play(parser: _Parser, arguments: list[str]) -> int:
    _add_table(parser, "human,normal")
    parser.add_argument("--seed", type=int, help="fixes the deal (default: by chance)")
    given = parser.parse_args(arguments)
    _check_seats(given.game, given.seats, (HUMAN,))
    gc.disable()  # the window collects for itself
    from bldr_desktop import app

    levels = tuple(None if seat == HUMAN else seat for seat in given.seats)
    return app.run(complain, table=app.NewTable(given.game, levels, given.seed))


def _arena(parser: _Parser, arguments: list[str]) -> int:
    _add_table(parser, "expert,greedy")
    parser.add_argument("--games", type=_positive, default=100, help="how many (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="fixes every game (default: %(default)s)")
    parser.add_argument("--jobs", type=_positive, help="processes to play in (default: one a core)")
    parser.add_argument("--save-dir", type=Path, metavar="DIR", help="keep each game as a save here")
    parser.add_argument("--json", action="store_true", help="report as JSON")
    given = parser.parse_args(arguments)
    _check_seats(given.game, given.seats, ())
    from bldr_desktop.bots.arena import MAX_JOBS
    from bldr_desktop.commands import arena

    jobs = given.jobs or min(os.cpu_count() or 1, MAX_JOBS)
    return arena.run(given.game, given.seats, given.games, given.seed, jobs, given.save_dir, given.json)


def _inspect(parser: _Parser, arguments: list[str]) -> int:
    parser.add_argument("save", type=Path, metavar="SAVE")
    parser.add_argument("--json", action="store_true", help="report as JSON")
    given = parser.parse_args(arguments)
    from bldr_desktop.commands import inspect

    return inspect.run(given.save, given.json)


def _self_test(parser: _Parser, arguments: list[str]) -> int:
    parser.parse_args(arguments)
    from bldr_desktop.commands import self_test

    return self_test.run(complain)


def _add_table(parser: _Parser, seats: str) -> None:
    from bldr_desktop.registry import GAMES, MAIN_GAME

    parser.add_argument("--game", type=_word, choices=GAMES, default=MAIN_GAME)
    parser.add_argument("--seats", type=_words, default=seats, help="who plays (default: %(default)s)")


def _check_seats(game: str, seats: list[str], besides_bots: tuple[str, ...]) -> None:
    from bldr_desktop import bots
    from bldr_desktop.registry import rules_of

    known = besides_bots + bots.names(game)
    for seat in seats:
        if seat not in known:
            raise UsageError(f"--seats: unknown player {seat!r}; choose from {', '.join(known)}")
    counts = rules_of(game).seat_counts
    if len(seats) not in counts:
        raise UsageError(f"--seats: {game} takes {counts[0]} to {counts[-1]} seats, not {len(seats)}")


def _word(text: str) -> str:
    return text.strip().lower()


def _words(text: str) -> list[str]:
    return [_word(word) for word in text.split(",")]


def _positive(text: str) -> int:
    with suppress(ValueError):
        if int(text) > 0:
            return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
