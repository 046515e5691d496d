"""How long work tells a progress bar how far it has come."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], object]
"""Is told the share of the work that is done, from 0 to 1."""


def ignore_progress(share: float) -> None:
    pass


def reporting(items: Collection[T], progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item


def split(progress: Progress, count: int) -> list[Progress]:
    """Equal parts of the bar, for steps that follow one another."""

    def part(number: int) -> Progress:
        return lambda share: progress((number + share) / count)

    return [part(number) for number in range(count)]
