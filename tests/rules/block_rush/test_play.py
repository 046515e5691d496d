import json
from itertools import chain

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from bldr_desktop.rules import block_rush as rush
from bldr_desktop.rules.block_rush.cards import Badge
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.moves import Build
from bldr_desktop.rules.block_rush.play import Reason
from bldr_desktop.rules.game import Undo


def play(state, *moves):
    """`build` alone finishes the card in hand a second later."""
    for text in moves:
        move = (
            Build(state.used_ms + 1000, state.card.solution()) if text == "build" else rush.parse_move(text)
        )
        state, _ = rush.apply(state, move)
    return state


def idle(state, turns):
    return play(state, *["roll", "start", "timeup"] * turns)


def started(players=2, **options):
    return play(rush.new_game(players, 1, **options), "roll", "start")


def refusal(state, move):
    with pytest.raises(rush.IllegalMoveError) as refused:
        play(state, str(move))
    return refused.value.reason


@pytest.mark.parametrize(("pace", "seconds"), [("normal", 20), ("relaxed", 30), ("slow", 60)])
def test_the_die_and_the_pace_set_the_timer(pace, seconds):
    rolled = [play(rush.new_game(1, seed, paces=[pace]), "roll") for seed in range(20)]
    assert {(state.die, state.limit_ms) for state in rolled} == {
        (d, (d + 1) * seconds * 1000) for d in (1, 2, 3)
    }


def test_the_card_is_turned_only_at_the_start_signal():
    state = rush.new_game(2, 1)
    assert refusal(state, "start") is Reason.ROLL_FIRST
    assert play(state, "roll").card is None
    assert refusal(play(state, "roll"), "timeup") is Reason.START_FIRST
    assert started().card == state.stacks[0][0]


def test_finished_cards_score_when_time_runs_out_and_all_go_to_the_used_stack():
    cards = rush.new_game(2, 1).stacks[0][:3]
    state = play(started(), "build", "build")
    assert state.scores == (0, 0)
    state = play(state, "timeup")
    assert (state.scores, state.used, state.to_move) == ((cards[0].points + cards[1].points, 0), (cards,), 1)


def test_a_wrong_build_does_not_turn_the_next_card():
    state = started()
    assert refusal(state, Build(5, state.card.solution()[:-1])) is Reason.NO_MATCH


def test_a_match_counts_at_the_deadline_and_not_after():
    state = started()
    assert play(state, str(Build(state.limit_ms, state.card.solution()))).finished == (state.card,)
    assert refusal(state, Build(state.limit_ms + 1, state.card.solution())) is Reason.TOO_LATE


def test_time_used_is_never_given_back():
    assert refusal(play(started(), "tick 2000"), "tick 1999") is Reason.TIME_GOES_BACK


def test_a_tick_keeps_the_unfinished_build_and_is_no_stop_for_undo():
    state = play(started(), "tick 1000 R:0,50,0")
    assert [str(pose) for pose in state.poses] == ["R:0,50,0"]
    assert play(state, "build").poses == ()
    assert BLOCK_RUSH.undo_kind(state, rush.parse_move("tick 2000")) is Undo.PASSIVE
    assert BLOCK_RUSH.undo_kind(state, rush.parse_move("timeup")) is Undo.ASSISTED


def test_the_youngest_starts_everyone_has_four_turns_and_a_tie_is_shared():
    state, order = rush.new_game(3, 1, first=2), []
    while not state.winners:
        order.append(state.to_move)
        state = idle(state, 1)
    assert (order, state.winners, rush.legal_moves(state)) == ([2, 0, 1] * 4, (0, 1, 2), ())
    assert refusal(state, "roll") is Reason.GAME_OVER


def test_the_most_points_wins():
    assert idle(play(started(), "build", "timeup"), 7).winners == (0,)


def test_a_stack_of_fewer_than_fifteen_gets_the_used_cards_underneath():
    state = idle(rush.new_game(2, 1, cards=DECK[:16]), 1)
    assert len(state.stacks[0]) == 15
    after = idle(state, 1)
    assert (after.stacks[0][:14], len(after.stacks[0]), after.used) == (state.stacks[0][1:], 16, ((),))


def test_a_builder_with_no_card_left_ends_the_turn():
    state = play(started(cards=DECK[:2]), "build", "build")
    assert (state.to_move, state.scores) == (1, (2, 0))


def test_only_experts_reject():
    assert refusal(started(), "reject 0") is Reason.NOT_EXPERT


def test_rejected_cards_give_a_point_each_and_are_built_first_oldest_first():
    first, second, _, fresh = rush.new_game(2, 1).stacks[0][:4]
    state = play(started(variant="expert"), "reject 0", "reject 0", "timeup", "roll", "start")
    assert (state.scores, state.card) == ((0, 2), first)
    assert refusal(state, "reject 0") is Reason.CARD_WAS_PASSED
    state = play(state, "build", "build")
    assert (state.card, state.may_reject) == (fresh, True)
    assert play(state, "timeup").scores == (0, 2 + first.points + second.points)


def test_passed_cards_that_are_not_finished_go_to_the_used_stack():
    state = idle(play(started(variant="expert"), "reject 0", "reject 0", "timeup"), 1)
    assert (state.owed, len(state.used[0])) == (((), ()), 3)


def test_a_card_rejected_in_round_three_is_owed_and_in_round_four_is_not():
    state = play(idle(rush.new_game(2, 1, variant="expert"), 5), "roll", "start", "reject 0", "timeup")
    assert (state.round, len(state.owed[0])) == (4, 1)
    state = play(state, "roll", "start", "build")
    after = play(state, "reject 2000")
    assert (after.scores[1], after.owed[1], after.used[0][-1]) == (1, (), state.card)


def test_novices_build_from_their_own_stacks_for_one_point_a_card():
    state = started(variant="novice", beginners=[True, False])
    state = play(state, "build", "build", "build", "timeup", "roll", "start", "build", "timeup")
    assert state.scores == (3, 1)
    assert [{card.badge for card in used} for used in state.used] == [{Badge.BLUE}, {Badge.RED}]


def test_a_view_does_not_show_the_order_of_the_stack():
    state = started()
    assert rush.view(evolve(state, stacks=(state.stacks[0][::-1],), seed=9), 0) == rush.view(state, 0)


def test_an_old_game_keeps_its_own_times():
    setup = BLOCK_RUSH.setup(1, {}) | {"die_seconds": [7, 7, 7]}
    assert play(BLOCK_RUSH.start(setup, 1), "roll").limit_ms == 7000


def test_a_seats_feat_is_its_best_turn():
    states, moves = [started()], []
    for _ in range(2):
        moves.append(rush.legal_moves(states[-1])[0 if not moves else -1])
        states.append(rush.apply(states[-1], moves[-1])[0])
    best, none = BLOCK_RUSH.feats(states, moves)
    assert (best.worth, best.notation, none) == (states[0].card.points, states[0].card.name, None)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (5, {}, "number of players"),
        (1, {"variant": "expert"}, "at least two"),
        (2, {"variant": ["expert"]}, "variant must be"),
        (2, {"first": 2}, "first seat"),
        (2, {"paces": ["slow"]}, "2 entries"),
        (2, {"die_seconds": [0, 1, 2]}, "time on the die"),
        (2, {"cards": [DECK[0]] * 2}, "same name"),
        (2, {"speed": True}, "no option"),
        (2, {"rounds": 5}, "number of rounds"),
        (2, {"team": [0, 1]}, "needs a rival"),
        (2, {"team": [2]}, "seat of the team"),
        (3, {"team": [0, 1], "variant": "expert"}, "team cannot play"),
    ],
)
def test_a_bad_set_up_names_its_cause(players, options, cause):
    with pytest.raises(ValueError, match=cause):
        rush.new_game(players, 1, **options)


@pytest.mark.parametrize(
    "text", ["", "fly", "tick", "tick -1", "reject 1 2", "build 5 R:1,2", "tick 1 R:0,0,0 r:1,1,1"]
)
def test_bad_notation_is_refused(text):
    with pytest.raises(ValueError):
        rush.parse_move(text)


def test_case_spacing_and_order_do_not_matter_in_notation():
    assert str(rush.parse_move(" TICK  5 w:1,2,3 r:-4,5,6")) == "tick 5 R:-4,5,6 W:1,2,3"


@pytest.mark.parametrize(
    "fault", [{"card": ""}, {"card": "moon"}, {"finished": "gate"}, {"used_ms": 10**7}, {"die": 4}]
)
def test_a_snapshot_that_contradicts_itself_is_refused(fault):
    with pytest.raises(ValueError):
        BLOCK_RUSH.restore(BLOCK_RUSH.setup(2, {}), 1, BLOCK_RUSH.snapshot(started()) | fault)


@given(
    st.sampled_from(["standard", "expert", "novice"]), st.integers(2, 4), st.randoms(use_true_random=False)
)
def test_no_card_is_lost_and_every_position_survives_its_snapshot(variant, players, luck):
    setup = BLOCK_RUSH.setup(players, {"variant": variant, "cards": DECK[::4]})
    state = BLOCK_RUSH.start(setup, 3)
    while not state.winners:
        state = play(state, str(luck.choice(rush.legal_moves(state))))
        cards = [*chain(state.finished, *state.stacks, *state.used, *state.owed), *filter(None, [state.card])]
        assert len(cards) == len(set(cards)) == 20
        assert BLOCK_RUSH.restore(setup, 3, json.loads(json.dumps(BLOCK_RUSH.snapshot(state)))) == state


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda _: rush.new_game(2, "7"), "the seed must be a whole number"),
        (lambda state: rush.view(state, 2), "the seat must be from 0 to 1"),
        (lambda state: rush.view(state, -1), "the seat must be from 0 to 1"),
        (lambda state: rush.apply(state, "roll"), "is not a move; parse_move"),
        (lambda _: rush.parse_move(None), "None is not a Block Rush move"),
    ],
)
def test_a_programmers_slip_is_named(slip, cause):
    with pytest.raises(ValueError, match=cause):
        slip(rush.new_game(2, 7))


def test_there_is_a_winner_only_once_the_game_is_over():
    state = idle(rush.new_game(2, 7), 7)
    assert state.winner is None
    assert play(state, "roll", "start", "build", "timeup").winner == 1


@pytest.mark.parametrize("rounds", [1, 2, 3, 4])
def test_a_game_lasts_its_rounds(rounds):
    state = idle(rush.new_game(2, 1, rounds=rounds), 2 * rounds - 1)
    assert (state.round, state.winners) == (rounds, ())
    assert idle(state, 1).winners == (0, 1)


def test_a_card_rejected_in_the_last_round_of_a_short_game_is_not_owed():
    state = play(started(variant="expert", rounds=1), "reject 0")
    assert (state.scores, state.owed) == ((0, 1), ((), ()))


@pytest.mark.parametrize(
    ("scores", "winners"),
    [((2, 2, 2, 2, 7), (0, 1, 2, 3)), ((2, 2, 2, 2, 9), (4,)), ((8, 0, 0, 0, 8), (0, 1, 2, 3, 4))],
)
def test_a_team_wins_or_loses_by_its_points_together(scores, winners):
    state = evolve(rush.new_game(5, 1, team=[0, 1, 2, 3], rounds=1), scores=scores)
    assert idle(state, 5).winners == winners


def test_a_deck_of_two_cards_lasts_a_whole_turn_if_cards_repeat():
    state = play(started(cards=DECK[:2], repeat_cards=True), *["build"] * 5)
    first, second = state.finished[:2]
    assert (*state.finished, state.card) == (first, second) * 3
    assert play(state, "timeup").scores[0] == 3 * first.points + 2 * second.points


def test_without_repeats_a_builder_with_no_card_left_ends_the_turn():
    assert play(started(cards=DECK[:2]), "build", "build").turns_taken == 1


def test_a_repeated_card_cannot_be_rejected():
    state = play(started(cards=DECK[:1], repeat_cards=True, variant="expert"), "build")
    assert refusal(state, "reject 1000") is Reason.CARD_WAS_BUILT


@given(st.sampled_from(["standard", "expert"]), st.integers(1, 4), st.randoms(use_true_random=False))
def test_a_small_deck_that_repeats_loses_no_card_and_survives_its_snapshot(variant, size, luck):
    setup = BLOCK_RUSH.setup(2, {"variant": variant, "cards": DECK[:size], "repeat_cards": True, "rounds": 2})
    state = BLOCK_RUSH.start(setup, 3)
    while not state.winners:
        state = play(state, str(luck.choice(rush.legal_moves(state))))
        assert BLOCK_RUSH.restore(setup, 3, json.loads(json.dumps(BLOCK_RUSH.snapshot(state)))) == state
