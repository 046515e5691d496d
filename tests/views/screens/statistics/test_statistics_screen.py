import pytest

from bldr_desktop.match.record import Player
from bldr_desktop.registry import GAMES
from bldr_desktop.views.screens.statistics.screen import StatisticsScreen
from tests.storage.fixtures import store
from tests.storage.games import finished, shelve

__all__ = ["store"]
PEOPLE = (Player("<b>Zoë</b>"), Player("Max"))


@pytest.fixture
def screen(qtbot, store, presentation):
    qtbot.addWidget(screen := StatisticsScreen(store, presentation))
    return screen


def test_a_game_finished_since_the_last_look_is_shown(screen, store):
    screen.show()
    assert screen.nothing.isVisible()
    screen.hide()
    shelve(store, finished())
    screen.show()
    assert (screen.nothing.isVisible(), screen.tiles.games.figure.text()) == (False, "1")


@pytest.mark.parametrize("game", GAMES)
def test_each_player_has_their_own_figures(screen, store, game, qtmodeltester):
    shelve(store, played := finished(game, players=PEOPLE))
    screen.show()
    qtmodeltester.check(screen.wins)
    for seat, person in enumerate(PEOPLE):
        screen.player.setCurrentText(person.name)
        won = int(seat in played.winners)
        assert screen.tiles.wins.figure.text() == str(won)
        assert [screen.wins.index(1, column).data() for column in (0, 1)] == ["People only", f"{won} of 1"]
        assert not screen.grab().isNull()


def test_assisted_games_are_marked_and_can_be_left_out(screen, store):
    shelve(store, finished())
    shelve(store, finished(seed=2, assisted=True))
    screen.show()
    assert (screen.tiles.games.figure.text(), screen.tiles.games.note.text()) == ("2", "Assisted: 1")
    assert [marker.index for marker in screen.chart.markers] == [1]
    screen.with_assisted.click()
    assert (screen.tiles.games.figure.text(), screen.chart.markers) == ("1", [])


def test_solo_block_rush_shows_scores_and_no_wins(screen, store):
    shelve(store, played := finished("block-rush", players=PEOPLE[:1]))
    screen.show()
    assert screen.tiles.wins.figure.text() == "0"
    assert screen.chart.lines[0].values == list(played.game.progress(played.state))
