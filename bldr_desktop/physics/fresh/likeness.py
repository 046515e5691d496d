"""What a structure looks like, as the key of a card name."""

from collections.abc import Sequence
from itertools import pairwise

from bldr_desktop.physics.statics import balances
from bldr_desktop.rules.block_rush.blocks import UNIT
from bldr_desktop.rules.block_rush.cards import Slot
from bldr_desktop.rules.block_rush.structure import is_symmetric, supports


def arches(slots: Sequence[Slot]) -> int:
    """The number of openings that have a post on each side and a beam above."""
    posts = [slot for slot in slots if slot.upright]
    carrying = sorted(
        {post for beam in slots if not beam.upright for post in supports(beam, posts)},
        key=lambda post: (post.top, post.left),
    )
    return sum(
        a.top == b.top
        and a.right < b.left
        and any(s.bottom == a.top and s.left < (a.right + b.left) // 2 <= s.right for s in slots)
        for a, b in pairwise(carrying)
    )


def has_counterweight(slots: Sequence[Slot]) -> bool:
    """Whether a block would tip without the weight of another that stands beside its load."""
    for weight in slots:
        rest: list[Slot] = []
        for slot in slots:
            if slot != weight and supports(slot, rest) == supports(slot, slots):
                rest.append(slot)
        if not balances(rest):
            return True
    return False


def likeness(slots: Sequence[Slot]) -> str:
    """The structure must start at the left edge."""
    width, height = max(s.right for s in slots) / UNIT, max(s.top for s in slots) / UNIT
    base = [slot for slot in slots if slot.bottom == 0]
    footing = (max(s.right for s in base) - min(s.left for s in base)) / UNIT
    spires = [s for s in slots if s.upright and not any(s in supports(other, slots) for other in slots)]
    on_legs = len(base) > 1 and all(slot.upright for slot in base)
    has_head = not max(slots, key=lambda slot: slot.top).upright
    openings = arches(slots)
    names: tuple[tuple[str, object], ...]
    if is_symmetric(slots):
        names = (
            ("pyramid" if footing == width else "ocean-liner", not any(slot.upright for slot in slots)),
            ("trophy" if len(spires) > 1 else "tree", footing < 2 < width),
            ("rocket", width <= 4 and height >= 7 and len(spires) == 1 and on_legs),
            ("lighthouse", width <= 4 and height >= 7 and len(spires) == 1),
            ("tower", width <= 4 and height >= 7),
            ("palace", openings and len(spires) > 2),
            ("castle", openings and len(spires) > 1),
            ("town-hall", openings and spires and width > 4),
            ("bridge", openings and on_legs and width > 6 and height <= 5),
            ("temple", openings > 1),
            ("gate", openings),
            ("steamboat", footing < width and width >= 6 and not on_legs),
            ("crown", len(spires) > 1 and height <= 5),
            ("castle", len(spires) > 1),
            ("table", on_legs and has_head),
            ("fountain", has_head and height > 4),
            ("monument", True),
        )
    else:
        names = (
            ("balance", has_counterweight(slots)),
            ("stairs", not any(slot.upright for slot in slots)),
            ("giraffe" if height > 8 else "horse", on_legs and openings and has_head and width <= 5),
            ("dinosaur", on_legs and openings and has_head),
            ("llama" if width <= 4 else "camel", on_legs and openings),
            ("flamingo" if has_head else "cactus", footing <= 2 < width),
            ("swan" if width > 4 else "duck", has_head and not openings and len(base) <= 2),
            ("church", spires and height > 6 and width > 4),
            ("house", openings),
            ("chair" if height < 8 else "tower", width <= 4),
            ("steamboat", footing < width),
            ("factory" if height > 4 else "train", not base[-1].upright),
            ("skyline", True),
        )
    return next(name for name, fits in names if fits)
