from random import Random

import pytest

from bldr_desktop.career.block_rush.handicap import handicaps, usual_tempo
from bldr_desktop.rules import block_rush as rush
from bldr_desktop.rules.block_rush.moves import Build, Roll, Start, Tick, TimeUp
from bldr_desktop.rules.block_rush.setup import Pace
from bldr_desktop.rules.block_rush.tempo import tempos

NORMAL, RELAXED, SLOW = Pace


@pytest.mark.parametrize(
    ("seconds_a_block", "paces", "seconds_for_a_one"),
    [
        ((3, 6), (NORMAL, NORMAL), (40, 80)),
        ((3, 6), (NORMAL, SLOW), (40, 80)),
        ((3, 4.5), (RELAXED, NORMAL), (60, 90)),
        ((2, 8, None), (NORMAL, NORMAL, RELAXED), (30, 120, 60)),
        ((2, 16), (NORMAL, NORMAL), (20, 160)),
        ((2, 99), (NORMAL, NORMAL), (20, 200)),
        ((2, None), (NORMAL, SLOW), (40, 120)),
    ],
)
def test_time_is_shared_in_proportion_to_tempo_within_limits(seconds_a_block, paces, seconds_for_a_one):
    options = {"paces": [pace.value for pace in paces], "handicaps": handicaps(seconds_a_block, paces)}
    limits = rush.new_game(len(paces), 1, **options).setup.limits_ms
    assert tuple(own[0] // 1000 for own in limits) == seconds_for_a_one


def test_any_tempos_give_a_valid_set_up():
    luck = Random(1)
    for _ in range(100):
        paces = luck.choices(list(Pace), k=4)
        known = [luck.choice([None, 10 ** luck.uniform(-2, 4)]) for _ in paces]
        rush.new_game(4, 1, paces=[pace.value for pace in paces], handicaps=handicaps(known, paces))


def test_the_usual_tempo_follows_recent_games_and_ignores_one_odd_one():
    assert usual_tempo([9, 9, 9, 9, 9, 4, 5, 60, 5, 4]) == 5
    assert usual_tempo([]) is None


def test_a_tempo_counts_finished_cards_and_the_right_blocks_of_an_unfinished_one():
    states, moves = [rush.new_game(2, 1, cards=["a 1 blue R-0 B-0 Y-0", "b 1 blue R|0 B|2 Y-0"])], []

    def play(*turn):
        for move in turn:
            moves.append(move)
            states.append(rush.apply(states[-1], move)[0])
        return states[-1]

    state = play(Roll(), Start(), Tick(1000))
    state = play(Build(9000, state.card.solution()))
    play(Tick(20_000, state.card.solution()[:2]), TimeUp(), Roll(), Start(), TimeUp())
    assert tempos(states, moves) == (state.limit_ms / 1000 / 5, None)
