"""Fits the review's winning chances to real outcomes, and writes resources/bots/chances.json.

Run as `python -m training.calibrate` after training. The network rates a hand as if the expert were to play
it and sees no other hand, so a logistic regression over the seats blends their ratings with who is playing.
"""

import argparse
import json
from collections.abc import Sequence

import numpy as np

from bldr_desktop.bots.arena import Series
from bldr_desktop.bots.bldr.chances import blend, evidence
from bldr_desktop.rivals import bot_names
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS
from bldr_desktop.rules.bldr.state import Phase, State
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.game import Json
from bldr_desktop.shipped import shipped_path
from bldr_desktop.storage.bldr.house_rules import presets

# People count as `normal`, so it sits in more often. The top rival plays as `expert` does.
COMPANY = (*(name for name in bot_names("bldr") if name != "sage"), *["normal"] * 4, "easy", "expert")
CAUTION = 20
"""How hard the weights are pulled towards taking each seat's rating as it is."""


def mixed_game(options: Json, seed: int, number: int) -> tuple[list[str | None], list[State], int | None]:
    """A game between bots picked by chance: who played, the state before every fifth turn, and the winner."""
    seats = SEAT_COUNTS[number % len(SEAT_COUNTS)]
    levels = [COMPANY[mix(seed, number, seat) % len(COMPANY)] for seat in range(seats)]
    match = Series.between("bldr", levels, seed, **options).play(number).match
    states = [state for state in match.states if state.phase is Phase.DRAW]
    # Neighbouring turns say much the same, so a few from each game are enough.
    states = states[number // len(SEAT_COUNTS) % 5 :: 5]
    return [player.bot for player in match.record.players], states, match.state.winner


def fit(tables: Sequence[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    """From the evidence of many positions and who won, kept apart by the number of seats."""
    weights = plain = np.eye(tables[0][0].shape[-1])[0]
    for _ in range(12):  # Newton's method
        slope, curve = CAUTION * (weights - plain), CAUTION * np.eye(len(weights))
        for rows, won in tables:
            shares = blend(rows, weights)
            centred = (rows - np.einsum("ps,psw->pw", shares, rows)[:, None]).reshape(-1, len(weights))
            slope += centred.T @ (shares - won).ravel()
            curve += centred.T * shares.ravel() @ centred
        weights = weights - np.linalg.solve(curve, slope)
    return weights


def optimism(ratings: np.ndarray) -> float:
    """What to take off every rating, so that the chances of a position's seats add up to one on average."""
    shift = 0.0
    for _ in range(12):  # Newton's method
        shares = 1 / (1 + np.exp(shift - ratings))
        shift += (shares.sum() - len(ratings)) / (shares * (1 - shares)).sum()
    return float(shift)


def gather(games: int, seed: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """The evidence and the winners for each size of table, smallest first."""
    rule_sets = [preset.options() for preset in presets()]
    found: dict[int, list[tuple[np.ndarray, np.ndarray]]] = {seats: [] for seats in SEAT_COUNTS}
    for number in range(games):
        levels, states, winner = mixed_game(rule_sets[mix(seed, number) % len(rule_sets)], seed, number)
        for state in states if winner is not None else ():
            found[len(levels)].append((evidence(state, levels), np.eye(len(levels))[winner]))
    return [(np.array([row for row, _ in one]), np.array([won for _, won in one])) for one in found.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=7000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    tables = gather(given.games, given.seed)
    fitted = {
        "weights": fit(tables).round(4).tolist(),
        "optimism": [round(optimism(2 * rows[..., 1]), 4) for rows, _ in tables],
    }
    shipped_path("resources", "bots", "chances.json").write_text(json.dumps(fitted) + "\n")


if __name__ == "__main__":
    main()
