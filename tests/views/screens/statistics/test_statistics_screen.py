import pytest

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.registry import GAMES
from bldr_desktop.views.screens.statistics.screen import StatisticsScreen
from tests.storage.games import finished, played_on, shelve
from tests.views.driving import press


@pytest.fixture
def table(app):
    return (app.services.profiles.player, Player("Daisy", "daisy"))


def shown(app, *games):
    for game in games:
        shelve(app.services.autosave.store, game)
    app.navigator.statistics()
    return app.window.top.findChild(StatisticsScreen)


def test_a_game_finished_since_the_last_look_is_shown(app, table):
    assert shown(app).nothing.isVisible()
    screen = shown(app, finished(players=table))
    assert (screen.nothing.isVisible(), screen.tiles.games.figure.text()) == (False, "1")


@pytest.mark.parametrize("game", GAMES)
def test_each_player_has_their_own_figures(app, game, qtmodeltester):
    people = [app.services.profiles.add(name).player for name in ("<b>Zoë</b>", "Max")]
    screen = shown(app, played := finished(game, players=people))
    press(screen, GAMES[game].title)
    qtmodeltester.check(screen.wins)
    for seat, person in enumerate(people):
        screen.player.setCurrentText(person.name)
        won = int(seat in played.winners)
        assert screen.tiles.wins.figure.text() == str(won)
        assert [screen.wins.index(1, column).data() for column in (0, 1)] == ["People only", f"{won} of 1"]
        assert not screen.grab().isNull()


def test_the_rating_has_a_curve_and_each_rival_a_record(app, table):
    screen = shown(app, finished(players=table), finished(players=(table[0], Player("Sage", "sage"))))
    rating = app.services.profiles.record().rating("bldr").value
    [curve] = screen.charts.chart.lines
    assert (len(curve.values), curve.values[-1]) == (3, rating)
    assert screen.tiles.rating.figure.text() == str(round(rating))
    assert [screen.wins.index(row, 0).data() for row in (1, 2)] == ["Sage", "Daisy"]


def test_assisted_games_are_listed_apart(app, table):
    screen = shown(app, finished(players=table), finished(players=table, assisted=True))
    assert (screen.tiles.games.figure.text(), screen.tiles.games.note.text()) == ("2", "Assisted: 1")
    press(screen, "Assisted games")
    assert (screen.assisted_games.count(), screen.charts.isVisible()) == (1, False)


def test_the_number_of_games_takes_in_jobs_and_daily_deals(app, table):
    kinds = ({"kind": "job", "id": "barn"}, {"kind": "daily", "id": "daily-2026-12-30"})
    screen = shown(app, *(finished(players=table, challenge=about) for about in kinds))
    assert (screen.tiles.games.figure.text(), screen.tiles.isVisible()) == ("2", True)
    screen = shown(app, finished(players=table))
    assert screen.tiles.games.figure.text() == "3"
    assert screen.kinds.text() == "Matches: 1  ·  Jobs: 1  ·  Daily deals: 1"


def test_house_rules_have_figures_of_their_own_and_no_rating(app, table):
    quick = played_on(Match.new("bldr", table, {"draw": 2}, 1))
    screen = shown(app, finished(players=table), finished(players=table), quick)
    assert (screen.wins.index(0, 1).data()[-4:], screen.tiles.rating.isVisible()) == ("of 2", True)
    screen.rules.setCurrentText("Quick")
    assert (screen.wins.index(0, 1).data()[-4:], screen.tiles.rating.isVisible()) == ("of 1", False)


def test_solo_block_rush_shows_scores_and_no_wins(app, table):
    screen = shown(app, played := finished("block-rush", players=table[:1]))
    assert screen.tiles.wins.figure.text() == "0"
    assert screen.charts.chart.lines[0].values == list(played.game.progress(played.state))
