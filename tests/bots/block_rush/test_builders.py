import pytest
from attrs import evolve

from bldr_desktop.bots.block_rush import NAMES, create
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
@pytest.mark.parametrize("name", NAMES)
def test_every_bot_plays_every_variant_the_same_way_twice(name, variant):
    assert finish([name] * 3, 5, variant=variant) == finish([name] * 3, 5, variant=variant)


@pytest.mark.parametrize("pair", [("easy", "random"), ("normal", "easy"), ("expert", "normal")])
def test_each_level_beats_the_one_below(pair):
    assert sum(finish(pair, seed).winners == (0,) for seed in range(60)) >= 42


def test_a_card_that_cannot_be_finished_is_passed_to_a_neighbour_who_is_no_threat():
    view = facing("caterpillar", 19, scores=(9, 0, 9, 9), turns_taken=12)
    assert isinstance(create("expert").choose(view), Reject)


def test_a_card_is_kept_if_it_is_good_or_the_point_would_cost_more():
    for view in (facing("castle", 30), facing("caterpillar", 4)):
        assert not isinstance(create("expert").choose(view), Reject)


def test_an_unknown_bot_is_refused():
    with pytest.raises(ValueError, match="unknown bot"):
        create("grandmaster")
