"""Block Rush's ladder: how often each rival beats each other, and how well the shipped ratings predict it.

Two seats, which swap every game. With --fit it prints the ratings that suit these games best instead.
With --others it rates the levels and the baselines against the ladder.
"""

import argparse
import math
from itertools import combinations

from bldr_desktop.bots import arena
from bldr_desktop.bots.block_rush import RATINGS
from bldr_desktop.rivals import ladder

RIVALS = ladder("block-rush")
LOWEST_RATING = 400
NEAR = 4
"""Rivals further apart than this many rungs play a tenth as many games, as the weaker hardly ever wins."""

Results = dict[tuple[int, int], tuple[int, float]]


def play_pairs(games: int, seed: int) -> Results:
    """For each pair of rungs, the games played and the higher one's share, with a tie as half."""
    results = {}
    for low, high in combinations(range(len(RIVALS)), 2):
        count = games if high - low <= NEAR else games // 10
        names = [RIVALS[high].id, RIVALS[low].id]
        wins = arena.run(arena.Series.between("block-rush", names, seed + 100 * low + high), count).wins
        ties = sum(wins) - count
        results[low, high] = count, (wins[0] - ties / 2) / count
        if high == low + 1:
            print(f"{names[0]} beats {names[1]}: {1 - wins[1] / count:.1%}, and ties {ties / count:.1%}")
    return results


def expected(lead: float) -> float:
    return 1 / (1 + math.pow(10, -lead / 400))


def fitted(results: Results) -> list[int]:
    """Least squares on the shares, by gradient descent."""
    ratings = [100.0 * rung for rung in range(len(RIVALS))]
    for _ in range(5000):
        for (low, high), (_, share) in results.items():
            guess = expected(ratings[high] - ratings[low])
            step = 40 * (share - guess) * guess * (1 - guess)
            ratings[high] += step
            ratings[low] -= step
    return [round(rating - ratings[0] + LOWEST_RATING) for rating in ratings]


def rating_against_ladder(name: str, games: int, seed: int) -> int:
    """The rating at which its expected share of wins over all the rivals is the share that it won."""
    won = 0.0
    for rung, rival in enumerate(RIVALS):
        wins = arena.run(arena.Series.between("block-rush", [name, rival.id], seed + rung), games).wins
        won += (games + wins[0] - wins[1]) / 2 / games
    return min(range(3000), key=lambda own: abs(won - sum(expected(own - rival.rating) for rival in RIVALS)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=500_000)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--others", action="store_true")
    arguments = parser.parse_args()
    if arguments.others:
        print({name: rating_against_ladder(name, arguments.games // 10, arguments.seed) for name in RATINGS})
        return
    results = play_pairs(arguments.games, arguments.seed)
    ratings = fitted(results) if arguments.fit else [rival.rating for rival in RIVALS]
    print({rival.id: rating for rival, rating in zip(RIVALS, ratings, strict=True)})
    error, low, high = max(
        (abs(share - expected(ratings[high] - ratings[low])), low, high)
        for (low, high), (_, share) in results.items()
    )
    print(f"worst prediction: {100 * error:.1f} points off, for {RIVALS[high].id} against {RIVALS[low].id}")


if __name__ == "__main__":
    main()
