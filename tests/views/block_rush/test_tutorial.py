import pytest
from PySide6.QtCore import Qt

from bldr_desktop.rules.block_rush.blocks import Colour, Pose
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
    assert "Let go" in advice()
    person.key_in(Pose(Colour.PINK, 0, 0, 0))
    person.wait(0.5)
    assert "cross" in advice()
    person.press("c")
    finish(tutorial, person, qtbot)
    assert presentation.bests.get("block-rush/solo/slow") is None


def test_running_out_of_time_starts_the_lesson_again(tutorial, qtbot):
    start(tutorial).wait(245, step=0.5)
    assert not tutorial.passed
    qtbot.waitUntil(lambda: tutorial.table.isVisible())
    finish(tutorial, start(tutorial), qtbot)
