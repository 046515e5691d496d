"""A bot of this checkout against the `expert` of another, such as the last release, under the printed rules.

Run as `python -m benchmarks.against_checkout FOLDER [--bot NAME] [--games N] [--seed N]`. Each bot sees the
game through its own checkout's rules, and both copies of the game are given every move.
"""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from bldr_desktop import bots
from bldr_desktop.bots.arena import LAST_ROUND, share_text
from bldr_desktop.bots.bot import Bot
from bldr_desktop.rules import bldr
from bldr_desktop.rules.chance import mix


def load(folder: Path) -> tuple[ModuleType, Bot]:
    """The other checkout's rules and expert. This checkout's modules are put back afterwards."""

    def unload() -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in [*sys.modules] if name.startswith("bldr_desktop")}

    ours = unload()
    sys.path.insert(0, str(folder))
    try:
        rules = import_module("bldr_desktop.rules.bldr")
        if not Path(rules.__file__ or "").is_relative_to(folder):
            sys.exit(f"{folder} is not a checkout")
        return rules, import_module("bldr_desktop.bots.bldr.expert").ExpertBot()
    finally:
        sys.path.remove(str(folder))
        unload()
        sys.modules.update(ours)


def wins(bot: Bot, seat: int, their_rules: ModuleType, their_bot: Bot, deal: int) -> bool:
    ours, theirs = bldr.new_game(2, deal), their_rules.new_game(2, deal)
    while ours.winner is None and ours.turns_played < 2 * LAST_ROUND:
        if ours.to_move == seat:
            move = str(bot.choose(bldr.view(ours, seat)))
        else:
            move = str(their_bot.choose(their_rules.view(theirs, 1 - seat)))
        ours, _ = bldr.apply(ours, bldr.parse_move(move))
        theirs, _ = their_rules.apply(theirs, their_rules.parse_move(move))
    if ours.winner != theirs.winner:
        sys.exit(f"the checkouts disagree about deal {deal}")
    return ours.winner == seat


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--bot", default="sage")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=20_000)
    given = parser.parse_args()
    rules, expert = load(given.folder.resolve())
    won = 0
    for number in range(given.games):
        deal = mix("checkout", given.seed, number) >> 16
        won += wins(bots.create(given.bot, deal), number % 2, rules, expert, deal)
    print(f"{given.bot} won {won} of {given.games}: {share_text(won, given.games)}")


if __name__ == "__main__":
    main()
