"""Chance that replays the same on every system and Python version."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def mix(*parts: int | str) -> int:
    """Hash the parts into 64 bits."""
    text = ":".join(map(str, parts))
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "big")


def below(limit: int, seed: int, counter: int) -> int:
    """A number from 0 to `limit - 1`."""
    return mix(seed, counter) % limit


def shuffled(items: Iterable[T], seed: int, counter: int) -> tuple[T, ...]:
    """The items in an order that the seed and the counter fix (Fisher-Yates)."""
    order = list(items)
    bits = 0
    for last in range(len(order) - 1, 0, -1):
        # Refill long before the bits run out, so that the remainder stays unbiased.
        if bits < 1 << 64:
            bits = int.from_bytes(blake2b(f"{seed}:{counter}:{last}".encode()).digest(), "big")
        bits, pick = divmod(bits, last + 1)
        order[last], order[pick] = order[pick], order[last]
    return tuple(order)
