"""Play together, from Home to the evening's scoreboard."""

import pytest
from PySide6.QtTest import QTest

from bldr_desktop import bots
from bldr_desktop.bots.arena import play_out
from bldr_desktop.match.record import Help
from bldr_desktop.views.screens.together.scoreboard import Scoreboard
from bldr_desktop.views.screens.together.screen import TogetherScreen
from tests.views.driving import buttons, dialog, press, running_app, settle, texts, win


def gather(app, *names):
    for name in names:
        app.services.profiles.add(name)
    app.navigator.play_together()
    settle()
    return app.window.top


def start(app):
    press(app.window, "Start the game")
    return app.navigator.game_screen.session.match


def names(match):
    return [player.name for player in match.record.players]


def finish(app, qtbot, match):
    players = [bots.create("normal", seat, match.record.game) for seat in range(len(match.record.players))]
    whole = play_out(match, players)
    # The last move is made at the table, which a person can do only for a person's seat.
    if whole.record.players[whole.game.to_move(whole.states[-2])].bot:
        app.navigator.begin(whole.rewound(len(whole.moves) - 1))
        qtbot.waitUntil(lambda: app.navigator.game_screen is None)
        settle()
        return app.window.top.match
    return win(app, qtbot, whole).match


def test_a_new_family_names_its_people_and_player_1_is_gone(app):
    screen = gather(app)
    assert ("Player 1" in buttons(screen), screen.start.isEnabled()) == (False, False)
    for name in ("Mia", "Ben", "Oma"):
        press(app.window, "Add a person")
        QTest.keyClicks(dialog().name, name)
        press(dialog(), "OK")
    assert names(start(app)) == [profile.name for profile in app.services.profiles.roster.profiles]
    assert [profile.name for profile in app.services.profiles.roster.profiles] == ["Mia", "Ben", "Oma"]


def test_a_family_game_has_open_hands_and_no_rating_unless_asked_for(app):
    screen = gather(app, "Mia", "Ben")
    assert not screen.rated.isEnabled()
    record = start(app).record
    assert (record.family, record.open_hands, record.is_rated) == (True, True, False)
    for asked in (False, True):
        gather(app)
        press(app.window, "Hidden hands")
        if asked:
            app.window.top.rated.click()
        assert start(app).record.is_rated == asked


def test_a_game_with_a_head_start_cannot_be_rated(app):
    screen = gather(app, "Mia", "Ben")
    press(app.window, "Hidden hands")
    screen.rated.click()
    press(app.window, "Help for Mia")
    assert (screen.rated.isEnabled(), start(app).record.is_rated) == (False, False)


def test_the_group_and_its_help_carry_over_a_restart_to_the_other_game_in_three_clicks(qapp, scratch_home):
    with running_app(scratch_home) as app:
        gather(app, "Mia", "Ben", "Oma")
        for name in ("Ben", "Help for Mia", "Help for Mia"):
            press(app.window, name)
        assert [len(perks) for perks in start(app).state.setup.perks] == [2, 0]
    with running_app(scratch_home) as app:
        press(app.window, "Play together")
        press(app.window, "Block Rush")
        match = start(app)
    assert [(player.name, player.help) for player in match.record.players] == [
        ("Mia", Help.LOT),
        ("Oma", Help.NONE),
    ]
    assert match.record.setup["paces"] == ["slow", "normal"]


def test_five_people_are_asked_to_sit_one_out(app):
    screen = gather(app, *"ABCDE")
    press(app.window, "E")
    assert (screen.start.isEnabled(), screen.notice.text().startswith("Four can play")) == (False, True)
    press(app.window, "A")
    assert names(start(app)) == list("BCDE")


def test_a_team_of_four_gets_a_rival_which_they_may_change(app):
    screen = gather(app, *"ABCD")
    press(app.window, "Block Rush")
    assert screen.rival.isHidden()
    press(app.window, "As a team")
    screen.rival.click()
    press(dialog(), "Puddle")
    match = start(app)
    assert (names(match), match.record.setup["team"]) == ([*"ABCD", "Puddle"], [0, 1, 2, 3])


@pytest.mark.parametrize(
    "damage",
    [
        {"here": 3, "game": [], "rated": "x", "choices": [], "rivals": 1},
        {"here": [[], "gone"], "choices": {"bldr": 3, "block-rush": {"rounds": 9}}, "rivals": {"bldr": []}},
    ],
)
def test_a_damaged_memory_of_the_group_gives_the_first_choices(app, damage):
    app.services.presentation.preferences.change(together=damage)
    gather(app, "Mia", "Ben")
    assert names(start(app)) == ["Mia", "Ben"]


def test_one_game_of_each_kind_leads_to_the_evenings_scoreboard(app, qtbot):
    gather(app, "Mia", "Ben", "Oma")
    (winner,) = finish(app, qtbot, start(app)).winners
    press(app.window, "Scoreboard")
    press(app.window, "Next game")
    assert isinstance(app.window.top, TogetherScreen)
    for name in ("Block Rush", "As a team", "1 round"):
        press(app.window, name)
    team_game = finish(app, qtbot, start(app))
    assert "Team {}, rivals {}".format(*team_game.state.side_scores) in texts(app.window)
    press(app.window, "Scoreboard")
    assert isinstance(app.window.top, Scoreboard)
    for_the_team = 3 if 0 in team_game.winners else 1
    stars = [score.stars for score in app.window.top.evening.scores]
    assert stars == [(3 if seat == winner else 1, for_the_team) for seat in range(3)]
    assert f"{names(team_game)[winner]} is in the lead!" in texts(app.window)
    assert app.services.profiles.record().rating("block-rush") is None
    press(app.window, "Rematch")
    again = app.navigator.game_screen.session.record
    assert (again.family, again.is_rated, again.setup) == (True, False, team_game.record.setup)
