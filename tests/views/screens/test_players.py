"""Profiles and rivals on the New game screen, and the screens that change profiles."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bldr_desktop.registry import GAMES
from bldr_desktop.rivals import rival
from bldr_desktop.views.screens.profiles.button import ProfileButton
from bldr_desktop.views.screens.profiles.screen import ProfilesScreen
from tests.views.driving import buttons, dialog, press, running_app, settle, texts


def choose(app, seat, name):
    app.window.top.seats[seat].card.click()
    press(dialog(), name)


def start(app):
    press(app.window, "Start the game")
    return app.navigator.game_screen.session.match.record


def names(record):
    return [player.name for player in record.players]


def test_a_person_made_on_the_spot_and_a_rival_are_remembered_after_a_restart(qapp, scratch_home):
    with running_app(scratch_home) as app:
        app.navigator.set_up("bldr")
        press(app.window, "Add a player")
        choose(app, 1, "New player")
        QTest.keyClicks(dialog().name, " Ada  L ")
        press(dialog(), "Picture 6")
        press(dialog(), "OK")
        assert dialog() is None
        choose(app, 2, "Bruno")
        first = start(app)
    assert (names(first), first.players[1].picture) == (["Player 1", "Ada L", "Bruno"], 5)
    with running_app(scratch_home) as app:
        app.navigator.set_up("bldr")
        second = start(app)
        assert second.players == first.players
        assert second.setup | {"structures": first.setup["structures"]} == first.setup  # Buildings are drawn.
        assert second.seed != first.seed


@pytest.mark.parametrize("game", GAMES)
def test_rivals_show_their_rating_and_line_and_one_is_the_even_match(app, game):
    app.navigator.set_up(game)
    app.window.top.seats[1].card.click()
    said = {name: button.accessibleDescription() for name, button in buttons(dialog()).items()}
    assert [name for name in said if "Even match" in said[name]] == [
        app.services.profiles.even_rival(game).name
    ]
    assert said["Sage"] == f"{rival(game, 'sage').rating}. {rival(game, 'sage').line}"


def test_choosing_someone_who_is_seated_swaps_the_two(app):
    app.navigator.set_up("bldr")
    choose(app, 1, "Sage")
    choose(app, 0, "Sage")
    assert names(start(app)) == ["Sage", "Player 1"]


def test_a_pace_follows_its_person_from_seat_to_seat_and_into_play(app):
    profiles = app.services.profiles
    _, ben = map(profiles.add, ("Ada", "Ben"))
    app.navigator.set_up("block-rush")
    choose(app, 1, "Ben")
    for _ in range(2):
        press(app.window, "Help for Ben")
    choose(app, 0, "Ben")
    assert start(app).setup["paces"] == ["slow", "normal"]
    profiles.switch(ben)
    assert profiles.match_against("block-rush").record.setup["paces"] == ["slow", "normal"]


def test_the_only_person_at_a_table_becomes_the_one_who_is_playing(app):
    app.services.profiles.add("Ada")
    ben = app.services.profiles.add("Ben")
    app.navigator.set_up("bldr")
    choose(app, 0, "Ben")
    start(app)
    assert app.services.profiles.current == ben


def test_a_line_up_of_the_released_version_still_loads(qapp, scratch_home):
    seats = [(None, "Ada", ""), ("expert", "Old", "HAL"), (None, "", ""), ("easy", "", "")]
    seats = [dict(zip(("level", "person_name", "bot_name"), seat, strict=True)) for seat in seats]
    scratch_home.mkdir()
    (scratch_home / "settings.json").write_text(
        json.dumps({"last_setups": {"bldr": {"count": 4, "seats": seats}}})
    )
    with running_app(scratch_home) as app:
        app.navigator.set_up("bldr")
        record = start(app)
    assert names(record) == ["Ada", "HAL", "Player 3", "Sprocket"]
    assert [player.bot for player in record.players] == [None, "expert", None, "easy"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "damage",
    [
        {"count": 9, "seats": 4, "options": []},
        {"count": True, "seats": [{"level": [], "person_name": 3}, 7]},
        {"seats": [{"level": None, "profile": "gone"}, {"level": None, "profile": []}]},
    ],
)
def test_a_damaged_memory_of_the_set_up_gives_the_first_choices(app, game, damage):
    app.services.presentation.preferences.change(last_setups={game: damage})
    app.navigator.set_up(game)
    assert start(app).players == app.services.profiles.match_against(game).record.players


def test_tab_goes_from_the_start_button_through_the_seats(app):
    app.navigator.set_up("bldr")
    settle()
    screen, visited = app.window.top, []
    while (focus := QApplication.focusWidget()) not in visited:
        visited.append(focus)
        QTest.keyClick(focus, Qt.Key.Key_Tab)
    expected = [screen.start, screen.seats[0].card, screen.seats[1].card, screen.seats[2].vacancy]
    assert [widget for widget in visited if widget in expected] == expected


def test_two_profiles_cannot_share_a_name(app):
    app.services.profiles.add("Ada")
    app.services.profiles.add("Ken")
    app.navigator.visit(ProfilesScreen(app.services))
    press(app.window, "Edit: Ada")
    dialog().name.setText("Ｋｅｎ")
    QTest.keyClick(dialog().name, Qt.Key.Key_Return)
    assert "There is already a player called Ken." in texts(dialog())


@pytest.mark.parametrize("action", ["Merge", "Delete"])
def test_merging_and_deleting_ask_first(app, action):
    app.services.profiles.add("Ada")
    app.services.profiles.add("<b>Ben")
    app.navigator.visit(ProfilesScreen(app.services))
    for answer, stays in (("Cancel", True), (action, False)):
        press(app.window, f"{action}: <b>Ben")
        press(dialog(), answer)
        assert ("<b>Ben" in texts(app.window)) == stays


def test_the_start_screen_changes_who_is_playing(app):
    app.services.profiles.add("Ada")
    ben = app.services.profiles.add("Tom&Jo")
    settle()
    button = app.window.top.findChild(ProfileButton)
    button.click()
    button.choices.close()
    button.choices.actions()[1].trigger()
    settle()
    assert app.services.profiles.current == ben
    assert "Who is playing: Tom&Jo" in buttons(app.window)
