import pytest
from attrs import evolve

from bldr_desktop.rules.block_rush.blocks import COLOURS, Colour, Pose
from bldr_desktop.rules.block_rush.cards import parse_card
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.judge import judge

GATE = parse_card("gate 1 blue R|0 B|2 Y-0")
CARDS = [parse_card(line) for line in DECK]


def with_lintel_off(x=0, y=0, angle=0):
    *posts, top = GATE.solution()
    return [*posts, evolve(top, x=top.x + x, y=top.y + y, angle=top.angle + angle)]


def test_a_build_may_stand_anywhere_along_the_table():
    for card in CARDS:
        assert judge(card, [evolve(pose, x=pose.x - 137) for pose in card.solution()]).matches


@pytest.mark.parametrize(
    "error",
    [{"x": 34}, {"x": -34}, {"y": 30}, {"angle": 50}, {"angle": -50}, {"angle": 1800}, {"angle": 1760}],
)
def test_a_block_at_the_edge_of_the_tolerance_matches(error):
    assert judge(GATE, with_lintel_off(**error)).matches


@pytest.mark.parametrize("error", [{"x": 35}, {"x": -35}, {"y": 31}, {"angle": 51}, {"angle": 900}])
def test_a_block_past_the_tolerance_is_marked(error):
    assert judge(GATE, with_lintel_off(**error)).wrong == {Colour.YELLOW}


def test_small_sideways_errors_in_opposite_directions_add_up():
    left, right, top = GATE.solution()
    assert not judge(GATE, [evolve(left, x=left.x - 18), evolve(right, x=right.x + 18), top]).matches


def test_any_one_block_a_grid_step_off_fails_and_is_the_one_marked():
    for card in CARDS:
        solution = card.solution()
        for moved in solution:
            for step in (-50, 50):
                poses = [evolve(pose, x=pose.x + step) if pose is moved else pose for pose in solution]
                assert judge(card, poses).wrong == {moved.colour}, card.name


def test_swapped_colours_are_marked_on_a_coloured_card_and_fine_on_a_grey_one():
    for card in CARDS:
        first, *middle, last = card.solution()
        verdict = judge(card, [evolve(first, colour=last.colour), *middle, evolve(last, colour=first.colour)])
        assert verdict.matches == card.grey
        assert card.grey or len(card.slots) == 3 or verdict.wrong == {first.colour, last.colour}


def test_a_grey_card_wants_the_layout_and_not_just_the_outline():
    lying, upright = parse_card("square 1 blue -0 -0 -0"), parse_card("square 1 blue |0 |1 |2")
    assert len(judge(lying, upright.solution()).wrong) == 3


def test_a_spare_block_on_the_table_is_marked():
    for card in CARDS:
        for spare in [colour for colour in COLOURS if colour not in {p.colour for p in card.solution()}][:1]:
            assert judge(card, [*card.solution(), Pose(spare, 750, 150, 900)]).wrong == {spare}


def test_a_missing_block_fails_without_blaming_the_others():
    verdict = judge(GATE, GATE.solution()[:2])
    assert (verdict.matches, verdict.wrong, verdict.missing) == (False, set(), GATE.slots[2:])


def test_a_mirror_image_matches_only_a_grey_card_that_is_not_lopsided():
    for card in CARDS:
        places = {(slot.x, slot.y, slot.colour) for slot in card.slots}
        even = places == {(card.width - x, y, colour) for x, y, colour in places}
        assert judge(card, [evolve(pose, x=-pose.x) for pose in card.solution()]).matches == even, card.name
