"""`challenges`: lists the jobs and puzzles that ship."""

import json
from argparse import ArgumentParser, Namespace

from bldr_desktop.career.challenge import PUZZLE, Challenge
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.challenges import shipped_challenges


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(arguments: Namespace) -> int:
    challenges = shipped_challenges()
    if arguments.json:
        print(json.dumps([_described(challenge) for challenge in challenges]))
        return 0
    width = max(len(challenge.id) for challenge in challenges)
    print(f"{'id':{width}}  {'game':10}  {'kind':6}  goals")
    for each in challenges:
        print(f"{each.id:{width}}  {each.game:10}  {each.kind:6}  {', '.join(map(str, each.goals))}")
    return 0


def _described(challenge: Challenge) -> Json:
    described: Json = {"id": challenge.id, "game": challenge.game, "kind": challenge.kind}
    if challenge.kind == PUZZLE:
        described |= {"position": challenge.position, "solution": list(challenge.solution)}
    return described
