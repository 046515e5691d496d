"""Strength of the bots: the first-named bot's share of wins, with Wilson's 95% interval.

Run as `python benchmarks/strength.py [--games N] [--jobs N] [--seed N] [--only TEXT]`. Seats are rotated and
every game has its own deal. The default seed is kept for reporting: tune on any other.
"""

import argparse

from attrs import evolve

from bldr_desktop import bots
from bldr_desktop.bots import arena
from bldr_desktop.bots.bldr.hand_values import moves_of, winning_moves
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rules.bldr.moves import Buy, End, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase
from bldr_desktop.rules.chance import mix

THREE_GREEDY = "expert greedy greedy greedy"
# The entrants, the change to the set-up, and the target.
MATCHES = [
    ("expert greedy", {}, "must 60%, goal 65%"),
    (THREE_GREEDY, {}, "must 53%, goal 60%"),
    ("expert normal", {}, "must 55%"),
    ("normal easy", {}, "must 65%"),
    ("easy random", {}, "must 60%"),
    ("normal greedy", {}, ""),
    ("expert greedy greedy", {}, ""),
    ("expert normal normal normal", {}, ""),
    (THREE_GREEDY, {"speed": True}, ""),
    ("expert greedy", {"exact_payment": True}, ""),
    ("expert greedy", {"prices": [50, 90, 130, 150]}, ""),
    ("expert greedy", {"prices": [20, 100, 200, 250]}, ""),
]


class Ambusher:
    """A style that training never met. It builds nothing until its hand overflows or it can win at once,
    robs only full hands, and keeps its wrecking balls for a seat with three pieces."""

    def choose(self, view: View) -> Move:
        if view.phase is Phase.PLAY:
            if win := winning_moves(view):
                return win[0]
            allowed = tuple(move for move in view.legal_moves if self._allows(view, move))
            view = evolve(view, legal_moves=allowed)
        return bots.create("greedy").choose(view)

    def _allows(self, view: View, move: Move) -> bool:
        match move:
            case Buy():
                return len(view.own.action) > 8
            case Exchange(cards):
                return len(cards) > 3 or len(view.own.built) > 1 or not moves_of(view, End)
            case Rob(target):
                return view.seats[target].action_count >= 4
            case Wreck(target):
                return len(view.seats[target].built) == 3
        return True


def against_ambushers(name: str, seats: int, games: int, seed: int) -> int:
    wins = 0
    for number in range(games):
        players = [bots.create(name) if seat == number % seats else Ambusher() for seat in range(seats)]
        start = Match.new("bldr", [Player("")] * seats, {}, mix("ambush", seed, number) >> 16)
        wins += arena.play_out(start, players).winners == (number % seats,)
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=20_000)
    parser.add_argument("--only", default="", help="play only the matches with this in their title")
    given = parser.parse_args()
    for entrants, change, target in MATCHES:
        if given.only in (title := f"{entrants} {change or ''}".strip()):
            options = {key: value for key, value in change.items() if key != "prices"}
            match = arena.Series.between("bldr", entrants.split(), given.seed, **options)
            score = arena.run(evolve(match, setup=match.setup | change), given.games, given.jobs)
            share = arena.share_text(score.wins[0], given.games)
            print(f"{title}: {share}, {score.unfinished} unfinished  {target}", flush=True)
    for name, seats in (("expert", 2), ("greedy", 2), ("expert", 4), ("greedy", 4)):
        if given.only in (title := name + " ambusher" * (seats - 1)):
            wins = against_ambushers(name, seats, given.games, given.seed)
            print(f"{title}: {arena.share_text(wins, given.games)}", flush=True)


if __name__ == "__main__":
    main()
