import pytest
from attrs import evolve
from PySide6.QtCore import Qt

from bldr_desktop.rules.block_rush.blocks import Colour, Pose
from bldr_desktop.rules.block_rush.setup import DIE_SECONDS
from bldr_desktop.views.block_rush.tutorial import RushTutorial
from tests.views.block_rush.player import Person, put_on_screen

SPACE = Qt.Key.Key_Space


@pytest.fixture
def tutorial(qtbot, runner, presentation):
    tutorial = RushTutorial(runner, presentation)
    put_on_screen(qtbot, tutorial)
    return tutorial


def start(tutorial):
    person = Person(tutorial.table.board, tutorial.table.controller.clock)
    person.press(SPACE)
    person.wait(1)
    person.press(SPACE)
    return person


def finish(tutorial, person, qtbot):
    for name in ("gate", "podium"):
        assert person.board.stand.card.name == name
        person.build(person.board.stand.card, person.drag)
        person.wait(1)
    with qtbot.waitSignal(tutorial.finished):
        person.press(SPACE)
    assert tutorial.passed


def test_the_foreman_follows_each_step_and_each_mistake(tutorial, qtbot, presentation):
    person = start(tutorial)
    advice = person.board.prompt.text
    assert "Red heart" in advice()
    person.press("1")
    assert "turn it" in advice()
    person.press("r")
    assert "let go" in advice()
    person.key_in(Pose(Colour.PINK, 0, 0, 0))
    person.wait(0.5)
    assert "Pink flower: not needed" in advice()
    person.press("c")
    finish(tutorial, person, qtbot)
    assert presentation.bests.get("block-rush/solo/slow") is None


def test_a_block_dragged_flat_to_an_upright_outline_is_told_to_turn_and_the_button_turns_it(tutorial):
    person = start(tutorial)
    board, post = person.board, person.board.stand.card.solution()[0]
    assert "upright" in board.prompt.text()
    person.drag(evolve(post, angle=0))
    person.wait(0.5)
    assert "needs turning" in board.prompt.text()
    person.click(board.buttons[board.turn])
    person.wait(0.5)
    assert "Next block: Blue drop" in board.prompt.text()


def test_the_timer_shows_what_the_die_gives_and_waits_for_the_reader(tutorial, qtbot):
    person = start(tutorial)
    person.wait(300, step=0.5)
    assert person.board.dial.seconds == DIE_SECONDS[tutorial.lesson.match.state.die - 1]
    finish(tutorial, person, qtbot)
