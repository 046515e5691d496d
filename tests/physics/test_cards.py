from random import Random

import pytest

from bldr_desktop.rules.block_rush.cards import parse_card
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.judge import judge
from tests.physics.building import build


@pytest.mark.parametrize("card", [parse_card(line) for line in DECK], ids=lambda card: card.name)
def test_a_card_stands_after_each_block_exactly_and_a_tenth_of_a_unit_off(card):
    luck = Random(card.name)
    seeded = [[0.1 if luck.random() < 0.5 else -0.1 for _ in card.slots] for _ in range(5)]
    for errors in ([0] * len(card.slots), *seeded):
        site, standing = build(card, errors)
        assert standing == len(card.slots), errors
        site.advance(1)
        assert judge(card, site.poses()).matches, errors


def test_a_card_that_cannot_stand_would_be_caught():
    assert build(parse_card("plank 1 red |0 -0 -0"), [0, 0, 0])[1] == 1
