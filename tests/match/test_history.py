import pytest

from bldr_desktop.match import history
from tests.rules.random_play import random_play


@pytest.fixture
def played(monkeypatch):
    monkeypatch.setattr(history, "KEEP_LAST", 5)
    monkeypatch.setattr(history, "LEAST_SPACING", 2)
    monkeypatch.setattr(history, "KEEP_EARLIER", 4)
    return random_play("bldr", 3, {}, 1, 60)


def every_step(played):
    states, events = [played.rewound(0).state], []
    for move in played.moves:
        state, happened = played.game.apply(states[-1], move)
        states.append(state)
        events.append(happened)
    return tuple(states), events


def test_states_that_were_not_kept_are_played_out_again(played):
    states, events = every_step(played)
    assert tuple(played.states) == states
    assert [played.states[index] for index in range(-61, 61)] == [*states, *states]
    for part in (slice(3, 20), slice(None, -1), slice(10, None, 3), slice(61, None), slice(9, 2)):
        assert played.states[part] == states[part]
    assert played.events(12, 33) == events[12:33]
    with pytest.raises(IndexError):
        played.states[61]


def test_a_game_rewound_to_any_move_plays_on_to_the_same_end(played):
    for count in range(61):
        assert played.rewound(count).after(played.moves[count:]) == played


def test_live_play_keeps_a_bounded_number_of_states(played):
    live = played.rewound(0)
    for move in played.moves:
        live, _ = live.play(move, live.prompt)
        assert len(live.states._kept) <= history.KEEP_LAST + history.KEEP_EARLIER + 1
    assert live == played
