import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.rules.block_rush.best_keys import card_key
from bldr_desktop.views.block_rush.practice.screen import Practice
from tests.views.block_rush.player import LEFT, Person, put_on_screen


@pytest.fixture
def practice(qtbot, presentation):
    practice = Practice(presentation)
    put_on_screen(qtbot, practice)
    return practice, Person(practice.board, practice.run.clock)


@pytest.mark.parametrize("way", ["drag", "key_in"])
def test_every_card_can_be_built(practice, presentation, way):
    practice, person = practice
    person.press(Qt.Key.Key_Return)
    for card in CARDS:
        person.build(card, getattr(person, way))
        assert presentation.bests.get(card_key(card)), card.name
        person.press("n")


def test_a_click_on_the_sheet_opens_that_card(practice):
    practice, _ = practice
    picker = practice.picker
    QTest.mouseClick(picker.viewport(), LEFT, pos=picker.visualRect(picker.model().index(3, 0)).center())
    assert practice.board.stand.card == CARDS[3]


def test_only_a_faster_build_without_help_is_a_best_time(practice, presentation):
    practice, person = practice
    practice.open_card(0)
    bests = []
    for help_key, dawdle in (("h", 0), ("", 5), ("", 9), ("", 2)):
        person.press("a", *help_key, "1", Qt.Key.Key_Escape)
        person.wait(dawdle)
        person.build(CARDS[0], person.key_in)
        bests.append(presentation.bests.get(card_key(CARDS[0])))
    assert bests == [None, *(pytest.approx(seconds + 0.5, abs=0.2) for seconds in (5, 5, 2))]


def test_the_stopwatch_waits_for_the_first_block_and_for_a_pause(practice):
    practice, person = practice
    practice.open_card(0)
    person.wait(3)
    person.press("1")
    person.wait(1)
    practice.set_paused(True)
    person.wait(3)
    assert (practice.run.seconds, practice.board.stand.card) == (1, None)
