import subprocess
import sys

import pytest

from bldr_desktop import bots
from bldr_desktop.registry import GAMES, rules_of
from bldr_desktop.rules import bldr


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_level_plays_whichever_game_its_view_comes_from(game, level):
    rules = rules_of(game)
    state = rules.start(rules.setup(2, {}), 1)
    for _ in range(6):
        view = rules.view(state, rules.to_move(state))
        move = bots.create(level, seed=3).choose(view)
        assert move == bots.create(level, 3, game).choose(view)
        state, _ = rules.apply(state, move)


def test_an_unknown_bot_or_game_is_named_with_the_known_ones():
    with pytest.raises(ValueError, match=r"unknown bot 'wizard'.*easy, normal, expert"):
        bots.create("wizard")
    with pytest.raises(ValueError, match=r"unknown game 'chess'.*block-rush"):
        bots.create("easy", game="chess")


def test_what_the_window_imports_of_the_bots_loads_no_numpy():
    modules = ", ".join(
        f"bldr_desktop.bots.bldr.{name}" for name in ("levels", "hint", "tracker", "review_call")
    )
    code = f"import sys, {modules}; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_bot_given_a_state_says_that_it_needs_a_view():
    with pytest.raises(ValueError, match="a seat's view, not from a State"):
        bots.create("easy").choose(bldr.new_game())
