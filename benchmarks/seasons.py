"""The balance of a season: who wins it, how often a turn holds a choice, and what each perk is worth.

Run as `python -m benchmarks.seasons [seasons] [perks]`. The default seed was not used for tuning. Every row
plays the same seasons, so rows differ by their player and tier alone. Intervals hold 95%.
"""

import argparse
import time
from collections import Counter
from functools import partial
from itertools import groupby
from math import tanh
from pathlib import Path
from statistics import fmean

from bldr_desktop.bots.arena import share_text
from bldr_desktop.bots.bldr.baselines import GreedyBot
from bldr_desktop.bots.bldr.season_player import SeasonPlayer
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.season.state import Season
from bldr_desktop.match.match import Match
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.moves import End, Wreck
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.season_plan import shipped_plan
from training import perk_worth
from training.long_runs import logged

ROWS = (
    *("expert best 1", "expert random 1", "greedy random 1"),
    *("expert best 5", "expert best 3", "expert best 2", "expert best 4"),
)
FIRST_STAGE_COUNTED = 4
_Z_95 = 1.96


def play(row: str, seed: int, number: int) -> Json:
    bot, picks, tier, *kit = row.split()
    player, turns, watching = (
        SeasonPlayer(shipped_plan(), bot, picks, int(tier), seed, *kit),
        Counter[str](),
        [],
    )

    def watch(season: Season, match: Match) -> None:
        began = time.process_time()
        if season.wins + 1 >= FIRST_STAGE_COUNTED:
            turns.update(_count_turns(match))
        watching.append(time.process_time() - began)

    began = time.process_time()
    season = player.play(number, watch)
    return {
        "won": season.is_won,
        "games": [game.won for game in season.played],
        "perks": [held.id for held in season.perks if held.id not in player.plan.kit(season.kit).perks],
        "turns": turns,
        "seconds": time.process_time() - began - sum(watching),
    }


def _count_turns(match: Match) -> Counter[str]:
    """Wrecking a piece of one's own is legal, but is not counted as something to choose."""
    counts = Counter[str](games=1)
    steps = (step for step in zip(match.states, match.moves, strict=False) if step[0].turn == SEAT)
    for _, turn in groupby(steps, key=lambda step: step[0].turns_played):
        own = [(bldr.view(state, SEAT), move) for state, move in turn if state.to_move == SEAT]
        counts["all"] += 1
        counts["choice"] += any(sum(map(_is_something, view.legal_moves)) >= 2 for view, _ in own)
        counts["differ"] += any(GreedyBot().choose(view) != move for view, move in own)
    return counts


def _is_something(move: object) -> bool:
    return not (isinstance(move, End) or (isinstance(move, Wreck) and move.target == SEAT))


def report_seasons(row: str, seasons: list[Json]) -> None:
    won, seconds = [season for season in seasons if season["won"]], [season["seconds"] for season in seasons]
    print(f"{row}: won {len(won)} of {len(seasons)}, {share_text(len(won), len(seasons))}")
    print(f"  processor seconds a season: {fmean(seconds):.1f}, at most {max(seconds):.1f}")
    if turns := sum((Counter(season["turns"]) for season in seasons), Counter[str]()):
        print(
            f"  from stage {FIRST_STAGE_COUNTED}: {turns['all'] / turns['games']:.1f} turns a game,"
            f" {turns['choice'] / turns['all']:.1%} with a choice,"
            f" {turns['differ'] / turns['all']:.1%} that greedy plays otherwise"
        )
    held = Counter(perk for season in won for perk in season["perks"]).most_common(4)
    print(
        "  most held at a win:",
        ", ".join(f"{perk} {share_text(n, len(won))}" for perk, n in held),
        flush=True,
    )


def report_perks(games: list[perk_worth.Game]) -> None:
    """A point is one of winning chance, added to an even game."""
    worth = perk_worth.fit(games)

    def points(value: float, error: float) -> str:
        middle, low, high = (50 * tanh((value + side * _Z_95 * error) / 2) for side in (0, -1, 1))
        return f"{middle:5.1f} ({low:.1f} to {high:.1f})"

    print(f"points of winning chance, from {len(games)} games")
    for name in sorted(PERKS, key=lambda name: -worth[name].value):
        held = sum(name in seat for game in games for seat in game.perks)
        coins = sum(game.coins.get(name, 0) for game in games) / max(held, 1)
        print(f"  {name:16}{points(*worth[name])}{f', and {coins:.1f} coins a game' if coins else ''}")
    print("what a pair adds to the worth of its two perks")
    for name in sorted(map(" ".join, perk_worth.PAIRS), key=lambda name: -worth[name].value):
        print(f"  {name:28}{points(*worth[name])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["seasons", "perks"], metavar="seasons|perks")
    parser.add_argument("--seasons", type=int, default=200, help="for each row")
    parser.add_argument("--rows", nargs="+", default=ROWS, metavar="'BOT PICKS TIER [KIT]'")
    parser.add_argument("--games", type=int, default=6000, help="for the worth of the perks")
    parser.add_argument("--seed", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--logs", type=Path, metavar="FOLDER", help="keeps results, so that a stopped run goes on"
    )
    given = parser.parse_args()

    def log(name: str) -> Path | None:
        return given.logs and given.logs / f"{name} {given.seed}.jsonl"

    for row in given.rows if "seasons" in given.parts else ():
        report_seasons(row, logged(partial(play, row, given.seed), given.seasons, given.jobs, log(row)))
    if "perks" in given.parts:
        games = logged(partial(perk_worth.play, given.seed), given.games, given.jobs, log("perks"))
        report_perks([perk_worth.Game(*game) for game in games])


if __name__ == "__main__":
    main()
