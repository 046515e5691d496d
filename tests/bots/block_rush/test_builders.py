from random import Random
from statistics import fmean, stdev

import pytest
from attrs import evolve

from bldr_desktop import bots
from bldr_desktop.bots.block_rush import create
from bldr_desktop.bots.block_rush.skill import SKILLS
from bldr_desktop.rivals import bot_names, ladder
from bldr_desktop.rules import block_rush as rush
from bldr_desktop.rules.block_rush.moves import Reject


def finish(names, seed, **options):
    state = rush.new_game(len(names), seed, first=seed % len(names), **options)
    bots = [create(name, seed + seat) for seat, name in enumerate(names)]
    while not state.winners:
        state, _ = rush.apply(state, bots[state.to_move].choose(rush.view(state, state.to_move)))
    return state


def facing(card_name, seconds_left, **changes):
    state = rush.new_game(4, 1, variant="expert")
    for move in ("roll", "start"):
        state, _ = rush.apply(state, rush.parse_move(move))
    card = next(card for card in state.setup.cards if card.name == card_name)
    return rush.view(evolve(state, card=card, used_ms=state.limit_ms - seconds_left * 1000, **changes), 0)


@pytest.mark.parametrize("variant", ["standard", "expert", "novice"])
@pytest.mark.parametrize("name", bot_names("block-rush"))
def test_every_bot_plays_every_variant_the_same_way_twice(name, variant):
    assert finish([name] * 3, 5, variant=variant) == finish([name] * 3, 5, variant=variant)


@pytest.mark.parametrize("pair", [("easy", "random"), ("normal", "easy"), ("expert", "normal")])
def test_each_level_beats_the_one_below(pair):
    assert sum(finish(pair, seed).winners == (0,) for seed in range(60)) >= 42


def test_a_rival_mostly_beats_the_one_two_rungs_below_but_not_always():
    names = [rival.id for rival in ladder("block-rush")]
    pairs = zip(names[2:], names, strict=False)
    wins = [sum(finish(pair, seed).winners == (0,) for seed in range(20)) for pair in pairs]
    assert min(wins) > 10
    assert 0.7 < fmean(wins) / 20 < 0.95


def test_nerve_counts_only_in_the_last_seconds():
    card = facing("castle", 30).card

    def seconds(nerve, left):
        skill = evolve(SKILLS["normal"], nerve=nerve)
        return fmean(skill.seconds_this_time(card, left, 1, Random(seed)) for seed in range(50))

    assert seconds(1, 500) == seconds(0, 500) == seconds(-1, 500)
    assert seconds(1, 10) < seconds(0, 10) < seconds(-1, 10)


def test_a_rivals_form_varies_from_turn_to_turn_and_a_levels_does_not():
    def spread(name):
        views = (facing("gate", 40, turns_taken=4 * turn) for turn in range(4))
        return stdev(
            create(name, seed).choose(view).ms - view.used_ms for view in views for seed in range(25)
        )

    assert spread("timber") > 1.5 * spread("expert")


@pytest.mark.parametrize("name", ["puddle", "sage"])
def test_a_rival_builds_cards_that_it_has_never_seen(name):
    cards = ["mine 1 blue W-0 N|1 P-0", "other 3 red |0 |2 -0 |1"]
    assert sum(finish([name] * 2, 1, cards=cards, variant="expert").scores) > 0


def test_a_card_that_cannot_be_finished_is_passed_to_a_neighbour_who_is_no_threat():
    view = facing("caterpillar", 19, scores=(9, 0, 9, 9), turns_taken=12)
    assert isinstance(create("expert").choose(view), Reject)


def test_a_card_is_kept_if_it_is_good_or_the_point_would_cost_more():
    for view in (facing("castle", 30), facing("caterpillar", 4)):
        assert not isinstance(create("expert").choose(view), Reject)


def test_an_unknown_bot_is_refused():
    with pytest.raises(ValueError, match="unknown bot"):
        bots.create("grandmaster", game="block-rush")
