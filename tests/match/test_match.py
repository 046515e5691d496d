import pytest

from bldr_desktop.match.match import Match, Prompt, StaleMoveError
from bldr_desktop.match.record import Player
from bldr_desktop.match.undo import redo, undo
from bldr_desktop.rules.bldr import parse_move

DRAW, END = parse_move("draw"), parse_move("end")


@pytest.fixture
def match():
    return Match.new("bldr", [Player("Ada"), Player("Rivet", "easy")], {}, 1)


def test_a_repeated_move_is_refused(match):
    drawn, _ = match.play(DRAW, match.prompt)
    with pytest.raises(StaleMoveError):
        drawn.play(END, match.prompt)


def test_a_move_from_another_seat_is_refused(match):
    with pytest.raises(StaleMoveError):
        match.play(DRAW, Prompt(1 - match.to_move, match.version))


def test_a_move_from_before_an_undo_is_refused_although_the_state_is_the_same(match):
    again = undo(match.after([DRAW]), 0)
    assert again.state == match.state
    with pytest.raises(StaleMoveError):
        again.play(DRAW, match.prompt)


def test_taking_back_a_draw_marks_the_game_and_redo_does_not_unmark_it(match):
    redone = redo(undo(match.after([DRAW]), 0))
    assert (redone.moves, redone.record.assisted, redone.undone) == ((DRAW,), True, ())
