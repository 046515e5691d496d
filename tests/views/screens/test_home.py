from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bldr_desktop.career.season.state import Phase
from bldr_desktop.match.match import Match
from bldr_desktop.views.bldr.season.screen import SeasonScreen
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.profiles.button import ProfileButton
from tests.views.bldr.season.seasons import in_the_shop, show
from tests.views.driving import ADA, BOT, about_to_draw, buttons, press, settle, sit_down


def go_home(app):
    app.navigator.home()
    settle()
    return buttons(app.window)


def test_enter_opens_the_season_which_is_the_main_door(app):
    assert QApplication.focusWidget().accessibleName() == "Season"
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert isinstance(app.window.top, SeasonScreen)


def test_continue_resumes_a_season_and_says_where_it_stands(app):
    sit_down(app, about_to_draw())
    show(app, in_the_shop())
    reminder = go_home(app)["Continue the season"].accessibleDescription()
    assert reminder == "Stage 2 of 9 · in the shop · 2 hard hats · 10 coins"
    press(app.window, "Continue the season")
    assert app.window.top.run.season.phase is Phase.SHOP


def test_a_later_game_takes_continue_and_the_door_still_tells_of_the_season(app):
    show(app, in_the_shop())
    sit_down(app, about_to_draw())
    home = go_home(app)
    assert "Continue BLDR" in home
    assert home["Season"].accessibleDescription() == "Stage 2 of 9 · in the shop"


def test_another_player_is_not_offered_the_season(app, qtbot):
    profiles = app.services.profiles
    profiles.edit(profiles.current, name="Ada")
    show(app, in_the_shop())
    go_home(app)
    profiles.switch(profiles.add("Ben"))
    qtbot.waitUntil(lambda: "Continue the season" not in buttons(app.window))


def test_a_game_with_perks_has_no_review(app):
    games = [Match.new("bldr", (ADA, BOT), {"perks": [perks, []]}, 1) for perks in ([], ["twins"])]
    begun = [game.after([game.game.parse_move("draw")]) for game in games]
    assert [ui_of("bldr").can_review(game) for game in begun] == [True, False]


def test_a_lone_player_with_no_name_is_you(app):
    button = app.window.top.findChild(ProfileButton)
    assert button.text().strip() == "You"
    app.services.profiles.edit(app.services.profiles.current, name="Ada")
    assert button.text().strip() == "Ada"
