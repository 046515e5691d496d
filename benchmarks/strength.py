"""Strength of the bots: the first-named bot's share of wins, with Wilson's 95% interval.

Run as `python benchmarks/strength.py [--games N] [--seed N] [--only TEXT]`. Seats are rotated and
every game has its own deal. The default seed is kept for reporting: tune on any other.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from attrs import evolve

from bldr_desktop import bots
from bldr_desktop.bots import arena
from bldr_desktop.bots.bldr.baselines import GreedyBot
from bldr_desktop.bots.bldr.hand_values import moves_of, winning_moves
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rules.bldr.house_rules import (
    COPIES,
    DRAWS,
    HAND_LIMITS,
    PRICES,
    HouseRules,
    UnwinnableError,
)
from bldr_desktop.rules.bldr.moves import Buy, End, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.bldr.house_rules import presets

UNDER_PRINTED_RULES = (
    *(
        "expert greedy",
        "expert greedy greedy greedy",
        "expert normal normal normal",
        "normal easy",
        "easy random",
    ),
    *("expert ambusher ambusher ambusher", "expert nutmeg nutmeg nutmeg"),
)


class Ambusher:
    """A style that the expert finds hard. It builds nothing until its hand overflows or it can win at once,
    robs only full hands, and keeps its wrecking balls for a seat with three pieces."""

    def choose(self, view: View) -> Move:
        if view.phase is Phase.PLAY:
            if win := winning_moves(view):
                return win[0]
            allowed = tuple(move for move in view.legal_moves if self._allows(view, move))
            view = evolve(view, legal_moves=allowed)
        return GreedyBot().choose(view)

    def _allows(self, view: View, move: Move) -> bool:
        match move:
            case Buy():
                return len(view.own.action) > view.setup.hand_limit
            case Exchange(cards):
                return len(cards) > 3 or len(view.own.built) > 1 or not moves_of(view, End)
            case Rob(target):
                return view.seats[target].action_count >= 4
            case Wreck(target):
                return len(view.seats[target].built) == 3
        return True


def random_rules(seed: int) -> Json:
    """Every number drawn evenly from all that house rules allow, again if nobody could win."""
    numbers = (mix("rules", seed, number) for number in count())

    def pick(allowed: range) -> int:
        return allowed[next(numbers) % len(allowed)]

    while True:
        prices, copies = tuple(pick(PRICES) for _ in range(4)), tuple(pick(COPIES) for _ in range(9))
        rules = HouseRules(pick(DRAWS), pick(HAND_LIMITS), prices, copies)
        try:
            rules.check_winnable(exact_payment=False)
        except UnwinnableError:
            continue
        return rules.options()


def matches() -> Iterator[tuple[str, str, Callable[[int], Json]]]:
    """The entrants, the name of the rules, and the options for a game's seed."""
    for preset in presets():
        yield "expert normal", preset.id, partial(lambda options, _: options, preset.options())
    yield "expert normal", "drawn at random", random_rules
    for entrants in UNDER_PRINTED_RULES:
        yield entrants, "printed", lambda _: {}


def play(entrants: list[str], options: Callable[[int], Json], games: int, seed: int) -> tuple[int, int]:
    """The first entrant's wins, and the games that nobody won."""
    wins = unfinished = 0
    for number in range(games):
        deal, first = mix("strength", seed, number) >> 16, number % len(entrants)
        names = entrants[-first:] + entrants[:-first]
        seated = [
            Ambusher() if name == "ambusher" else bots.create(name, mix(deal, seat), "bldr")
            for seat, name in enumerate(names)
        ]
        winners = arena.play_out(
            Match.new("bldr", [Player("")] * len(names), options(deal), deal), seated
        ).winners
        wins += winners == (first,)
        unfinished += not winners
    return wins, unfinished


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=20_000)
    parser.add_argument("--only", default="", help="play only the matches with this in their title")
    given = parser.parse_args()
    for entrants, rules, options in matches():
        if given.only in (title := f"{entrants}, {rules}"):
            wins, unfinished = play(entrants.split(), options, given.games, given.seed)
            print(f"{title}: {arena.share_text(wins, given.games)}, {unfinished} unfinished", flush=True)


if __name__ == "__main__":
    main()
