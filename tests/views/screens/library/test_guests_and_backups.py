import pytest

from bldr_desktop.match.record import Player
from bldr_desktop.storage.saves.save_file import write_save
from tests.storage.games import finished, shelve, unfinished
from tests.views.driving import BOT, buttons, dialog, press, running_app, settle, sit_down, texts


@pytest.fixture
def friends_game(tmp_path):
    table = (Player("Player 1", profile="the friend's"), Player("Tom&Jo"))
    write_save(tmp_path / "theirs.bldr", finished(players=table))
    return tmp_path / "theirs.bldr"


def rated_games(app):
    return app.services.profiles.record().rated_games("bldr")


@pytest.mark.parametrize(("answer", "games"), [("None of them", 0), ("Tom&Jo", 1)])
def test_a_friends_game_counts_only_for_the_seat_that_is_claimed(app, friends_game, answer, games):
    app.navigator.open_save(friends_game)
    assert dialog().windowTitle() == "Which of these is you?"
    press(dialog(), answer)
    assert (dialog(), rated_games(app), len(app.services.profiles.roster.profiles)) == (None, games, 1)
    assert sum(text.startswith("Rating ") for text in texts(app.window.top)) == games


def test_a_rematch_of_a_friends_game_seats_whoever_is_playing(app):
    app.navigator.rematch(finished(players=(Player("Gran"), BOT)).record, same_deal=False)
    settle()
    assert app.navigator.game_screen.session.players == (app.services.profiles.player, BOT)


def test_a_game_with_someone_from_here_asks_nothing(app, tmp_path):
    write_save(tmp_path / "ours.bldr", finished(players=(Player("Gran"), app.services.profiles.player)))
    app.navigator.open_save(tmp_path / "ours.bldr")
    assert (dialog(), rated_games(app)) == (None, 1)


def test_a_guests_game_can_be_claimed_later_in_the_library(app, friends_game, person):
    person.files = [friends_game]
    app.navigator.library()
    press(app.window, "Import…")
    press(dialog(), "None of them")
    press(app.window, "This is me…")
    press(dialog(), "Player 1")
    assert (rated_games(app), "This is me…" in buttons(app.window)) == (1, False)


def test_back_up_and_restore_take_a_player_to_a_new_computer(app, person, tmp_path):
    ada = app.services.profiles.add("Ada")
    app.services.presentation.preferences.change(show_tracker=True)
    shelve(app.services.autosave.store, finished(players=(ada.player, BOT)))
    shelve(app.services.autosave.store, unfinished(players=(ada.player, BOT)))
    person.files = [tmp_path / "all", tmp_path / "all.zip", tmp_path / "all.zip"]
    app.menus.actions["back up"].trigger()
    assert "“all.zip” holds" in dialog().accessibleDescription()
    press(dialog(), "Close")
    with running_app(tmp_path / "new") as new:
        for told in ("Players added: 1\nResults added: 1\nSaved games added: 2", "here already"):
            new.menus.actions["restore"].trigger()
            assert told in dialog().accessibleDescription()
            press(dialog(), "Close")
        assert ([each.name for each in new.services.profiles.roster.profiles], rated_games(new)) == (
            ["Ada"],
            1,
        )
        assert new.services.presentation.preferences.current.show_tracker
        assert any(name.startswith("Continue") for name in buttons(new.window))


def test_a_file_that_is_no_backup_is_explained_and_the_game_in_play_is_kept(app, person, friends_game):
    sit_down(app, game := unfinished(players=(app.services.profiles.player, Player("Gran"))))
    person.files = [friends_game]
    app.menus.actions["restore"].trigger()
    settle()
    assert "not a backup" in person.read[0]
    assert app.services.autosave.store.latest_unfinished().path.stem == game.record.id
