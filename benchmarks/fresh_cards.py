"""How long a fresh deck takes, and how its cards compare with the classic ones.

python benchmarks/fresh_cards.py [DECKS]
"""

import sys
import time
from collections.abc import Sequence
from random import Random
from statistics import fmean, median

from bldr_desktop.physics.fresh.deck import fresh_deck
from bldr_desktop.physics.fresh.likeness import arches, has_counterweight
from bldr_desktop.physics.standing import ERROR, find_collapse
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.deck import classic_cards
from bldr_desktop.rules.block_rush.structure import BLOCK_COUNTS, grade, is_symmetric, layout_of

TRIALS = 10


def describe(title: str, cards: Sequence[Card]) -> None:
    agreeing = sum(grade(card.slots) == (card.badge, card.points) for card in cards)
    print(f"{title}: {agreeing} of {len(cards)} have the stack and points that the measure gives")
    for test in (is_symmetric, arches, has_counterweight):
        print(f"  {test.__name__}: {fmean(bool(test(card.slots)) for card in cards):.0%}")
    for badge, points in BLOCK_COUNTS:
        blocks = fmean(len(card.slots) for card in cards if (card.badge, card.points) == (badge, points))
        print(f"  {badge.value} {points}: {blocks:.1f} blocks")


def main(decks: int) -> None:
    cards: list[Card] = []
    seconds = []
    for seed in range(decks):
        began = time.process_time()
        cards += fresh_deck(seed)
        seconds.append(time.process_time() - began)
    print(f"CPU seconds for a deck: median {median(seconds):.2f}, worst {max(seconds):.2f}")
    describe("classic", classic_cards())
    describe("fresh", cards)
    different = {layout_of(card.slots): card for card in cards}.values()
    luck = Random(0)
    fallen = [
        card.line()
        for card in different
        if find_collapse(card, [[luck.choice((-ERROR, ERROR)) for _ in card.slots] for _ in range(TRIALS)])
    ]
    print(
        f"{len(fallen)} of {len(different)} layouts fell in {TRIALS} further builds each", *fallen, sep="\n"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
