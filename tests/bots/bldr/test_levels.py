import pytest
from attrs import evolve

from bldr_desktop import bots
from bldr_desktop.bots import arena
from bldr_desktop.bots.bldr.hint import hint
from bldr_desktop.bots.bldr.tracker import tracker
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.moves import Discard, Exchange, Rob, Wreck
from tests.bots.bldr.tables import finished_game, movers_view, redealt, seat, table, varied_states

each_level = pytest.mark.parametrize("level", bots.LEVELS)


def plays(level, state):
    """The level's moves until another seat must act."""
    moves, mover = [], state.to_move
    while state.winner is None and state.to_move == mover:
        moves.append(bots.create(level).choose(movers_view(state)))
        state, _ = bldr.apply(state, moves[-1])
    return [str(move) for move in moves], state


@pytest.mark.parametrize("ask", [*(bots.create(name, 7).choose for name in bots.names()), hint, tracker])
def test_nothing_changes_when_only_hidden_cards_change(ask):
    for number, state in enumerate(varied_states()[::13]):
        other = redealt(state, state.to_move, number)
        assert bldr.to_position(other) != bldr.to_position(state)
        assert ask(movers_view(other)) == ask(movers_view(state))


@each_level
def test_every_move_is_legal_and_never_wrecks_the_bots_own_piece(level):
    for state in varied_states():
        move = bots.create(level).choose(movers_view(state))
        assert move in bldr.legal_moves(state)
        assert not (isinstance(move, Wreck) and move.target == state.turn)


@each_level
@pytest.mark.parametrize(
    "state",
    [
        table(seat(action="M50 M30 M30 M30", built=[3, 4])),
        table(seat(action="M100 M50 M30 M20 M20", built=[1, 2]), exact_payment=True),
        table(seat("7 7 7 7 W W", "M50 M10", built=[2, 3])),
        table(seat("K K K K W W", built=[1, 2])),
    ],
)
def test_a_sure_win_is_never_missed(level, state):
    assert plays(level, state)[1].winner == 0


@each_level
def test_two_policemen_save_the_dearest_piece(level):
    state = table(seat(action="BALL"), seat(action="POLICE POLICE", built=[2, 3, 4]))
    assert plays(level, bldr.apply(state, Wreck(1, 4))[0])[0] == ["block"]


@each_level
def test_the_free_piece_is_the_dearest(level):
    state, _ = bldr.apply(table(seat("7 7 7 7 W W")), bldr.parse_move("exchange 7 7 7 7 W W"))
    assert plays(level, state)[0][0] == "take 4"


@each_level
def test_hands_far_over_the_limit_are_played_down(level):
    action = "M0 M0 M10 M10 M10 M10 M20 M20 M20 M30 POLICE POLICE POLICE POLICE ROBBER BALL"
    moves, state = plays(level, table(seat("2 2 4 4 5 6 7 9 9 10 J Q K A W W", action)))
    assert moves[-1] == "end" or state.winner == 0


@each_level
@pytest.mark.parametrize(
    "change",
    [
        {"prices": [120, 35, 120, 77]},
        {"prices": [5, 300, 10, 20]},
        {"cards": {"7": 12, "W": 8, "M100": 1, "BALL": 0, "POLICE": 0}},
        {"cards": dict.fromkeys(["M0", "M10", "M20", "M30", "ROBBER", "BALL", "POLICE", "W"], 0)},
    ],
)
def test_games_with_other_prices_or_decks_are_played_to_a_win(level, change):
    match = arena.Series.between("bldr", [level] * 3)
    setup = match.setup | change | {"cards": match.setup["cards"] | change.get("cards", {})}
    assert arena.run(evolve(match, setup=setup), 2).unfinished == 0


@each_level
def test_a_seat_that_has_no_move_is_told_so(level):
    with pytest.raises(ValueError, match="no move"):
        bots.create(level).choose(bldr.view(table(seat()), 1))


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_seat_number_makes_no_difference(level):
    rival = seat(action="M10 M20 M30", built=[4])
    for turn in range(3):
        seats = [seat(action="ROBBER BALL") if at == turn else rival for at in range(3)]
        move = bots.create(level).choose(movers_view(table(*seats, turn=turn)))
        if turn == 0:
            first = move
        assert move == (
            evolve(first, target=(first.target + turn) % 3) if hasattr(first, "target") else first
        )


def test_easy_seldom_attacks_and_never_throws_away_an_exchange():
    chances = attacks = 0
    for seed in range(12):
        game = finished_game("easy", "easy", seed=seed)
        for state, move in zip(game.states, game.moves, strict=False):
            legal = BLDR.legal_moves(state)
            chances += any(isinstance(other, Rob | Wreck) for other in legal)
            attacks += isinstance(move, Rob | Wreck)
            if isinstance(move, Discard) and move.card.deck == "playing":
                assert not any(isinstance(other, Exchange) for other in legal)
    assert 0 < attacks < chances / 8


def test_the_shipped_expert_beats_three_greedy_bots():
    score = arena.run(arena.Series.between("bldr", ["expert", "greedy", "greedy", "greedy"]), 40)
    assert score.wins[0] >= 20
