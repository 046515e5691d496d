import json
import random
from collections import Counter

import pytest

from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import ACTION_CARDS, Card
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.house_rules import HouseRules, UnwinnableError, parse_key, read_house_rules
from bldr_desktop.rules.bldr.moves import Rob
from bldr_desktop.rules.bldr.state import PastAttack
from tests.rules.bldr.positions import hand, legal, play, table

NO_MONEY = dict.fromkeys(("M0", "M10", "M20", "M30", "M50", "M100"), 0)


def any_rules(chance):
    return HouseRules(
        chance.randint(1, 3),
        chance.randint(6, 12),
        tuple(chance.randint(10, 300) for _ in range(4)),
        tuple(chance.randint(3 if card is Card.M100 else 0, 12) for card in ACTION_CARDS),
    )


def test_one_draw_move_takes_all_the_cards_of_the_turn():
    state = play(table("2", phase="draw", draw=3, playing_pile="5 6 7 8"), "draw")
    assert hand(state, 0) == "2 5 6 7"
    assert legal(state, "draw") == []


@pytest.mark.parametrize(("limit", "may_end"), [(6, False), (7, True)])
@pytest.mark.parametrize("held", ["2 2 4 4 6 6 8", "M0 M10 M10 M20 M20 POLICE POLICE"])
def test_the_hand_limit_holds_for_each_kind_of_card(held, limit, may_end):
    state = table(held, hand_limit=limit)
    assert bool(legal(state, "end")) == may_end != bool(legal(state, "discard"))
    with pytest.raises(bldr.IllegalMoveError):
        play(state, f"discard {held.split()[0]}" if may_end else "end")


def test_a_waiting_seat_may_hold_up_to_the_limit_in_force():
    table("", "2 2 3 3 4 4 5 5 6 6", hand_limit=10)
    with pytest.raises(ValueError, match="over the hand limit"):
        table("", "2 2 3 3 4 4 5", hand_limit=6)


def test_pieces_cost_the_prices_in_force():
    assert legal(table("M50", prices=[50, 70, 10, 110]), "buy") == ["buy 1 M50", "buy 3 M50"]


def test_speed_play_takes_out_as_many_cards_as_there_are():
    state = bldr.new_game(4, speed=True, action_deck={"BALL": 0, "police": 1, "ROBBER": 6})
    deck = Counter(state.setup.action_deck)
    assert (deck[Card.BALL], deck[Card.POLICE], deck[Card.ROBBER], deck[Card.M50]) == (0, 0, 5, 6)


def test_a_position_names_only_the_rules_that_differ():
    printed = bldr.new_game(4, speed=True, draw=1, hand_limit=8, prices=[60, 80, 100, 120])
    assert printed == bldr.new_game(4, speed=True)
    assert not {"draw", "hand_limit", "prices", "action_deck"} & set(bldr.to_position(printed))
    position = bldr.to_position(bldr.new_game(3, speed=True, draw=2, action_deck={"BALL": 0, "M50": 6}))
    assert (position["draw"], position["action_deck"]) == (2, {"BALL": 0})


def test_a_printed_set_up_has_no_new_key_and_an_empty_rules_key():
    setup = BLDR.setup(3, {"speed": True, "exact_payment": True})
    assert set(setup) == {"players", "speed", "exact_payment", "structures", "prices", "cards"}
    assert BLDR.rules_key(setup) == ""


@pytest.mark.parametrize("seed", range(30))
def test_any_rules_play_and_come_back_from_a_position_a_set_up_and_a_key(seed):
    chance = random.Random(seed)
    rules, players = any_rules(chance), chance.randint(2, 4)
    assert parse_key(rules.key()) == read_house_rules(rules.options()) == rules
    options = {**rules.options(), "speed": players > 2 and seed % 2 == 0}
    setup = json.loads(json.dumps(BLDR.setup(players, options)))
    state = BLDR.start(setup, seed)
    assert state == bldr.new_game(players, seed, **options)
    for _ in range(150):
        if moves := bldr.legal_moves(state):
            state, _ = bldr.apply(state, chance.choice(moves))
    for again in (
        bldr.from_position(bldr.to_position(state)),
        BLDR.restore(setup, seed, BLDR.snapshot(state)),
    ):
        assert (again.setup, again.seats, again.action) == (state.setup, state.seats, state.action)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"draw": 0}, "from 1 to 3"),
        ({"draw": True}, "whole number"),
        ({"hand_limit": 13}, "from 6 to 12"),
        ({"prices": [60, 80, 100]}, "four pieces"),
        ({"prices": [9, 80, 100, 120]}, "from 10 to 300"),
        ({"action_deck": {"BALL": 13}}, "from 0 to 12"),
        ({"action_deck": {"7": 2}}, "not an action card"),
        ({"action_deck": {"BALL": 1, "ball": 2}}, "twice"),
        ({"action_deck": ["BALL"]}, "a count for each card"),
    ],
)
def test_rules_out_of_range_are_refused_with_the_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        bldr.new_game(**options)


def test_rules_under_which_a_piece_cannot_be_bought_are_refused():
    bldr.new_game(action_deck={**NO_MONEY, "M10": 12})
    with pytest.raises(UnwinnableError, match=r"piece 4 costs 120, .* comes to 110"):
        bldr.new_game(action_deck={**NO_MONEY, "M10": 11})
    bldr.new_game(prices=[55, 80, 100, 120])
    with pytest.raises(UnwinnableError, match=r"piece 1 costs 55, .* exactly"):
        bldr.new_game(prices=[55, 80, 100, 120], exact_payment=True)


def test_everyone_knows_who_attacked_whom():
    state = play(table("ROBBER", "POLICE", ""), "rob 1", "block")
    assert bldr.view(state, 2).past_attacks == (PastAttack(0, 0, Rob(1)),)
