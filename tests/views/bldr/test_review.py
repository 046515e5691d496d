import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel

from bldr_desktop.bots.bldr.report import Point, Report
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.model.bldr.coach.story import story
from bldr_desktop.rules.bldr import parse_move
from bldr_desktop.rules.bldr.exchange import judge
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.views.bldr.review.screen import ReviewScreen
from bldr_desktop.views.bldr.review.story_strip import StoryStrip
from bldr_desktop.views.style.theme import SMALLEST_WINDOW
from tests.bots.bldr.tables import finished_game, seat, table
from tests.storage.games import counted
from tests.views.driving import ADA, BOT, finished, press, settle, texts, win

LONG_NAME = "<b>Zoë & {name}</b>" + "W" * 21
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(scope="module")
def game():
    played = finished_game("expert", "random", "easy", "normal", seed=6)
    return played.amended(players=(Player(LONG_NAME, "expert"), ADA, *played.record.players[2:]))


def open_review(app, qtbot, match):
    app.window.resize(*SMALLEST_WINDOW)
    app.navigator.review(match)
    screen = app.window.top.findChild(ReviewScreen)
    qtbot.waitUntil(lambda: screen.report is not None and screen.slips.isVisible())
    settle()
    return screen


@pytest.fixture
def screen(app, qtbot, game):
    return open_review(app, qtbot, game)


@pytest.fixture
def missed_win():
    """Ada ended her turn with her last piece in reach, and then resigned."""
    state = table(
        seat("4 9", "M100 M50 M10", built=[2, 3, 4]), seat("K K A A", "M50 ROBBER", built=[2, 3, 4])
    )
    match = Match.begin(Record("bldr", BLDR.setup(2, {}), 0, (ADA, BOT)), state)
    return match.after([parse_move("end")]).resigned(0, "normal")


def test_it_opens_on_the_persons_tips_and_fits_the_smallest_window(screen):
    assert screen.slips.seat == 1
    assert not screen.progress.isVisible()
    assert screen.window().size().toTuple() == SMALLEST_WINDOW
    assert not screen.grab().isNull()
    named = [label for label in screen.findChildren(QLabel) if "<b>" in label.text()]
    assert {label.textFormat() for label in named} == {Qt.TextFormat.PlainText}


def test_a_tip_opens_the_replay_on_its_moment_with_all_the_moments_marked(app, qtbot, screen):
    found = screen.report.seats[1]
    qtbot.mouseClick(screen.slips.cards[1], LEFT)
    replay = app.window.top
    assert (replay.replay.position, replay.replay.viewer) == (found.slips[1].moves_played, 1)
    assert {at for at, is_good in replay.slider.marks.items() if not is_good} == {
        s.moves_played for s in found.slips
    }
    assert replay.slider.marks[found.best.moves_played]
    marks = sorted(replay.slider.marks)
    replay.slider.setValue(marks[0])
    qtbot.keyClick(replay.slider, Qt.Key.Key_PageUp)
    assert replay.replay.position == marks[1]
    qtbot.mouseClick(replay.slider, LEFT, pos=replay.slider.place_of(marks[-1]).toPoint())
    assert replay.replay.position == marks[-1]


def test_the_advice_stays_while_the_moment_is_watched(app, qtbot, missed_win):
    press(open_review(app, qtbot, missed_win), "Watch")
    replay = app.window.top
    advice = replay.table.model.guidance.prompt
    assert "Played: End turn" in advice and "Better: Buy piece 1" in advice
    press(replay, "One move on")
    assert (replay.replay.position, replay.table.model.guidance.prompt) == (1, advice)


def test_a_click_on_a_ring_in_the_chart_opens_the_slip(app, qtbot, screen):
    where = screen.chart.position_of(screen.chart.markers[-1].index, 0.5).toPoint()
    qtbot.mouseClick(screen.chart, LEFT, pos=where)
    assert app.window.top.replay.position == screen.report.seats[1].slips[-1].moves_played


def test_choosing_another_seat_changes_the_tips_and_the_rings(qtbot, screen):
    qtbot.mouseClick(screen.slips.seat_buttons.button(0), LEFT)
    assert screen.slips.cards == []
    assert [marker.line for marker in screen.chart.markers] == [0]
    assert any("Well played" in label.text() for label in screen.findChildren(QLabel))


def test_leaving_before_the_coach_is_done_drops_the_answer(qapp, app, game, monkeypatch):
    shown = []
    monkeypatch.setattr(ReviewScreen, "_show_report", lambda _, found: shown.append(found))
    screen = ReviewScreen(game, app.services)
    screen.deleteLater()
    qapp.sendPostedEvents(screen, QEvent.Type.DeferredDelete)
    qapp.processEvents()
    assert shown == []


def test_trying_again_hides_the_answer_refuses_the_slip_and_accepts_any_good_move(app, qtbot, missed_win):
    screen = open_review(app, qtbot, missed_win)
    assert not any("Better" in text for text in texts(screen))
    press(screen, "Try again")
    retry = app.window.top

    def verdict_on(move):
        assert retry.table.model.advice.move is None
        retry.table.model.play(parse_move(move))
        qtbot.waitUntil(lambda: retry.frame.verdict is not None)
        assert not retry.session.can_act
        return texts(retry.frame.verdict)[0]

    assert verdict_on("end") == "There is a better move"
    press(retry, "Retry")
    assert verdict_on("buy 1 M100") == "That is good too!"
    press(retry, "Done")
    assert any("Better: Buy piece 1" in text for text in texts(screen))
    assert (app.services.autosave.store.entries(), counted(app.services.autosave.store)) == ([], [])


def test_the_result_tells_the_story_and_leads_to_its_moments(app, qtbot):
    game = finished()
    strip = win(app, qtbot, game).findChild(StoryStrip)
    qtbot.waitUntil(lambda: bool(strip.chapters))
    assert [chapter.title for chapter in strip.chapters] == ["Biggest exchange"]
    strip.watch_buttons[0].click()
    biggest = max(game.game.feats(game.states, game.moves), key=lambda feat: feat.worth)
    assert judge(game.moves[app.window.top.replay.position].cards).reward.worth == biggest.worth


def test_a_game_resigned_before_its_first_move_has_a_review_and_no_turning_point(app, qtbot):
    match = Match.new("bldr", (ADA, BOT), {"draw": 2}, 1).resigned(0, "normal")
    screen = open_review(app, qtbot, match)
    assert not screen.grab().isNull()
    assert story(match, screen.report) == []


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [(0.95, 0.99, []), (0.41, 0.412, []), (0.3, 0.7, ["In round 1, your chance rose from 30% to 70%."])],
)
def test_a_turning_point_is_told_only_when_it_is_large(before, after, told):
    points = tuple(Point(at, at, (chance, 1 - chance)) for at, chance in enumerate((before, after)))
    chapters = story(finished(), Report(points, ()))
    assert [chapter.text for chapter in chapters if chapter.title == "Turning point"] == told


def test_the_only_person_at_the_table_is_you(screen):
    assert {"Tips for you", "You"} <= set(texts(screen))
    assert not any("Ada" in text for text in texts(screen))
