import pytest
from attrs import evolve

from bldr_desktop.physics.drafting import draft, in_building_order
from bldr_desktop.physics.standing import Collapse, find_collapse
from bldr_desktop.rules.block_rush.blocks import Pose
from bldr_desktop.rules.block_rush.cards import parse_card
from bldr_desktop.rules.block_rush.deck import classic_cards
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw


def built(blocks):
    return parse_card(f"a 1 red {blocks}").solution()


def test_a_classic_card_built_anywhere_and_a_little_off_is_drafted_as_itself():
    for card in classic_cards():
        poses = [
            evolve(pose, x=pose.x + 123 + 9 * (index % 2), angle=(pose.angle - 4) % 1800)
            for index, pose in enumerate(reversed(card.solution()))
        ]
        drafted = draft(poses, card.name)
        assert set((drafted.in_grey() if card.grey else drafted).slots) == set(card.slots)
        assert (drafted.badge, drafted.points) == (card.badge, card.points)


@pytest.mark.parametrize(
    ("poses", "flaw"),
    [
        ((), Flaw.BLOCK_COUNT),
        (built("-0 -0 -0")[:2], Flaw.BLOCK_COUNT),
        (built("-0 -0 -5"), Flaw.APART),
        ((*built("-0 -0 -0"), Pose.parse("W:230,150,1100")), Flaw.CROOKED),
        ((*built("|0 |0 |0"), Pose.parse("W:0,1050,900")), Flaw.TOO_LARGE),
    ],
)
def test_a_build_that_is_no_card_says_why(poses, flaw):
    with pytest.raises(CardError) as caught:
        draft(poses, "a")
    assert caught.value.flaw is flaw


def test_an_order_is_found_in_which_the_counterweight_comes_first():
    card = draft(built("-1 -0 |2 |0"), "a")
    assert find_collapse(card)
    assert find_collapse(in_building_order(card)) is None


def test_a_structure_that_needs_two_hands_falls_at_the_block_that_needs_the_other():
    collapse = in_building_order(draft(built("|1 -0 |0 |2"), "a"))
    assert isinstance(collapse, Collapse)
    assert collapse.standing == 2
