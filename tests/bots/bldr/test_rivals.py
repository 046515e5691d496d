from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from bldr_desktop import bots
from bldr_desktop.bots.bldr.expert import rated_plans
from bldr_desktop.bots.bldr.hand_values import winning_moves
from bldr_desktop.bots.bldr.levels import RATINGS
from bldr_desktop.bots.bldr.traits import TRAITS
from bldr_desktop.rivals import ladder
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import ACTION_CARDS
from bldr_desktop.rules.bldr.house_rules import COPIES, DRAWS, HAND_LIMITS, PRICES
from bldr_desktop.rules.bldr.moves import Wreck
from tests.bots.bldr.tables import movers_view, seat, table, varied_states
from tests.rules.bldr.positions import play

RIVALS = [rival.id for rival in ladder("bldr")]


def random_rules(seed):
    chance = Random(seed)
    deck = {str(card): chance.choice(COPIES) for card in ACTION_CARDS} | {"M100": chance.randint(3, 12)}
    numbers = {"draw": chance.choice(DRAWS), "hand_limit": chance.choice(HAND_LIMITS)}
    return numbers | {"prices": chance.choices(PRICES, k=4), "action_deck": deck}


def moves_in(name, state, seeds=20):
    return {str(bots.create(name, seed).choose(movers_view(state))) for seed in range(seeds)}


def chance_given_up(name):
    """By the expert's ratings, in log-odds for each decision."""
    losses = []
    for view in map(movers_view, varied_states()):
        if len(view.legal_moves) > 1 and not winning_moves(view):
            rated, move = rated_plans(view), bots.create(name, 3).choose(view)
            chosen = (rating for rating, plan in rated if plan.moves[0] == move)
            losses.append(max(rating for rating, _ in rated) - max(chosen))
    return fmean(losses)


def test_the_ladder_rises_from_easy_or_below_and_its_top_is_not_rated_below_the_expert():
    ratings = [rival.rating for rival in ladder("bldr")]
    assert all(lower < upper for lower, upper in pairwise(ratings))
    assert ratings[0] <= RATINGS["easy"] < RATINGS["expert"] <= ratings[-1]


def test_the_top_rival_plays_the_experts_moves():
    for view in map(movers_view, varied_states()):
        assert bots.create(RIVALS[-1], 3).choose(view) == bots.create("expert").choose(view)


def test_a_rival_with_a_much_higher_rating_gives_up_less():
    losses = [chance_given_up(name) for name in (RIVALS[0], RIVALS[6], RIVALS[-3], RIVALS[-1])]
    assert all(weaker > stronger for weaker, stronger in pairwise(losses))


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


def test_the_peaceful_rival_never_attacks_and_the_robber_always_robs():
    state = table(seat("2 9", "ROBBER BALL"), seat("3 7", "M100 M50", built=[3, 4]))
    assert moves_in("daisy", state) == {"end"}
    assert moves_in("bandit", table(seat("2 9", "ROBBER"), seat("3 7", "M0"))) == {"rob 1"}


def test_the_hasty_rival_leaves_nothing_unspent():
    assert "end" not in moves_in("dash", table(seat("3 3 9"))) | moves_in("dash", table(seat(action="M100")))


def test_the_rival_with_a_grudge_pays_back_the_seat_that_attacked_it():
    state = table(
        seat("2", "ROBBER M0"), seat("3", "ROBBER M0 POLICE"), seat("4", "M100 M100 M50"), playing_pile=["9"]
    )
    state = play(state, "rob 1", "block", "end", "draw")
    assert moves_in("bruno", state) == {"rob 0"}


def test_the_hoarder_buys_nothing_while_it_has_room():
    state = table(seat(action="M100 M100 M50 M20 M10"))
    assert moves_in("nutmeg", state) == {"end"}
    assert "end" not in moves_in("dash", state)


def test_the_run_chaser_keeps_a_short_run_that_others_cash():
    state = table(seat("5 6 7 8 Q"), seat("2 3", "M50", built=[3, 4]))
    assert moves_in("stretch", state) == {"end"}
    assert "exchange 5 6 7 8" in moves_in("dash", state)


def test_a_hand_full_of_wrecking_balls_makes_room_for_money():
    state = table(seat(action="BALL BALL BALL BALL BALL BALL M10"), hand_limit=6, action_deck={"BALL": 12})
    assert moves_in("normal", state, seeds=1) == moves_in("easy", state, seeds=1) == {"discard BALL"}
