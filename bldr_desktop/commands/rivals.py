"""`rivals`: lists a game's rivals, weakest first."""

import json
from argparse import ArgumentParser, Namespace

from bldr_desktop.commands.arguments import word
from bldr_desktop.registry import GAMES, MAIN_GAME
from bldr_desktop.rivals import ladder


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", type=word, choices=GAMES, default=MAIN_GAME)
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(arguments: Namespace) -> int:
    rivals = ladder(arguments.game)
    if arguments.json:
        print(json.dumps([{"id": rival.id, "name": rival.name, "rating": rival.rating} for rival in rivals]))
        return 0
    print(f"{'id':10}{'name':10}{'rating':>6}  plays")
    for rival in rivals:
        print(f"{rival.id:10}{rival.name:10}{rival.rating:6}  {rival.line}")
    return 0
