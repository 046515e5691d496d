from collections import Counter
from statistics import fmean

import pytest
from attrs import evolve

from bldr_desktop.rules.block_rush.cards import Badge, name_for, parse_card, title_in
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.structure import grade, is_connected, layout_of

CARDS = [parse_card(line) for line in DECK]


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


def test_the_measure_of_difficulty_gives_every_classic_card_its_stack_and_points():
    assert [grade(card.slots) for card in CARDS] == [(card.badge, card.points) for card in CARDS]


def test_no_two_cards_share_a_name_or_a_layout_mirrored_or_not():
    assert len({card.name for card in CARDS}) == len({layout_of(card.slots) for card in CARDS}) == 80


def test_a_layout_ignores_colours_order_and_mirroring():
    boot, mirrored, candle = (
        layout_of(parse_card(f"a 1 blue {blocks}").slots)
        for blocks in ("R-0 G-0 B|0", "-1 -1 |3", "-0 -0 |1")
    )
    assert boot == mirrored != candle


def test_each_card_is_one_connected_structure_from_the_left_edge():
    for card in CARDS:
        assert is_connected(card.slots), card.name
        assert min(slot.left for slot in card.slots) == 0, card.name
    assert not is_connected(parse_card("apart 1 blue -0 -0 |3.5").slots)


def test_a_card_writes_the_line_that_it_was_read_from():
    assert tuple(card.line() for card in CARDS) == DECK
    assert CARDS[0].in_grey().line() == "gate 1 blue |0 |2 -0"


@pytest.mark.parametrize("title", ['Tom\'s "best"', "100% 1 red %20", "<b>遊び</b>", '" 1 red |0 "', "gate"])
def test_a_players_title_is_one_word_as_a_name_and_comes_back_whole(title):
    card = evolve(CARDS[0], name=name_for(title))
    assert card.name.split() == [card.name]
    assert parse_card(card.line()) == card
    assert title_in(card.name) == title


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gate 4 blue |0 |2 -0", "not a building card"),
        ("gate 1 blue |0 |2", "3 to 10 blocks"),
        ("gate 1 blue R|0 |2 -0", "all in colours or all grey"),
        ("gate 1 blue R|0 R|2 G-0", "two places"),
        ("gate 1 blue X|0 R|2 G-0", "not a pictured block"),
        ("gate 1 blue |0 |2.3 -0", "not a pictured block"),
        ('" " 1 blue |0 |2 -0', "not a building card"),
        ("mast 1 red |0 |0 |0 |0", "does not fit"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        parse_card(line)
