import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.views.bldr.review.screen import ReviewScreen
from bldr_desktop.views.style.theme import SMALLEST_WINDOW
from tests.bots.bldr.tables import finished_game

LONG_NAME = "<b>Zoë & {name}</b>" + "W" * 21
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(scope="module")
def game():
    played = finished_game("expert", "random", "easy", "normal", seed=6)
    return played.amended(players=(Player("Rex", "expert"), Player(LONG_NAME), *played.record.players[2:]))


@pytest.fixture
def screen(qtbot, game, runner, presentation):
    screen = ReviewScreen(game, runner, presentation)
    qtbot.addWidget(screen)
    screen.resize(*SMALLEST_WINDOW)
    screen.show()
    assert screen.progress.isVisible()
    qtbot.waitUntil(lambda: screen.report is not None and screen.slips.cards[0].isVisible())
    return screen


def test_it_opens_on_the_persons_tips_and_fits_the_smallest_window(screen):
    assert screen.slips.seat == 1
    assert not screen.progress.isVisible()
    assert screen.size().toTuple() == SMALLEST_WINDOW
    assert not screen.grab().isNull()
    named = [label for label in screen.findChildren(QLabel) if "<b>" in label.text()]
    assert {label.textFormat() for label in named} == {Qt.TextFormat.PlainText}


def test_a_click_or_a_key_on_a_tip_chooses_its_moment(qtbot, screen):
    chosen, cards = [], screen.slips.cards
    screen.moment_chosen.connect(chosen.append)
    qtbot.mouseClick(cards[0], LEFT)
    qtbot.keyClick(cards[1].watch, Qt.Key.Key_Space)
    assert chosen == [slip.moves_played for slip in screen.report.seats[1].slips[:2]]


def test_a_click_on_a_ring_in_the_chart_chooses_the_slip(qtbot, screen):
    where = screen.chart.position_of(screen.chart.markers[0].index, 0.5).toPoint()
    with qtbot.waitSignal(screen.moment_chosen) as signal:
        qtbot.mouseClick(screen.chart, LEFT, pos=where)
    assert signal.args == [screen.report.seats[1].slips[0].moves_played]


def test_choosing_another_seat_changes_the_tips_and_the_rings(qtbot, screen):
    qtbot.mouseClick(screen.slips.seat_buttons.button(0), LEFT)
    assert (screen.slips.cards, screen.chart.markers) == ([], [])
    assert any("Well played" in label.text() for label in screen.findChildren(QLabel))


def test_leaving_before_the_coach_is_done_drops_the_answer(qapp, game, runner, presentation, monkeypatch):
    shown = []
    monkeypatch.setattr(ReviewScreen, "_show_report", lambda _, found: shown.append(found))
    screen = ReviewScreen(game, runner, presentation)
    screen.deleteLater()
    qapp.sendPostedEvents(screen, QEvent.Type.DeferredDelete)
    qapp.processEvents()
    assert shown == []


def test_a_game_that_cannot_be_judged_says_so(qtbot, game, runner, presentation):
    odd = Match.begin(game.amended(setup=game.record.setup | {"prices": [1, 2, 3, 4]}).record)
    screen = ReviewScreen(odd, runner, presentation)
    qtbot.addWidget(screen)
    qtbot.waitUntil(lambda: "cannot judge" in screen.status.text())
    assert screen.progress.isHidden()
