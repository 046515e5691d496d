"""Deals fresh cards: the stacks and values in turn, no layout twice, and each built in the physics first."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from string import ascii_lowercase

from attrs import evolve

from bldr_desktop.physics.fresh.likeness import arches, has_counterweight, likeness
from bldr_desktop.physics.fresh.shapes import Dice, Style, design
from bldr_desktop.physics.standing import ZIGZAGS, find_collapse
from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush.blocks import COLOURS
from bldr_desktop.rules.block_rush.cards import Badge, Card, Slot
from bldr_desktop.rules.block_rush.deck import DECK, classic_cards
from bldr_desktop.rules.block_rush.structure import (
    BLOCK_COUNTS,
    Layout,
    card_of,
    grade,
    is_connected,
    is_symmetric,
    layout_of,
    supports,
)

_GRADES = [(badge, points) for points in (1, 2, 3) for badge in Badge]
_STYLES = {
    Badge.BLUE: ((Style.SYMMETRIC, 3), (Style.LOPSIDED, 2)),
    Badge.RED: ((Style.SYMMETRIC, 5), (Style.LOPSIDED, 2), (Style.COUNTERWEIGHTED, 3)),
}
_TRIES_IN_ONE_STYLE = 40
"""Some sizes have few structures in a style, so after this many tries any size and style will do."""
_MOST_TRIES = 400


def fresh_deck(seed: int, size: int = len(DECK)) -> tuple[Card, ...]:
    """The same seed gives the same cards, and a larger deck starts with the smaller one."""
    return tuple(islice(fresh_cards(seed), size))


def fresh_cards(seed: int) -> Iterator[Card]:
    taken = {layout_of(card.slots) for card in classic_cards()}
    grades = list(_GRADES)
    for number in count():
        dice = Dice(chance.mix("fresh", seed, number))
        while not (card := fresh_card(dice, *grades[number % len(grades)], taken)):
            del grades[number % len(grades)]  # its layouts are all but used up
            if not grades:
                return
        # Every fourth card of each stack is grey, which also spreads them over the values.
        colours = (None,) * 10 if number // 2 % 4 == 3 else chance.shuffled(COLOURS, dice.below(2**32), 0)
        slots = tuple(evolve(slot, colour=colour) for slot, colour in zip(card.slots, colours, strict=False))
        yield evolve(card, name=f"{card.name}-{_letters(number)}", slots=slots)


def fresh_card(dice: Dice, badge: Badge, points: int, taken: set[Layout]) -> Card | None:
    """A grey card of this stack and value, whose layout is then added to `taken`."""
    designs = _designs(dice, badge, points, taken)
    while two := list(islice(designs, 2)):
        slots = max(two, key=_appeal)
        taken.add(layout_of(slots))
        if not is_symmetric(slots) and dice.below(2):
            slots = [evolve(slot, left=-slot.right) for slot in slots]
        card = card_of("", slots)
        if not find_collapse(card, ZIGZAGS):
            return evolve(card, name=likeness(card.slots))
    return None


def _designs(dice: Dice, badge: Badge, points: int, taken: set[Layout]) -> Iterator[list[Slot]]:
    counts = BLOCK_COUNTS[badge, points]
    for tries in range(_MOST_TRIES):
        if tries == 0 or tries >= _TRIES_IN_ONE_STYLE:
            blocks, style = counts[dice.below(len(counts))], dice.pick(_STYLES[badge])
        slots = design(dice, blocks, badge is Badge.BLUE, style)
        if (
            slots
            and layout_of(slots) not in taken
            and grade(slots) == (badge, points)
            and is_connected(slots)
            and _is_built_up(slots)
        ):
            yield slots


def _is_built_up(slots: Sequence[Slot]) -> bool:
    """A row of blocks along the table, or a single column, is no structure."""
    return (
        3 * sum(slot.bottom > 0 for slot in slots) >= len(slots)
        and len({(s.left, s.right) for s in slots}) > 1
    )


def _appeal(slots: Sequence[Slot]) -> int:
    ties = sum(len(supports(slot, slots)) > 1 for slot in slots)
    carrying = {support for slot in slots for support in supports(slot, slots)}
    loose = sum(slot.bottom == 0 and slot not in carrying for slot in slots)
    mixed = len({slot.upright for slot in slots}) > 1
    return min(2, arches(slots)) + min(2, ties) + 2 * mixed + 4 * has_counterweight(slots) - 2 * loose


def _letters(number: int) -> str:
    """A card's name has no digits, so its number is written as a, b, ... z, ba, bb."""
    rest, last = divmod(number, len(ascii_lowercase))
    return (_letters(rest) if rest else "") + ascii_lowercase[last]
