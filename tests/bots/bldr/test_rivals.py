from itertools import islice, pairwise
from statistics import fmean

import pytest

from benchmarks.strength import random_rules
from benchmarks.styles import habits_of
from bldr_desktop import bots
from bldr_desktop.bots.bldr.expert import rated_plans
from bldr_desktop.bots.bldr.levels import RATINGS
from bldr_desktop.bots.bldr.search import sampled_states, searched
from bldr_desktop.bots.bldr.traits import TRAITS
from bldr_desktop.rivals import ladder
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.moves import Wreck
from tests.bots.bldr.tables import movers_view, seat, table, varied_states

RIVALS = [rival.id for rival in ladder("bldr")]


def moves_in(name, state, seeds=20):
    return {str(bots.create(name, seed).choose(movers_view(state))) for seed in range(seeds)}


def test_the_ladder_rises_from_easy_or_below_to_the_level_of_the_expert():
    ratings = [rival.rating for rival in ladder("bldr")]
    assert all(lower < upper for lower, upper in pairwise(ratings))
    assert ratings[0] <= RATINGS["easy"] < RATINGS["expert"]
    # The 2,000 games that rate a pair cannot tell apart bots within 15 points.
    assert ratings[-1] >= RATINGS["expert"] - 15


def test_every_trait_in_the_data_is_known():
    for rival in ladder("bldr"):
        assert {*rival.data["plays"].get("likes", ()), *rival.data["plays"].get("overlooks", ())} <= set(
            TRAITS
        )


@pytest.mark.parametrize("name", RIVALS)
def test_a_rival_moves_legally_and_never_wrecks_its_own_piece(name):
    for state in varied_states()[RIVALS.index(name) :: 12]:
        move = bots.create(name, 3).choose(movers_view(state))
        assert move in bldr.legal_moves(state)
        assert not (isinstance(move, Wreck) and move.target == state.turn)


@pytest.mark.parametrize("number", range(len(bots.names())))
def test_every_bot_plays_under_rules_drawn_at_random(number):
    state, bot = (
        bldr.new_game(2 + number % 3, number, **random_rules(number)),
        bots.create(bots.names()[number]),
    )
    for _ in range(60):
        if state.winner is None:
            state, _ = bldr.apply(state, bot.choose(movers_view(state)))
    assert state.turns_played


@pytest.mark.parametrize("name", RIVALS)
def test_no_rival_misses_a_sure_win_or_lets_its_dearest_piece_fall(name):
    assert moves_in(name, table(seat("2 2", "M50 M10", built=[2, 3, 4]))) == {"buy 1 M50 M10"}
    state = table(seat(action="BALL"), seat(action="POLICE POLICE", built=[2, 3, 4]))
    assert moves_in(name, bldr.apply(state, Wreck(1, 4))[0]) == {"block"}


def test_a_weak_rival_varies_its_play_but_never_lays_down_part_of_a_set():
    assert moves_in("puddle", table(seat("7 7 7 2 K")), seeds=60) == {"exchange 7 7 7", "end"}


def test_a_weak_rival_never_overpays_by_much():
    state = table(seat(action="M100 M50 M10", built=[3, 4]))
    assert "buy 1 M100" not in moves_in("tumble", state, seeds=60)


@pytest.mark.parametrize(
    ("name", "habit", "share"),
    [
        ("daisy", "attacks when it can", 0),
        ("dash", "leaves something unspent", 0),
        ("bruno", "pays back when it can", 1),
        ("bandit", "robs when it can", 1),
    ],
)
def test_a_rival_keeps_to_its_line(name, habit, share):
    assert fmean(habits_of(name, 5, seed=1)[habit]) == share


def test_the_hoarder_buys_nothing_while_it_has_room():
    state = table(seat(action="M100 M100 M50 M20 M10"))
    assert moves_in("nutmeg", state) == {"end"}
    assert "end" not in moves_in("dash", state)


def test_the_run_chaser_keeps_a_short_run_that_others_cash():
    state = table(seat("5 6 7 8 Q"), seat("2 3", "M50", built=[3, 4]))
    assert moves_in("stretch", state) == {"end"}
    assert "exchange 5 6 7 8" in moves_in("dash", state)


def test_every_sampled_state_looks_the_same_to_the_seat():
    for state in varied_states()[::40]:
        own = movers_view(state)
        samples = list(islice(sampled_states(own, 5, step=2), 20))
        assert all(movers_view(sample) == own for sample in samples)
        assert len(set(samples)) == len(samples)


def test_the_search_raises_an_exchange_that_is_sure_to_win():
    deck = dict.fromkeys(["M0", "M10", "M20", "M30", "M50", "ROBBER", "BALL", "POLICE"], 0)
    own = movers_view(table(seat("3 3", built=[2, 3, 4]), action_deck=deck))
    level = [(0.0, plan) for _, plan in rated_plans(own)]
    ratings = {str(plan.moves[0]): rating for rating, plan in searched(own, level, deals=36, seed=1)}
    assert ratings == {"exchange 3 3": pytest.approx(1.0986, abs=1e-3), "end": 0}


def test_a_hand_full_of_wrecking_balls_makes_room_for_money():
    state = table(seat(action="BALL BALL BALL BALL BALL BALL M10"), hand_limit=6, action_deck={"BALL": 12})
    assert moves_in("normal", state, seeds=1) == moves_in("easy", state, seeds=1) == {"discard BALL"}
