import shutil

from bldr_desktop.career.result import Result
from bldr_desktop.career.statistics import Tally, career, player_names
from bldr_desktop.match.record import Player, Standing, now
from bldr_desktop.rules.game import Feat
from tests.storage.games import SAMPLES

ZOE, MAX = Player("Zoë"), Player("Max")
EASY, EXPERT = Player("Robo", "easy"), Player("Robo", "expert")


def result(*players, winner=0, rounds=20, assisted=False, feat=None, game="bldr"):
    standing = Standing(rounds, (0,) * len(players), (winner,))
    return Result(game, "", now(), assisted, players, standing, (feat,) + (None,) * (len(players) - 1))


def test_wins_are_split_by_table_size_and_strongest_bot():
    results = [result(ZOE, EASY), result(ZOE, EASY, EXPERT, winner=2), result(MAX, ZOE, winner=1)]
    zoe = career(results, "Zoë", "bldr")
    assert zoe.tally == Tally(games=3, wins=2)
    assert zoe.by_table_size == {2: Tally(2, 2), 3: Tally(1, 0)}
    assert zoe.by_bot_level == {"easy": Tally(1, 1), "expert": Tally(1, 0), None: Tally(1, 1)}


def test_a_loss_ends_a_streak():
    zoe = career([result(ZOE, MAX, winner=seat) for seat in (0, 0, 0, 1, 0)], "Zoë", "bldr")
    assert (len(zoe.longest_streak), len(zoe.current_streak)) == (3, 1)
    assert zoe.win_rates() == [1, 1, 1, 0.75, 0.8]
    assert zoe.win_rates(last=2) == [1, 1, 1, 0.5, 0.5]


def test_the_fastest_win_is_a_win_and_the_best_feat_need_not_be():
    lost = result(ZOE, MAX, winner=1, rounds=5, feat=Feat(6, "big"))
    zoe = career([result(ZOE, MAX, rounds=12, feat=Feat(2, "small")), lost], "Zoë", "bldr")
    assert (zoe.fastest_win.result.standing.round, zoe.best_feat.feat.notation) == (12, "big")


def test_assisted_games_and_those_a_bot_played_in_can_be_left_out():
    results = [result(ZOE, MAX, assisted=True), result(Player("Zoë", was_away=True), MAX)]
    assert [played.assisted for played in career(results, "Zoë", "bldr").games] == [True, True]
    assert career(results, "Zoë", "bldr", with_assisted=False).games == ()
    assert len(career(results, "Max", "bldr", with_assisted=False).games) == 1


def test_a_name_is_one_person_however_it_is_typed():
    results = [result(Player(" zoe\u0308"), EASY), result(MAX, ZOE, ZOE, winner=2)]
    assert player_names(results) == ["Max", "Zoë"]
    assert career(results, "ZOË", "bldr").tally == Tally(2, 2)


def test_a_game_played_alone_is_no_win_and_the_two_games_are_kept_apart():
    zoe = career([result(ZOE, game="block-rush"), result(ZOE, MAX)], "Zoë", "block-rush")
    assert (len(zoe.games), zoe.tally, zoe.fastest_win) == (1, Tally(0, 0), None)


def test_the_stored_sample_of_a_result_is_read(store):
    store.folders.statistics.mkdir(parents=True)
    shutil.copy(SAMPLES / "result-1.json", store.folders.statistics)
    [played] = career(store.results(), "Zoë", "bldr").games
    assert (played.strongest_bot, played.feat.notation.split()[0]) == ("easy", "exchange")
