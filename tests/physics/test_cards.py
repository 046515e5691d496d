import pytest

from bldr_desktop.physics.standing import ZIGZAGS, find_collapse
from bldr_desktop.physics.statics import balances, has_room
from bldr_desktop.rules.block_rush.cards import parse_card
from bldr_desktop.rules.block_rush.deck import classic_cards


def card(blocks):
    return parse_card(f"test 1 red {blocks}")


@pytest.mark.parametrize("card", classic_cards(), ids=lambda card: card.name)
def test_a_card_stands_after_each_block_exactly_and_a_tenth_of_a_unit_off(card):
    assert find_collapse(card) is None


def test_a_collapse_tells_which_block_brought_it_down():
    collapse = find_collapse(card("|0 -0 -0"))
    assert (collapse.standing, collapse.exact, len(collapse.poses)) == (1, True, 2)


def test_a_card_that_stands_only_when_built_exactly_is_caught():
    on_the_brink = card("-0 -0 -1.5")
    assert find_collapse(on_the_brink, ZIGZAGS).standing == 2


def test_a_counterweight_must_come_before_the_load():
    assert find_collapse(card("-0 -1 |1 |3")) is None
    assert find_collapse(card("-0 -1 |3 |1")).standing == 2


@pytest.mark.parametrize(
    ("blocks", "stands"),
    [
        ("|0 |2 -0", True),
        ("|0 -0 -0", False),
        ("-0 -1 |3", False),
        ("-0 -1 |1 |3", True),
        ("-0 -1 -2", False),
    ],
)
def test_the_lever_rule(blocks, stands):
    assert balances(card(blocks).slots) == stands


def test_a_block_has_no_room_in_a_gap_of_its_own_width():
    *sides, between = card("|0 |2 |1").slots
    assert not has_room(between, sides)
    assert has_room(between, sides[:1])
