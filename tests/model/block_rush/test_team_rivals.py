from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Player, Standing, now
from bldr_desktop.model.block_rush.team_rivals import team_rivals
from bldr_desktop.rivals import rival

PEOPLE = [Player(name, profile=name) for name in ("Ada", "Ben", "Oma", "Opa")]


def played(people, bot, points_each, bots_points):
    standing = Standing(4, (*[points_each] * len(people), bots_points), (0,))
    return Result("block-rush", "", now(), False, (*people, Player(bot, bot)), standing, ())


def strength(rivals):
    return sum(rival("block-rush", name).rating for name in rivals)


def test_a_larger_team_meets_a_stronger_rival():
    assert strength(team_rivals(PEOPLE[:2], [])) < strength(team_rivals(PEOPLE[:3], []))


def test_the_rival_follows_how_the_last_game_went():
    (first,) = team_rivals(PEOPLE[:2], [])
    lost, drawn, won = (team_rivals(PEOPLE[:2], [played(PEOPLE[:2], first, n, 30)]) for n in (7, 15, 25))
    assert strength(lost) < strength(drawn) < strength(won)
    assert drawn == (first,)


def test_a_team_that_beats_the_best_meets_two_rivals_if_there_are_seats():
    counts = [len(team_rivals(PEOPLE[:n], [played(PEOPLE[:n], "sage", 30, 54)])) for n in (3, 4)]
    assert counts == [2, 1]
