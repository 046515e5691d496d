"""Reads the command line, then opens the window or runs a command. See docs/dev/interface.md."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from bldr_desktop import __version__
from bldr_desktop.commands.arguments import UsageError
from bldr_desktop.commands.complaints import PROGRAM, complain
from bldr_desktop.commands.table_arguments import add_table, blaming, read_options, read_table
from bldr_desktop.environment import prepare_for_numpy
from bldr_desktop.registry import GAMES, MAIN_GAME, rules_of

if TYPE_CHECKING:
    from bldr_desktop.app import Opening

HUMAN = "human"
FAILED, MISUSED, INTERRUPTED = 1, 2, 130
_PLAY_SEATS = "human,normal"
_OPEN_HANDS_SEATS = "human,human"
_COMMANDS = {
    "play": "open straight onto a new table",
    "arena": "play bots against each other, with no display",
    "rivals": "list a game's rivals, weakest first",
    "season": "let a bot play seasons, with no display",
    "perks": "list the perks of BLDR's seasons",
    "challenges": "list the jobs and puzzles",
    "deck": "print fresh Block Rush cards",
    "players": "list the players, with their ratings and stars",
    "import": "add saved games to the library",
    "backup": "write all games and players to one zip file",
    "restore": "add what a backup holds and this computer lacks",
    "inspect": "check a save and say where it stands",
    "self-test": "check that this installation works",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    # A frozen app's workers start here too. Anywhere else the call does nothing, and the import is slow.
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    prepare_for_numpy()
    _mend_streams()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    fail = complain if arguments and arguments[0] in _COMMANDS else _fail_to_start
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would otherwise complain as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except (ValueError, OSError, ImportError) as error:
        fail(str(error))
        return MISUSED if isinstance(error, UsageError) else FAILED
    except Exception as error:
        fail(f"unexpected {type(error).__name__}: {error}")
        return FAILED
    return status


def _fail_to_start(cause: str, qt_works: bool = True) -> None:
    from bldr_desktop.commands import start_failure

    complain(cause)
    start_failure.report(cause, qt_works)


def _mend_streams() -> None:
    """A windowed program has no streams, and an old console cannot show every name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in _COMMANDS.keys() - {"play"}:
        return _open_window(arguments)
    command, rest = arguments[0], arguments[1:]
    parser = _parser_for(command)
    if command == "self-test":
        parser.parse_args(rest)
        from bldr_desktop.commands import self_test

        return self_test.run(complain)
    from bldr_desktop.commands import headless

    return headless.run(command, parser, rest)


def _parser_for(command: str) -> _Parser:
    return _Parser(prog=f"{PROGRAM} {command}", description=_COMMANDS[command], allow_abbrev=False)


def _open_window(arguments: list[str]) -> int:
    gc.disable()  # the window collects for itself
    opening = _opening(arguments)
    from bldr_desktop import app

    fail = complain if arguments[:1] == ["play"] else partial(_fail_to_start, qt_works=False)
    return app.run(fail, opening, arguments, _opening)


def _opening(arguments: list[str]) -> "Opening":
    """What the window is to open onto. A window that is already open reads a second launch with this too."""
    if arguments[:1] == ["play"]:
        return _play(_parser_for("play"), arguments[1:])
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
    save: Path | None = given.save
    return save and save.absolute()


def _play(parser: _Parser, arguments: list[str]) -> "Opening":
    add_table(parser, _PLAY_SEATS)
    parser.add_argument("--seed", type=int, help="fixes the deal (default: by chance)")
    parser.add_argument(
        "--challenge", metavar="ID_OR_FILE", help="a job, a puzzle, a file, daily or daily-2027-01-31"
    )
    parser.add_argument(
        "--open-hands",
        action="store_true",
        default=None,
        help=f"for BLDR: every person's hand lies face up (default seats: {_OPEN_HANDS_SEATS})",
    )
    parser.add_argument("--season", action="store_true", help="a new season of BLDR, which --seed fixes")
    parser.add_argument("--tier", type=int, help="with --season: 1 to 5 (default: the highest open to you)")
    given = parser.parse_args(arguments)
    if given.season:
        return _play_season(given)
    if given.tier is not None:
        raise UsageError("--tier goes only with --season")
    if given.challenge is not None:
        return _play_challenge(given)
    game, seats = read_table(given, _OPEN_HANDS_SEATS if given.open_hands else _PLAY_SEATS, (HUMAN,))
    if given.open_hands and not rules_of(game).has_secrets:
        raise UsageError(f"--open-hands does not go with {game}, in which nobody holds a hand")
    from bldr_desktop.model.play.seating import NewTable, new_seed

    seed = new_seed() if given.seed is None else given.seed
    options = read_options(given, game, len(seats), seed)
    levels = tuple(None if seat == HUMAN else seat for seat in seats)
    return NewTable(game, levels, seed, options, bool(given.open_hands))


def _refuse_table(given: argparse.Namespace, flag: str, *others: str) -> None:
    for name in ("seats", "open_hands", *others, *(entry.rules_flag.name for entry in GAMES.values())):
        if getattr(given, name) is not None:
            raise UsageError(
                f"--{name.replace('_', '-')} does not go with {flag}, which sets the table itself"
            )


def _play_season(given: argparse.Namespace) -> "Opening":
    _refuse_table(given, "--season", "challenge")
    if given.game not in (None, MAIN_GAME):
        raise UsageError(f"--season does not go with {given.game}, which has no seasons")
    from bldr_desktop.model.career.season_orders import checked_order

    with blaming("--season"):
        return checked_order(given.seed, given.tier)


def _play_challenge(given: argparse.Namespace) -> "Opening":
    _refuse_table(given, "--challenge", "seed")
    from bldr_desktop.model.career.challenge_start import find_challenge

    with blaming("--challenge"):
        return find_challenge(given.challenge, given.game)
