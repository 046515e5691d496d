from attrs import evolve

from bldr_desktop.bots.block_rush.skill import SKILLS
from bldr_desktop.model.block_rush.acting import BuildAnimation
from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.model.block_rush.scene import Scene
from bldr_desktop.rules.block_rush.events import Attempt

EASY = SKILLS["easy"]


def act(card, finished=True, skill=EASY):
    return BuildAnimation(Attempt(0, card, 5000, 35000), card.solution() if finished else None, skill)


def test_an_act_begins_with_an_empty_table_and_ends_with_the_bots_build():
    for card in CARDS:
        clumsy = act(card, skill=evolve(EASY, slip_chance=1))
        assert (clumsy.scene_at(5000), clumsy.scene_at(35000)) == (Scene(), Scene.at_rest(card.solution()))


def test_a_bot_that_runs_out_of_time_is_not_seen_to_finish():
    for card in CARDS:
        assert act(card, finished=False).scene_at(35000).places != Scene.at_rest(card.solution()).places


def test_slips_are_seen_and_an_expert_makes_fewer():
    def slips(skill):
        acts = [act(card, skill=skill) for card in CARDS]
        return sum(any(one.scene_at(ms).wrong for ms in range(5000, 35000, 250)) for one in acts)

    assert slips(EASY) > slips(SKILLS["expert"]) > 0
