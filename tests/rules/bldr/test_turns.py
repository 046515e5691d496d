from collections import Counter

import pytest

from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr import cards as data
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.chance import shuffled
from tests.rules.bldr.positions import cards, hand, legal, play, seat, table


def refusal(state, move):
    with pytest.raises(bldr.IllegalMoveError) as raised:
        play(state, move)
    return raised.value.reason


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_is_dealt_five_playing_cards_and_nothing_else(players):
    position = bldr.to_position(bldr.new_game(players, seed=1))
    assert [(len(s["playing"]), s["action"], s["built"]) for s in position["seats"]] == [
        (5, [], [])
    ] * players
    assert (len(position["playing_pile"]), len(position["action_pile"])) == (54 - 5 * players, 38)


def test_the_highest_card_starts_and_only_those_tied_draw_again():
    games = [bldr.new_game(4, seed) for seed in range(200)]
    for state in games:
        contenders = [0, 1, 2, 3]
        for drawn in state.opening:
            assert [who for who, _ in drawn] == contenders
            contenders = [who for who, card in drawn if card == max(card for _, card in drawn)]
        assert contenders == [state.to_move]
    assert any(len(state.opening) > 1 for state in games)
    assert min(Counter(state.to_move for state in games).values()) > 30
    assert Card.WILD > Card.CRANE


@pytest.mark.parametrize(("players", "left"), [(3, [3, 2, 6]), (4, [3, 2, 4])])
def test_speed_play_takes_attack_cards_out(players, left):
    pile = bldr.to_position(bldr.new_game(players, speed=True))["action_pile"]
    assert [pile.count(card) for card in ("ROBBER", "BALL", "POLICE")] == left


@pytest.mark.parametrize(
    "setup", [{"players": 1}, {"players": 5}, {"players": 2, "speed": True}, {"seed": "x"}]
)
def test_a_set_up_against_the_rules_is_refused(setup):
    with pytest.raises(ValueError, match=r"players|seed"):
        bldr.new_game(**setup)


def test_a_seed_deals_the_same_on_every_system():
    assert shuffled(range(8), 7, 0) == (7, 0, 6, 3, 1, 2, 4, 5)
    assert hand(bldr.new_game(3, seed=7), 0) == "2 2 9 9 Q"


def test_a_turn_begins_with_one_draw_and_passes_clockwise():
    state = table("", "", "7 7", turn=2, phase="draw", playing_pile="K")
    assert legal(state) == ["draw"]
    assert refusal(state, "exchange 7 7") is Reason.DRAW_FIRST
    state = play(state, "draw")
    assert (hand(state, 2), refusal(state, "draw")) == ("7 7 K", Reason.ALREADY_DREW)
    assert play(state, "end").to_move == 0


def test_cards_just_won_can_be_used_at_once():
    assert play(table("7 7", action_pile="M100"), "exchange 7 7", "buy 3 M100").seats[0].built == (3,)


def test_a_turn_cannot_end_over_the_limit_and_only_that_kind_is_discarded():
    state = table("2 2 4 4 6 6 8 8 K M0")
    assert refusal(state, "end") is Reason.OVER_LIMIT
    assert refusal(state, "discard M0") is Reason.WITHIN_LIMIT
    state = play(state, "discard K")
    assert refusal(state, "discard 2") is Reason.WITHIN_LIMIT
    assert {"exchange 2 2", "end"} <= set(legal(state))


def test_discards_are_shuffled_only_when_the_next_card_is_needed():
    rest = " ".join(
        map(str, (Counter(bldr.new_game().setup.action_deck) - Counter(cards("M100"))).elements())
    )
    state = play(table("7 7 K K", action_pile="M100", action_discard=rest), "exchange 7 7")
    assert (len(state.action.draw), len(state.action.discard)) == (0, 37)
    state = play(state, "exchange K K")
    assert (len(state.action.draw), len(state.action.discard), len(state.seats[0].action)) == (35, 0, 3)


def test_with_no_discards_either_you_get_the_cards_that_there_are():
    deck = [str(card) for card in bldr.new_game().setup.action_deck]
    others = [{"action": deck[start : start + 8]} for start in (0, 8, 16)]
    state = play(table({"playing": list("KKK"), "action": deck[24:37]}, *others), "exchange K K K")
    assert len(state.seats[0].action) == 14


def test_money_buys_a_piece_with_no_change():
    state = play(table("M50 M50 M10"), "buy 2 M50 M50")
    assert (state.seats[0].built, hand(state, 0)) == ((2,), "M10")


def test_only_payments_with_no_card_to_spare_are_listed_but_spare_money_is_accepted():
    state = table("M0 M10 M30 M50 M100")
    assert legal(state, "buy 1") == ["buy 1 M100", "buy 1 M50 M30", "buy 1 M50 M10"]
    assert hand(play(state, "buy 1 M0 M100 M10"), 0) == "M30 M50"


def test_exact_payment_allows_only_the_very_price():
    state = table("M0 M10 M50 M100", exact_payment=True)
    assert legal(state, "buy") == ["buy 1 M50 M10", "buy 3 M100"]
    assert refusal(state, "buy 2 M100") is Reason.NOT_EXACT
    assert play(state, "buy 3 M100 M0").seats[0].built == (3,)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("buy 2 M50", Reason.TOO_LITTLE),
        ("buy 1 M100", Reason.ALREADY_BUILT),
        ("buy 5 M100", Reason.NO_SUCH_PIECE),
        ("buy 2 M50 M50", Reason.NOT_IN_HAND),
        ("buy 2 M100 BALL", Reason.NOT_MONEY),
        ("take 2", Reason.NO_FREE_PIECE),
        ("rob 0", Reason.ROB_SELF),
        ("rob 1", Reason.NOTHING_TO_ROB),
        ("rob 2", Reason.NO_SUCH_SEAT),
        ("wreck 1 1", Reason.NOT_BUILT),
        ("block", Reason.NO_ATTACK),
    ],
)
def test_an_illegal_move_names_its_reason(move, reason):
    assert refusal(table(seat("M50 M100 ROBBER BALL", [1])), move) is reason


def test_the_fourth_piece_wins_at_once_even_over_the_hand_limit():
    state = play(table("", seat("2 2 4 4 6 6 8 8 K M100", [1, 2, 4]), turn=1), "buy 3 M100")
    assert (state.winner, legal(state), refusal(state, "end")) == (1, [], Reason.GAME_OVER)


def test_a_game_keeps_the_prices_it_began_with(monkeypatch):
    setup = BLDR.setup(2, {})
    monkeypatch.setattr(data, "PRICES", (10, 20, 30, 40))
    assert BLDR.start(setup, 0).setup.prices == (60, 80, 100, 120)
    assert bldr.new_game().setup.prices == (10, 20, 30, 40)
