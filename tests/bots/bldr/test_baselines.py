import pytest

from bldr_desktop import bots
from bldr_desktop.rules import bldr
from tests.rules.bldr.positions import legal, play, seat, table


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (table("7 7 K K ROBBER", "M10"), "exchange K K"),
        (table("2 3 4 K K"), "exchange K K"),
        (table("7 7 7 7 W W 8 9 10"), "exchange 7 7 7 7 W W"),
        (table("ROBBER BALL M100", seat("M10", [1]), "M10 M20"), "rob 2"),
        (table("M10", "ROBBER", "M20", turn=1), "rob 2"),
        (table("BALL M100", seat("", [4]), seat("", [1, 2])), "wreck 2 2"),
        (table(seat("BALL", [1])), "end"),
        (table("M50 M20 M20 M30"), "buy 4 M50 M30 M20 M20"),
        (table("M50 M20"), "buy 1 M50 M20"),
        (table("M0 M10 BALL POLICE POLICE POLICE POLICE POLICE POLICE"), "discard M0"),
        (table(seat("", [4]), phase="take", pending=1), "take 3"),
        (play(table("ROBBER", "POLICE"), "rob 1"), "block"),
    ],
)
def test_greedy_stays_exactly_the_yardstick(state, move):
    assert str(bots.create("greedy").choose(bldr.view(state, state.to_move))) == move


def test_random_can_make_any_legal_move():
    state = table("7 7 8 9 M100")
    chosen = {str(bots.create("random", seed).choose(bldr.view(state, 0))) for seed in range(100)}
    assert chosen == set(legal(state))
