import pytest
from attrs import evolve

from bldr_desktop.model.block_rush.correction import Correction, Mistake, correction
from bldr_desktop.rules.block_rush.blocks import Colour, Pose
from bldr_desktop.rules.block_rush.cards import parse_card
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.judge import judge

GATE, GREY_GATE = "gate 1 blue R|0 B|2 Y-0", "gate 1 blue |0 |2 -0"
POSTS = "R:50,150,900 B:250,150,900"


def correct(card, poses):
    return correction(poses, judge(card, poses))


@pytest.mark.parametrize(
    ("line", "right", "wrong", "mistake"),
    [
        (GATE, "", "R:50,50,0", Mistake.NEEDS_TURNING),
        (GREY_GATE, "", "W:50,50,0", Mistake.NEEDS_TURNING),
        (GATE, POSTS, "Y:50,450,900", Mistake.NEEDS_TURNING),
        (GATE, "R:50,150,900", "G:250,150,900", Mistake.SPARE),
        (GREY_GATE, f"{POSTS} Y:150,350,0", "G:650,50,0", Mistake.SPARE),
        (GATE, "R:50,150,900", "Y:250,150,900", Mistake.IN_ANOTHERS_PLACE),
        (GATE, "R:50,150,900", "B:200,150,1150", Mistake.CROOKED),
        (GATE, "", "Y:150,50,0", Mistake.TOO_EARLY),
        (GATE, "R:50,150,900", "B:300,150,900", Mistake.TOO_FAR_RIGHT),
        (GREY_GATE, POSTS, "W:100,350,0", Mistake.TOO_FAR_LEFT),
        (GATE, POSTS, "Y:600,50,0", Mistake.TOO_FAR_RIGHT),
        ("steps 1 blue R-0 B-3 Y-0", "R:150,50,0 Y:150,150,0", "B:150,250,0", Mistake.TOO_FAR_LEFT),
        ("pile 1 blue R-0 B-0 Y-0", "R:150,50,0", "B:150,350,0", Mistake.TOO_HIGH),
    ],
)
def test_a_correction_names_what_is_wrong(line, right, wrong, mistake):
    poses = [Pose.parse(word) for word in f"{right} {wrong}".split()]
    assert correct(parse_card(line), poses) == Correction(Colour(wrong[0]), mistake)


def test_every_block_of_every_card_is_told_to_turn_when_it_is_the_wrong_way_round():
    for card in map(parse_card, DECK):
        solution = card.solution()
        assert correct(card, solution) is None
        for index, pose in enumerate(solution):
            turned = evolve(pose, angle=900 - pose.angle, y=pose.y + (-100 if pose.angle else 100))
            poses = (*solution[:index], turned)
            if judge(card, poses).wrong == {pose.colour} and not card.grey:
                assert correct(card, poses).mistake in (Mistake.NEEDS_TURNING, Mistake.IN_ANOTHERS_PLACE)
