import json
from collections import Counter

from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from bldr_desktop.match.match import Match
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import in_order
from bldr_desktop.rules.bldr.state import Piles
from bldr_desktop.rules.chance import shuffled
from tests.rules.random_play import random_play

seeds = st.integers(-(2**70), 2**70)


@st.composite
def bldr_games(draw):
    players = draw(st.integers(2, 4))
    options = {"speed": players > 2 and draw(st.booleans()), "exact_payment": draw(st.booleans())}
    return random_play("bldr", players, options, draw(seeds), 400)


@st.composite
def block_rush_games(draw):
    players = draw(st.integers(1, 4))
    variant = draw(st.sampled_from(["standard", "novice", *["expert"] * (players > 1)]))
    return random_play("block-rush", players, {"variant": variant}, draw(seeds), 120)


games = bldr_games() | block_rush_games()


@given(games)
def test_every_listed_move_is_listed_once_and_applies(played):
    game = played.game
    for state in played.states:
        moves = game.legal_moves(state)
        assert len(set(map(str, moves))) == len(moves)
        assert bool(moves) != bool(game.winners(state))
        for move in moves:
            assert game.parse_move(str(move)) == move
            game.apply(state, move)


@given(games)
def test_a_replay_from_text_ends_in_the_same_state(played):
    again = Match.begin(played.record).after(played.game.parse_move(str(move)) for move in played.moves)
    assert again.state == played.state


@given(games)
def test_a_snapshot_survives_json(played):
    game, record = played.game, played.record
    snapshot = json.loads(json.dumps(game.snapshot(played.state)))
    assert game.snapshot(game.restore(record.setup, record.seed, snapshot)) == snapshot


@given(bldr_games())
def test_no_card_is_ever_lost_or_made(played):
    setup = played.state.setup
    for state in played.states:
        held = [card for seat in state.seats for card in seat.playing + seat.action]
        piled = state.playing.draw + state.playing.discard + state.action.draw + state.action.discard
        assert Counter([*held, *piled]) == Counter(setup.playing_deck + setup.action_deck)


@given(bldr_games())
def test_every_position_reads_back(played):
    for state in played.states[::7]:
        assert bldr.to_position(bldr.from_position(bldr.to_position(state))) == bldr.to_position(state)


@given(bldr_games())
def test_what_a_seat_believes_of_another_hand_is_true(played):
    for state in played.states:
        for viewer in range(len(state.seats)):
            for believed, real in zip(bldr.view(state, viewer).seats, state.seats, strict=True):
                assert not Counter(believed.action) - Counter(real.action)


def with_hidden_cards_redealt(state, viewer):
    seats, piles = list(state.seats), {}
    others = [index for index in range(len(seats)) if index != viewer]
    for deck in ("playing", "action"):
        hidden = [
            *getattr(state, deck).draw,
            *(card for index in others for card in getattr(seats[index], deck)),
        ]
        hidden = list(shuffled(hidden, 1, state.turns_played))
        for index in others:
            dealt = [hidden.pop() for _ in getattr(seats[index], deck)]
            seats[index] = evolve(seats[index], **{deck: in_order(dealt)})
        piles[deck] = Piles(tuple(hidden), getattr(state, deck).discard)
    own = tuple(seen for seen in state.sightings if seen.observer == viewer)
    return evolve(state, seats=tuple(seats), seed=state.seed + 1, counter=0, sightings=own, **piles)


@settings(max_examples=12)
@given(bldr_games())
def test_a_view_gives_nothing_away(played):
    for state in played.states[::3]:
        for viewer in (None, *range(len(state.seats))):
            assert bldr.view(with_hidden_cards_redealt(state, viewer), viewer) == bldr.view(state, viewer)
