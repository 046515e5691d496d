"""The commands that need no display. None of them loads Qt."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from bldr_desktop.bots.arena import Series
from bldr_desktop.commands import arena, challenges, deck, home, inspect, rivals
from bldr_desktop.commands.arguments import positive
from bldr_desktop.commands.bldr import perks, season
from bldr_desktop.commands.table_arguments import add_table, read_options, read_table

_ARENA_SEATS = "expert,greedy"
_SELF_CONTAINED = {
    "challenges": (challenges.add_arguments, challenges.run),
    "deck": (deck.add_arguments, deck.run),
    "perks": (perks.add_arguments, perks.run),
    "rivals": (rivals.add_arguments, rivals.run),
    "season": (season.add_arguments, season.run),
}


def run(command: str, parser: ArgumentParser, arguments: list[str], complain: Callable[[str], None]) -> int:
    if command == "arena":
        return _arena(parser, arguments)
    if command == "inspect":
        return _inspect(parser, arguments)
    if command not in _SELF_CONTAINED:
        return home.run(command, parser, arguments, complain)
    add_arguments, run_command = _SELF_CONTAINED[command]
    add_arguments(parser)
    return run_command(parser.parse_args(arguments))


def _arena(parser: ArgumentParser, arguments: list[str]) -> int:
    add_table(parser, _ARENA_SEATS)
    parser.add_argument("--games", type=positive, default=100, help="how many (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="fixes every game (default: %(default)s)")
    parser.add_argument("--jobs", type=positive, help="processes to play in (default: one a core)")
    parser.add_argument("--save-dir", type=Path, metavar="DIR", help="keep each game as a save here")
    parser.add_argument("--json", action="store_true", help="report as JSON")
    given = parser.parse_args(arguments)
    game, seats = read_table(given, _ARENA_SEATS, ())
    series = Series.between(game, seats, given.seed, **read_options(given, game, len(seats), given.seed))
    return arena.run(series, given.games, given.jobs, given.save_dir, given.json)


def _inspect(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("save", type=Path, metavar="SAVE")
    parser.add_argument("--json", action="store_true", help="report as JSON")
    given = parser.parse_args(arguments)
    return inspect.run(given.save, given.json)
