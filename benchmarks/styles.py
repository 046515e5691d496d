"""Whether BLDR's rivals play as their lines say.

Run as `python -m benchmarks.styles [--games N] [--seed N]`. Each rival plays `normal` and `greedy` at a table
of three. Each figure is the share of its turns, attacks, purchases or exchanges in which a habit showed. An
attack that is passed up for a sure win does not count.
"""

import argparse
from collections import defaultdict
from itertools import groupby
from statistics import fmean

from bldr_desktop.bots.arena import Series
from bldr_desktop.bots.bldr.hand_values import winning_moves
from bldr_desktop.bots.bldr.traits import LONG_RUN, owes_an_attack, run_length
from bldr_desktop.rivals import ladder
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.moves import Buy, End, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.seat_view import View

Habits = dict[str, list[float]]
"""For each habit, whether it showed each time that it could."""


def habits_of(name: str, games: int, seed: int) -> Habits:
    series, habits = Series.between("bldr", [name, "normal", "greedy"], seed), defaultdict(list)
    for number in range(games):
        match = series.play(number).match
        seat = [player.bot for player in match.record.players].index(name)
        steps = zip(match.states, match.moves, strict=False)
        own = [(bldr.view(state, seat), move) for state, move in steps if state.turn == state.to_move == seat]
        for _, turn in groupby(own, key=lambda step: step[0].turns_played):
            _note_turn(list(turn), habits)
    return habits


def _note_turn(steps: list[tuple[View, Move]], habits: Habits) -> None:
    moves = [move for _, move in steps]
    open_attacks = [
        (view, move)
        for view, _ in steps
        if not winning_moves(view)
        for move in view.legal_moves
        if isinstance(move, Rob | Wreck) and move.target != view.seat
    ]
    attacks = [(view, move) for view, move in steps if isinstance(move, Rob | Wreck)]
    if open_attacks:
        habits["attacks when it can"].append(bool(attacks))
    if any(isinstance(move, Rob) for _, move in open_attacks):
        habits["robs when it can"].append(any(isinstance(move, Rob) for move in moves))
    if any(owes_an_attack(view, move.target) for view, move in open_attacks):
        habits["pays back when it can"].append(
            any(owes_an_attack(view, move.target) for view, move in attacks)
        )
    habits["attacks that pay back"] += [owes_an_attack(view, move.target) for view, move in attacks]
    if moves[-1] == End():
        left = steps[-1][0].legal_moves
        habits["leaves something unspent"].append(any(isinstance(move, Exchange | Buy) for move in left))
    bought = sum(isinstance(move, Buy) for move in moves)
    habits["pieces bought together"] += [bought > 1] * bought
    exchanges = [(view, move.cards) for view, move in steps if isinstance(move, Exchange)]
    habits["long runs"] += [run_length(view, cards) >= LONG_RUN for view, cards in exchanges]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=20_000)
    given = parser.parse_args()
    for rival in ladder("bldr"):
        habits = sorted(habits_of(rival.id, given.games, given.seed).items())
        shares = (f"{habit} {fmean(seen):.0%} of {len(seen)}" for habit, seen in habits if seen)
        print(f"{rival.id}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main()
