import pytest

from bldr_desktop.rules import bldr
from tests.rules.bldr.positions import seat

NOBODY = seat()


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        (" DRAW\n", "draw"),
        ("Exchange  w 7\t7", "exchange 7 7 W"),
        ("buy 2 m30 M50", "buy 2 M50 M30"),
        ("WRECK 1 4", "wreck 1 4"),
        ("discard m0", "discard M0"),
    ],
)
def test_case_spacing_and_order_do_not_matter(text, canonical):
    assert str(bldr.parse_move(text)) == canonical


@pytest.mark.parametrize(
    "text", ["", "dance", "draw 2", "exchange", "exchange 1", "rob x", "rob -1", "take ²", None, "7 " * 999]
)
def test_bad_notation_is_not_an_illegal_move(text):
    with pytest.raises(ValueError) as error:
        bldr.parse_move(text)
    assert not isinstance(error.value, bldr.IllegalMoveError)


def test_unnamed_cards_go_under_the_named_ones():
    position = {"seats": [seat("7 W"), NOBODY], "playing_pile": ["k", " 2"]}
    one, other = (bldr.to_position(bldr.from_position(position, seed))["playing_pile"] for seed in (0, 1))
    assert one[:2] == other[:2] == ["K", "2"]
    assert one != other
    assert len(one) == 52


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"seats": [NOBODY]}, "number of seats"),
        ({"seats": [seat("W W"), seat("W")]}, "3 of W"),
        ({"seats": [{"playing": ["M10"]}, NOBODY]}, "not one of the playing cards"),
        ({"seats": [{"playing": "77"}, NOBODY]}, "must be a list"),
        ({"seats": [seat("", [1, 1]), NOBODY]}, "twice"),
        ({"seats": [seat("", [5]), NOBODY]}, "a piece must be"),
        ({"seats": [seat("", [1, 2, 3, 4]), NOBODY]}, "all four pieces"),
        ({"seats": [NOBODY, seat("2 2 3 3 4 4 5 5 6")]}, "hand limit"),
        ({"phase": "over"}, "lacks a piece"),
        ({"phase": "lunch"}, "phase must be"),
        ({"turn": 2}, "turn must be"),
        ({"turn": True}, "whole number"),
        ({"speed": True}, "three or four"),
        ({"pending": 1}, "nothing can be pending"),
        ({"phase": "take", "pending": 3}, "free pieces"),
        ({"phase": "answer", "pending": "draw"}, "must be an attack"),
        ({"phase": "answer", "pending": "wreck 1 4"}, "not built"),
        ({"phase": "answer", "pending": "rob 1", "seats": [seat("ROBBER " * 4), seat("M0")]}, "no ROBBER"),
        ({"seat": []}, "does not belong"),
    ],
)
def test_a_position_against_the_rules_names_its_fault(fault, cause):
    with pytest.raises(ValueError, match=cause):
        bldr.from_position({"seats": [NOBODY, NOBODY], **fault})
