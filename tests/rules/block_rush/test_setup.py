import json

import pytest

from bldr_desktop.rules import block_rush
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.setup import read_setup, standard_setup, write_setup

OWN_CARDS = ['"My gate" 1 blue |0 |3 -0.5', '"遊び 100%" 1 red R|1 G-0 B|1']


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({}, ""),
        ({"variant": "expert", "paces": ["slow", "normal"], "handicaps": [100, 100]}, ""),
        ({"handicaps": [150, 100]}, "handicap"),
        ({"rounds": 4}, ""),
        ({"team": [0], "rounds": 2, "cards": DECK[:2], "deck": "own/team"}, "team 2-rounds own/team"),
        ({"cards": DECK[:20]}, "custom"),
        ({"die_seconds": [1, 2, 3]}, "custom"),
        ({"cards": DECK[:20], "deck": "fresh", "handicaps": [50, 100]}, "handicap fresh"),
        ({"cards": OWN_CARDS, "deck": "own/fresh"}, "own/fresh"),
    ],
)
def test_a_set_up_is_read_as_it_was_written_and_has_a_key_for_its_rules(options, key):
    setup = standard_setup(2, options)
    written = json.loads(json.dumps(write_setup(setup)))
    assert read_setup(written) == setup
    assert BLOCK_RUSH.rules_key(written) == key


def test_the_classic_game_writes_no_new_key():
    assert not {"deck", "handicaps"} & BLOCK_RUSH.setup(2, {"handicaps": [100, 100]}).keys()


def test_a_handicap_scales_the_pace_to_whole_seconds():
    setup = standard_setup(2, {"paces": ["relaxed", "normal"], "handicaps": [133, 100]})
    assert setup.limits_ms == ((80_000, 120_000, 160_000), (40_000, 60_000, 80_000))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"handicaps": [100]}, "2 entries"),
        ({"handicaps": [24, 100]}, "from 25"),
        ({"deck": []}, "came from"),
        ({"deck": "fresh"}, "needs the option cards"),
    ],
)
def test_a_bad_handicap_or_deck_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        standard_setup(2, options)


def test_a_game_with_named_cards_is_restored_from_its_snapshot():
    written = BLOCK_RUSH.setup(1, {"cards": OWN_CARDS})
    state = BLOCK_RUSH.start(written, 3)
    while not state.winners:
        state = block_rush.apply(state, block_rush.legal_moves(state)[0])[0]
        assert BLOCK_RUSH.restore(written, 3, BLOCK_RUSH.snapshot(state)) == state
