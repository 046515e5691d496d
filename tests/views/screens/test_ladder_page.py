import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from bldr_desktop.model.bldr.coach.story import levels_of
from bldr_desktop.model.play.seating import rival_player
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rivals import cast
from bldr_desktop.views.screens.result.screen import ResultScreen
from bldr_desktop.views.screens.result.sequel import Sequel
from bldr_desktop.views.screens.result.standing import StandingCard
from tests.views.driving import buttons, finished, press, settle, texts, win


def duel(app, rival, won=True):
    """The cached game is won from seat 0."""
    players = (app.services.profiles.player, rival_player(rival))
    return finished().amended(players=players if won else players[::-1])


def opponent(app):
    return [player.bot for player in app.navigator.game_screen.session.players if player.bot]


def test_a_newcomer_is_offered_the_lowest_rival_and_may_challenge_any_by_keyboard(app):
    press(app.window, "Ladder")
    assert QApplication.focusWidget().accessibleName() == "Puddle, Next rival, Not played yet"
    assert app.window.top.track.accessibleName() == "Your first game gives you a rating"
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.focusWidget(), key)
        settle()
    assert opponent(app) == ["tumble"]
    assert app.navigator.game_screen.session.record.is_rated


def test_each_game_has_its_own_ladder(app):
    press(app.window, "Ladder")
    app.window.top.findChild(QTabBar).setCurrentIndex(1)
    settle()
    press(app.window, "Challenge")
    assert app.navigator.game_screen.session.record.game == "block-rush"


def test_a_win_shows_on_the_result_on_home_and_on_the_ladder(app, qtbot):
    result = win(app, qtbot, duel(app, "daisy"))
    assert list(buttons(result.choices)) == ["Next rival: Dash", "Review", "Home", "More"]
    assert {"You win!", "You"} <= set(texts(result))
    assert not any("Player 1" in text for text in texts(result))
    press(result, "Home")
    rating = round(app.services.profiles.record().rating("bldr").value)
    door = buttons(app.window)["Ladder"]
    qtbot.waitUntil(lambda: door.accessibleDescription() == f"Rating {rating}  ·  Next: Dash")
    press(app.window, "Ladder")
    assert "Daisy, Beaten, Won 1, lost 0" in buttons(app.window)
    assert "Rivals beaten: 1 of 12" in texts(app.window)
    assert app.window.top.track.accessibleName() == f"Your rating: {rating}"


@pytest.mark.parametrize(
    ("won", "main", "following", "face", "lines"),
    [
        (True, "Next rival: Dash", "dash", Expression.SAD, "loses"),
        (False, "Try again", "daisy", Expression.HAPPY, "wins"),
    ],
)
def test_the_rival_has_the_last_word_and_the_main_button_leads_on(
    app, qtbot, won, main, following, face, lines
):
    result = win(app, qtbot, duel(app, "daisy", won))
    assert len(set(texts(result)) & set(cast()["daisy"][lines])) == 1
    assert result.findChildren(StandingCard)[int(won)].portrait.expression is face
    assert QApplication.focusWidget() is buttons(result)[main]
    press(result, main)
    assert opponent(app) == [following]


def test_a_sequel_takes_the_place_of_every_other_game(app):
    gone = []
    result = ResultScreen(duel(app, "daisy"), False, app.services, Sequel("On", lambda: gone.append(1), "Hi"))
    app.navigator.visit(result)
    settle()
    assert [action.text() for action in result.choices.menu.actions()] == ["Replay", "Share"]
    press(result, "On")
    assert gone == [1] and "Hi" in texts(result)


def test_the_review_counts_a_person_as_the_rating_that_they_came_with(app, qtbot):
    profiles, game = app.services.profiles, duel(app, "tumble")
    win(app, qtbot, game)
    assert profiles.record().rating("bldr").value > 765
    assert levels_of(game, profiles) == (765, "tumble")


def test_games_from_home_vary_their_buildings(app):
    seen = set()
    for _ in range(6):
        press(app.window, "Play BLDR")
        seen.add(tuple(app.navigator.game_screen.session.record.setup["structures"]))
        app.navigator.home()
        settle()
    assert len(seen) > 1
