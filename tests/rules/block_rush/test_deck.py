from collections import Counter
from statistics import fmean

import pytest

from bldr_desktop.rules.block_rush.cards import Badge, parse_card
from bldr_desktop.rules.block_rush.deck import DECK

CARDS = [parse_card(line) for line in DECK]


def layout(card, mirrored):
    return frozenset((card.width - s.right if mirrored else s.left, s.bottom, s.upright) for s in card.slots)


def touch(a, b):
    across = min(a.right, b.right) - max(a.left, b.left)
    up = min(a.top, b.top) - max(a.bottom, b.bottom)
    return min(across, up) == 0 and max(across, up) > 0


def overhang(slot, below):
    return max(0, min(s.left for s in below) - slot.left, slot.right - max(s.right for s in below))


def well_supported(card, slot):
    under = [s for s in card.slots if s.top == slot.bottom and touch(s, slot)]
    if not under:
        return True
    base = [s for s in card.slots if s.bottom == 0]
    return overhang(slot, under) <= (0 if slot.upright else 50) and overhang(slot, base) <= 50


@pytest.mark.parametrize("badge", Badge)
def test_each_forty_has_all_three_values_and_a_quarter_grey(badge):
    forty = [card for card in CARDS if card.badge is badge]
    assert len(forty) == 40
    assert min(Counter(card.points for card in forty)[points] for points in (1, 2, 3)) >= 13
    assert sum(card.grey for card in forty) == 10


@pytest.mark.parametrize("badge", Badge)
def test_more_points_mean_more_blocks(badge):
    sizes = [[len(c.slots) for c in CARDS if (c.badge, c.points) == (badge, points)] for points in (1, 2, 3)]
    assert max(sizes[0]) < min(sizes[1]) and max(sizes[1]) < min(sizes[2])


def test_red_cards_are_larger_than_blue_cards_of_the_same_value():
    for points in (1, 2, 3):
        blue, red = (fmean(len(c.slots) for c in CARDS if (c.badge, c.points) == (b, points)) for b in Badge)
        assert blue < red


def test_blue_cards_are_small_and_well_supported_and_red_cards_overhang():
    for card in CARDS:
        safe = all(well_supported(card, slot) for slot in card.slots)
        assert safe == (card.badge is Badge.BLUE), card.name
        assert card.badge is Badge.RED or len(card.slots) <= 7


def test_no_two_cards_share_a_name_or_a_layout_mirrored_or_not():
    assert len({card.name for card in CARDS}) == 80
    assert len({frozenset((layout(card, False), layout(card, True))) for card in CARDS}) == 80


def test_each_card_is_one_connected_structure_from_the_left_edge():
    for card in CARDS:
        reached = [card.slots[0]]
        for slot in reached:
            reached += [other for other in card.slots if other not in reached and touch(slot, other)]
        assert len(reached) == len(card.slots), card.name
        assert min(slot.left for slot in card.slots) == 0, card.name


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gate 4 blue |0 |2 -0", "not a building card"),
        ("gate 1 blue |0 |2", "3 to 10 blocks"),
        ("gate 1 blue R|0 |2 -0", "all in colours or all grey"),
        ("gate 1 blue R|0 R|2 G-0", "two places"),
        ("gate 1 blue X|0 R|2 G-0", "no block has the letter"),
        ("gate 1 blue |0 |2.3 -0", "not a pictured block"),
        ("mast 1 red |0 |0 |0 |0", "does not fit"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        parse_card(line)
