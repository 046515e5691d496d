"""Solves the playing cards as a game for one, and writes resources/bots/hands.npz.

Run as `python -m training.hands`. A hand's cash is the most it can be exchanged for now. Its promise is
how much more it adds, with best play, to what the next few draws bring in anyway.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from bldr_desktop.bots.bldr.hand_table import COPIES, LARGEST_HAND, PROMISE_STEPS, rows
from bldr_desktop.shipped import shipped_path

DRAWS_AHEAD = 7
FIRST_FACE, WILD = 9, 13
PIECES_IN_CARDS = (0, 5, 9)


def exchanges() -> dict[tuple[int, ...], tuple[int, int]]:
    """Every exchange as {counts by rank: (pieces, action cards)}."""
    found = {}

    def offer(ranks: Sequence[int], wilds: int, reward: tuple[int, int]) -> None:
        counts = (*(ranks.count(rank) for rank in range(WILD)), wilds)
        if (np.array(counts) <= COPIES).all():
            found[counts] = max(reward, found.get(counts, (0, 0)))

    for size in range(2, 7):
        for wilds in range(COPIES[WILD] + 1):
            for rank in range(WILD):
                face = rank >= FIRST_FACE
                offer([rank] * (size - wilds), wilds, (1 + face, 0) if size == 6 else (0, size - 1 + face))
            for low in range(WILD - size + 1 if size > 2 else 0):
                for ranks in combinations(range(low, low + size), size - wilds):
                    offer(ranks, wilds, (0, size - 1))
    return found


def all_hands() -> np.ndarray:
    """Every hand, in the order of the table's rows."""
    hands = np.zeros((1, 0), np.int8)
    for copies in COPIES:
        counts = np.tile(np.arange(copies + 1, dtype=np.int8), len(hands))
        hands = np.column_stack([hands.repeat(copies + 1, axis=0), counts])
        hands = hands[hands.sum(1) <= LARGEST_HAND]
    return hands


def solve() -> tuple[np.ndarray, np.ndarray]:
    hands = all_hands()
    sizes = hands.sum(1)
    with_room = {cards: np.flatnonzero(sizes <= LARGEST_HAND - cards) for cards in range(1, 7)}

    def adding(cards: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
        """The rows that have room for the cards, and the rows that they then become."""
        before = with_room[sum(cards)]
        after = hands[before] + np.array(cards, np.int8)
        fits = (after <= COPIES).all(1)
        return before[fits], rows(after[fits])

    draws = [adding(card) for card in np.eye(len(COPIES), dtype=int)]
    sales = [
        (*adding(cards), PIECES_IN_CARDS[pieces] + paid) for cards, (pieces, paid) in exchanges().items()
    ]

    def after_best_turn(kept: np.ndarray) -> np.ndarray:
        worth = np.where(sizes < LARGEST_HAND, kept, 0)
        for without, held in draws:
            worth[held] = np.maximum(worth[held], worth[without])
        # The order of exchanges makes no difference, so repeating each in turn finds every mix.
        for without, held, paid in sales:
            for _ in range(2):
                worth[held] = np.maximum(worth[held], worth[without] + paid)
        return worth

    cash = worth = after_best_turn(np.zeros(len(hands)))
    for _ in range(DRAWS_AHEAD):
        kept = np.zeros(len(hands))
        for rank, (before, after) in enumerate(draws):
            kept[before] += (
                worth[after] * (COPIES[rank] - hands[before, rank]) / (COPIES.sum() - sizes[before])
            )
        worth = after_best_turn(kept)
    promise = np.maximum(worth - worth[0] - cash, 0) * PROMISE_STEPS
    return cash.astype(np.uint8), promise.round().astype(np.uint8)


if __name__ == "__main__":
    cash, promise = solve()
    np.savez_compressed(shipped_path("resources", "bots", "hands.npz"), cash=cash, promise=promise)
