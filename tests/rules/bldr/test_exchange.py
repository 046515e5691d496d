from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import RANKS, Card
from bldr_desktop.rules.bldr.exchange import NotYet, Valid, Wrong, exchanges_in, judge
from bldr_desktop.rules.bldr.reasons import Reason
from tests.rules.bldr.positions import cards, hand, legal, play, table

DECK = [*RANKS * 4, Card.WILD, Card.WILD]


def slow_worth(laid):
    """Try every rank for every wild against the printed table. A piece is worth 100."""
    best = 0
    real = [int(card) for card in laid if card is not Card.WILD]
    for stand_ins in product(range(2, 15), repeat=len(laid) - len(real)):
        ranks = sorted([*real, *stand_ins])
        if len(set(ranks)) == 1:
            column = {2: 2, 3: 3, 4: 4, 5: 5, 6: 200} if ranks[0] > 10 else {2: 1, 3: 2, 4: 3, 5: 4, 6: 100}
            best = max(best, column.get(len(ranks), 0))
        elif ranks == list(range(ranks[0], ranks[0] + len(ranks))):
            best = max(best, {3: 2, 4: 3, 5: 4, 6: 5}.get(len(ranks), 0))
    return best


def worth(laid):
    verdict = judge(tuple(laid))
    return verdict.reward.action_cards + 100 * verdict.reward.pieces if isinstance(verdict, Valid) else 0


def every_lay(most):
    for size in range(1, most + 1):
        for laid in combinations_with_replacement([*RANKS, Card.WILD], size):
            if laid.count(Card.WILD) <= 2 and max(Counter(laid).values()) <= 4:
                yield laid


def test_every_lay_of_up_to_six_cards_pays_what_a_slow_reading_of_the_table_gives():
    assert [laid for laid in every_lay(6) if worth(laid) != slow_worth(laid)] == []


def test_wrong_means_that_no_more_cards_could_help_and_not_yet_that_some_could():
    valid = [laid for laid in every_lay(6) if worth(laid)]
    parts = {part for laid in valid for size in range(1, 7) for part in combinations(laid, size)}
    assert [laid for laid in every_lay(5) if isinstance(judge(laid), Wrong) == (laid in parts)] == []


def test_what_a_zone_asks_for_really_completes_it():
    for laid in every_lay(5):
        if isinstance(verdict := judge(laid), NotYet):
            assert all(worth(laid + more) for more in combinations(verdict.ranks, verdict.needed)), laid


@settings(max_examples=60)
@given(st.permutations(DECK), st.integers(0, 9))
def test_the_listed_exchanges_are_all_that_a_hand_holds(deck, size):
    held = tuple(sorted(deck[:size]))
    expected = {
        laid for count in range(2, size + 1) for laid in combinations(held, count) if slow_worth(laid)
    }
    assert list(exchanges_in(held)) == sorted(expected)


@pytest.mark.parametrize(
    ("laid", "action_cards"),
    [
        *[("7 7", 1), ("7 7 7", 2), ("7 7 7 7", 3), ("7 7 7 7 W", 4)],
        *[("K K", 2), ("K K K", 3), ("K K K K", 4), ("K K K K W", 5)],
        *[("2 3 4", 2), ("9 10 J Q", 3), ("10 J Q K A", 4), ("2 3 4 5 6 7", 5)],
        *[("W W", 2), ("J W W", 3), ("10 W W", 2), ("K A W", 2), ("Q 9 W 10", 3)],
    ],
)
def test_an_exchange_pays_action_cards_and_its_cards_are_discarded(laid, action_cards):
    position = bldr.to_position(play(table(laid), f"exchange {laid}"))
    assert len(position["seats"][0]["action"]) == action_cards
    assert position["seats"][0]["playing"] == []
    assert sorted(position["playing_discard"]) == sorted(laid.split())


@pytest.mark.parametrize(
    ("laid", "reason"),
    [
        ("7 8 8 W", Reason.MIXED),
        ("A 2 W", Reason.NO_WRAP),
        ("K A 2", Reason.NO_WRAP),
        ("3 9", Reason.TOO_FAR_APART),
        ("7 8", Reason.INCOMPLETE),
        ("7", Reason.INCOMPLETE),
        ("2 3 4 5 6 7 8", Reason.TOO_MANY),
        ("M10 M10", Reason.NOT_PLAYING_CARDS),
    ],
)
def test_other_cards_are_refused_with_the_reason(laid, reason):
    with pytest.raises(bldr.IllegalMoveError) as refusal:
        play(table(laid), f"exchange {laid}")
    assert refusal.value.reason is reason


def test_a_wild_says_what_it_stands_for():
    assert judge(cards("9 10 Q W")).wilds_as == cards("J")
    assert judge(cards("K A W")).wilds_as == cards("Q")


def test_the_reward_comes_from_the_top_of_the_pile():
    assert hand(play(table("K K", action_pile="BALL M10 M100"), "exchange K K"), 0) == "M10 BALL"


def test_the_order_of_the_cards_leads_to_the_same_future():
    assert play(table("7 7 W"), "exchange 7 W 7") == play(table("7 7 W"), "exchange 7 7 W")


def test_six_numbers_win_a_piece_which_is_taken_before_anything_else():
    state = play(table("7 7 7 7 W W M100"), "exchange 7 7 7 7 W W")
    assert legal(state) == ["take 1", "take 2", "take 3", "take 4"]
    state = play(state, "take 3")
    assert (state.seats[0].built, state.phase) == ((3,), "play")


def test_six_faces_win_two_pieces():
    state = play(table("A A A A W W"), "exchange A A A A W W", "take 4")
    assert bldr.to_position(state)["pending"] == 1
    assert play(state, "take 1").seats[0].built == (1, 4)


def test_with_one_piece_left_a_reward_of_two_gives_that_one():
    state = play(table({"playing": list("AAAAWW"), "built": [1, 2, 4]}), "exchange A A A A W W")
    assert (legal(state), bldr.to_position(state)["pending"]) == (["take 3"], 1)
    assert play(state, "take 3").winner == 0
