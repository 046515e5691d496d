"""Does rejecting pay? In the expert variant, each level plays copies of itself that never reject.

Seats are rotated and a shared win is split. If rejecting gave nothing, the share would be 1 / seats.
"""

import math

from attrs import evolve

from bldr_desktop.bots.block_rush import create
from bldr_desktop.rules import block_rush as rush
from bldr_desktop.rules.block_rush.moves import Reject

GAMES = 2000


def play(level: str, seats: int, seed: int) -> tuple[float, int]:
    """Seat 0's share of the win, and how many cards it rejected."""
    state, rejected = rush.new_game(seats, seed, variant="expert", first=seed % seats), 0
    while not state.winners:
        view = rush.view(state, state.to_move)
        if state.to_move:
            view = evolve(view, card_is_owed=True)  # which it may not reject
        move = create(level, seed * seats + state.to_move).choose(view)
        rejected += isinstance(move, Reject)
        state, _ = rush.apply(state, move)
    return (0 in state.winners) / len(state.winners), rejected


def main() -> None:
    for level in ("easy", "normal", "expert"):
        for seats in (2, 4):
            shares, rejected = zip(*(play(level, seats, seed) for seed in range(GAMES)), strict=True)
            share = sum(shares) / GAMES
            margin = 1.96 * math.sqrt(share * (1 - share) / GAMES)
            print(
                f"{level}, {seats} seats: wins {share:.1%} ± {margin:.1%} (even: {1 / seats:.0%}), "
                f"rejecting {sum(rejected) / GAMES:.2f} cards a game"
            )


if __name__ == "__main__":
    main()
