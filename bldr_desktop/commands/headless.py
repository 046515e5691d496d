"""The commands that need no display. None of them loads Qt."""

from argparse import ArgumentParser

from bldr_desktop.commands import arena, challenges, deck, home, inspect, rivals
from bldr_desktop.commands.bldr import perks, season

_COMMANDS = {
    "arena": (arena.add_arguments, arena.run),
    "backup": (home.add_backup_arguments, home.back_up),
    "challenges": (challenges.add_arguments, challenges.run),
    "deck": (deck.add_arguments, deck.run),
    "import": (home.add_import_arguments, home.import_saves),
    "inspect": (inspect.add_arguments, inspect.run),
    "perks": (perks.add_arguments, perks.run),
    "players": (home.add_players_arguments, home.list_players),
    "restore": (home.add_backup_arguments, home.restore),
    "rivals": (rivals.add_arguments, rivals.run),
    "season": (season.add_arguments, season.run),
}


def run(command: str, parser: ArgumentParser, arguments: list[str]) -> int:
    add_arguments, run_command = _COMMANDS[command]
    add_arguments(parser)
    return run_command(parser.parse_args(arguments))
