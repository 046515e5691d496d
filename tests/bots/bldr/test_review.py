import pytest

from bldr_desktop.bots.bldr.chances import chances
from bldr_desktop.bots.bldr.hint import Hint, Why
from bldr_desktop.bots.bldr.report import Point, Report, Retry, Slip
from bldr_desktop.bots.bldr.review_call import report, retry_verdict
from bldr_desktop.rivals import ladder
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.storage.challenges import shipped_challenges
from tests.bots.bldr.tables import finished_game, redealt, seat, table, varied_states


def review_of(state, *moves):
    return report(state, [bldr.parse_move(move) for move in moves], [None] * len(state.seats))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rivals", [["random"], ["easy", "greedy"], ["random", "normal", "easy"]])
def test_a_whole_game_is_charted_to_its_winner(rivals, seed):
    game = finished_game("expert", *rivals, seed=seed, draw=3)
    found = report(game.states[0], game.moves, ["expert", *rivals])
    assert [point.turns_played for point in found.points] == list(range(game.state.turns_played + 2))
    assert all(sum(point.chances) == pytest.approx(1) for point in found.points)
    assert found.points[-1].chances[game.state.winner] == 1
    assert (found.seats[0].cost, found.seats[0].slips) == (0, ())
    for slip in (slip for each in found.seats for slip in each.slips):
        assert slip.played == game.moves[slip.moves_played] != slip.better.move
        assert slip.better.move in bldr.legal_moves(game.states[slip.moves_played])
    assert 0 < found.luck_share < 1


def test_of_many_slips_the_three_dearest_are_shown_dearest_first():
    near_the_end = [seat(action=money, built=[2, 3, 4]) for money in ("M50 M10", "M50 ROBBER")]
    passing_up_the_win = ["end", "draw"] * 8
    found = review_of(table(*near_the_end), *passing_up_the_win).seats[0]
    costs = [slip.cost for slip in found.slips]
    assert (len(costs), costs) == (3, sorted(costs, reverse=True))
    assert 0 < found.cost - sum(costs) <= costs[-1]


def test_a_small_slip_is_counted_but_not_shown():
    state = table(seat("2 5 9 K", "M0 M0 M10 M10 M10 M10 M20 POLICE POLICE"), seat("3 7 J", built=[4]))
    found = review_of(state, "discard M10").seats[0]
    assert (found.cost > 0, found.slips) == (True, ())


@pytest.mark.parametrize("rival", ladder("bldr")[::3], ids=lambda rival: rival.id)
def test_a_person_rated_like_a_rival_starts_with_that_rivals_chances(rival):
    start = bldr.new_game(players=2, seed=4)
    assert chances(start, [float(rival.rating), rival.id]) == chances(start, [rival.id, rival.id])


def test_passing_up_a_win_is_a_slip_with_the_win_beside_it():
    state = table(seat(action="M50 M10", built=[2, 3, 4]), seat("K K A A", "M50 ROBBER", built=[2, 3, 4]))
    (slip,) = review_of(state, "end").seats[0].slips
    assert (str(slip.better.move), slip.moves_played) == ("buy 1 M50 M10", 0)
    assert slip.cost > 0.3


def test_a_tip_to_wait_names_the_card_that_was_thrown_away():
    (slip,) = review_of(table(seat("3 3", "BALL", built=[4])), "wreck 0 4").seats[0].slips
    assert (str(slip.better.move), [str(card) for card in slip.better.cards]) == ("end", ["BALL"])


@pytest.mark.parametrize("move", ["exchange 7 W", "rob 1", "wreck 1 1", "wreck 0 2", "buy 1 M100", "end"])
def test_a_decision_is_judged_by_what_the_player_could_see(move):
    state = table(seat("7 8 9 W", "M100 ROBBER BALL", [2]), seat("2 3", "M10 M50 POLICE", [1, 4]))
    costs = {review_of(redealt(state, 0, seed), move).seats[0].cost for seed in range(4)}
    assert len(costs) == 1


def test_a_seat_with_little_chance_on_the_chart_has_little_to_lose():
    state = table(seat("7 8 9 K W"), *[seat("2 3 5 J Q", built=[1])] * 3)
    moves = [bldr.parse_move("exchange 7 W")]
    outmatched, even = (report(state, moves, levels) for levels in (["easy", *["expert"] * 3], [None] * 4))
    assert outmatched.points[0].chances[0] < 0.15 < even.points[0].chances[0]
    assert 0 < outmatched.seats[0].cost < 0.7 * even.seats[0].cost


def test_good_cards_are_luck_and_bad_cards_are_not_a_slip():
    rich, poor = (
        review_of(table(seat("K K"), seat("2 5"), action_pile=pile), "exchange K K").seats[0]
        for pile in (["M100", "M100"], ["M0", "M0"])
    )
    assert rich.luck > 0 > poor.luck
    assert rich.cost == poor.cost


def test_the_seat_that_is_ahead_has_the_better_chance():
    state = table(seat("2 5 9"), seat("K K", "M50", built=[2, 3, 4]), phase="draw")
    assert chances(state, [None, None])[1] > 0.9


def test_a_game_with_far_off_prices_is_judged_too():
    assert review_of(BLDR.start(BLDR.setup(2, {}) | {"prices": [1, 2, 3, 900]}, 0)).points


def test_the_best_decision_is_the_one_that_beat_the_obvious_move():
    puzzle = next(each for each in shipped_challenges("puzzle") if each.details["idea"] == "pay")
    own, *rivals = puzzle.position["seats"]
    close_behind = [rival | {"built": [2, 3, 4]} for rival in rivals]
    state = bldr.from_position(puzzle.position | {"seats": [own, *close_behind]})
    moves = list(puzzle.solution)
    while not moves[0].startswith("buy"):
        state = bldr.apply(state, bldr.parse_move(moves.pop(0)))[0]
    found = review_of(state, *moves).seats[0]
    assert (str(found.best.played.move), found.slips) == (moves[found.best.moves_played], ())
    assert found.best.passed_up != found.best.played.move
    assert found.best.gain > 0


def test_taking_a_plain_win_is_no_highlight():
    assert review_of(table(seat(action="M100", built=[1, 2, 4])), "buy 3 M100").seats[0].best is None


def test_a_resigned_game_from_a_position_is_charted_from_its_start_to_its_winner():
    state = table(seat("7 7 9", built=[2, 3, 4]), seat("2 5"))
    found = report(state, [bldr.parse_move("exchange 7 7")], [None, None], winners=[1])
    assert [point.moves_played for point in found.points] == [0, 1]
    assert found.points[0].chances[0] > 0.5
    assert found.points[-1].chances == (0, 1)


@pytest.mark.parametrize(
    ("winners_chances", "turn"), [([0.5, 0.1, 0.45, 0.55, 0.6, 1], 2), ([0.45, 0.55, 0.9, 0.8, 1], 1)]
)
def test_the_turning_point_is_where_the_lead_was_taken_for_good_or_else_grew_most(winners_chances, turn):
    points = tuple(Point(at, at, (chance, 1 - chance)) for at, chance in enumerate(winners_chances))
    assert Report(points, ()).turning_point(0) == points[turn : turn + 2]


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        ("buy 1 M50 M10", Retry.GOOD),
        ("buy 1 M100", Retry.GOOD),
        ("end", Retry.COSTLY),
        ("wreck 0 4", Retry.COSTLY),
    ],
)
def test_a_second_try_may_be_any_move_as_good_as_the_best(move, verdict):
    own = seat(action="M100 M50 M10 BALL", built=[2, 3, 4])
    state = table(own, seat("K K A A", "M50 ROBBER", built=[2, 3, 4]))
    (slip,) = review_of(state, "end").seats[0].slips
    assert retry_verdict(state, bldr.parse_move(move), slip, [None, None])[0] is verdict


def test_a_harmless_move_that_leaves_the_slip_to_be_made_settles_nothing():
    own = seat("2 3 5 6 8 9 J Q A", "M50 M10", built=[2, 3, 4])
    state = table(own, seat("K K A A", "M50 ROBBER", built=[2, 3, 4]))
    slip = Slip(0, 0, bldr.parse_move("end"), Hint(bldr.parse_move("buy 1 M50 M10"), (), Why.WINS), 0.4)
    assert retry_verdict(state, bldr.parse_move("discard 2"), slip, [None, None]) == (Retry.PUT_OFF, 0)


def test_any_legal_move_can_be_judged_under_any_house_rules():
    for state in varied_states()[::23]:
        moves = bldr.legal_moves(state)
        slip = Slip(0, 0, moves[-1], Hint(moves[0], (), Why.PAYS), 0.1)
        costs = [retry_verdict(state, move, slip, [None] * len(state.seats))[1] for move in moves]
        assert 0 <= min(costs) <= max(costs) <= 1
