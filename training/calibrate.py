"""Fits the review's winning chances to real outcomes, and writes resources/bots/chances.json.

Run as `python -m training.calibrate` after training. The network rates a hand as if the expert were to play
it and sees no other hand, so a logistic regression over the seats blends their ratings with who is playing.
"""

import argparse
import json
from collections.abc import Sequence

import numpy as np

from bldr_desktop import bots
from bldr_desktop.bots.arena import Series
from bldr_desktop.bots.bldr.chances import blend, evidence
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.state import Phase, State
from bldr_desktop.rules.chance import mix
from bldr_desktop.shipped import shipped_path

COMPANY = ("random", "greedy", *bots.LEVELS, "normal", "expert")
CAUTION = 20
"""How hard the weights are pulled towards taking each seat's rating as it is."""


def mixed_game(seats: int, seed: int, number: int) -> tuple[Sequence[str], list[State], int | None]:
    """A game between bots picked by chance: who played, the state before each turn, and the winner."""
    levels = [COMPANY[mix(seed, seats, number, seat) % len(COMPANY)] for seat in range(seats)]
    match = Series.between("bldr", levels, seed)
    played = match.play(number).match
    state, states = played.states[0], []
    for move in played.moves:
        if state.phase is Phase.DRAW:
            states.append(state)
        state, _ = BLDR.apply(state, move)
    return [str(player.bot) for player in played.record.players], states, state.winner


def fit(seats: int, games: int, seed: int) -> dict[str, list[float]]:
    rows, winners = [], []
    for number in range(games):
        levels, states, winner = mixed_game(seats, seed, number)
        # Neighbouring turns say much the same, so a few from each game are enough.
        for state in states[number % (2 * seats + 1) :: 2 * seats + 1] if winner is not None else ():
            rows.append(evidence(state, levels))
            winners.append(winner)
    rows, won = np.array(rows), np.eye(seats)[winners]
    weights = plain = np.tile([0.0, 0.0, 1.0, 0.0, 0.0], len(bots.names()))
    for _ in range(12):  # Newton's method
        shares = blend(rows, weights)
        centred = (rows - np.einsum("ps,psw->pw", shares, rows)[:, None]).reshape(-1, len(weights))
        slope = centred.T @ (shares - won).ravel() + CAUTION * (weights - plain)
        curve = centred.T * shares.ravel() @ centred + CAUTION * np.eye(len(weights))
        weights = weights - np.linalg.solve(curve, slope)
    return dict(zip(bots.names(), weights.reshape(len(bots.names()), -1).round(4).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="for each table size")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    fitted = {seats: fit(seats, given.games, given.seed) for seats in SEAT_COUNTS}
    shipped_path("resources", "bots", "chances.json").write_text(json.dumps(fitted, indent=1) + "\n")


if __name__ == "__main__":
    main()
