"""The trainer's C simulator against the real rules, and against the app's copy of its search and network."""

import shutil
import sys
from collections import Counter

import numpy as np
import pytest

from bldr_desktop.bots.bldr import hand_table, network
from bldr_desktop.bots.bldr.expert import rated_plans
from bldr_desktop.bots.bldr.hand_values import cash_in, reward
from bldr_desktop.bots.bldr.measures import PlanMeasurer
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import MAKE_UP, Card
from bldr_desktop.rules.bldr.exchange import exchanges_in
from bldr_desktop.rules.bldr.moves import Allow, Block, Buy, Draw, Exchange, Rob
from tests.bots.bldr.tables import movers_view, varied_states
from training import hands
from training.engine import Engine, address, packed
from training.inputs import RAMPS
from training.train import Learner, train

PLAYING = [card for card in Card if card <= Card.WILD]
ACTION = [card for card in Card if card > Card.WILD]
PILE = np.dtype([("size", "i4"), ("cards", "i4", 128), ("discards", "i4", 14)])
SEAT = np.dtype([("playing", "i4", 14), ("action", "i4", 9), ("built", "i4")])
GAME = np.dtype(
    [("head", "i4", 18), ("seats", SEAT, 4), ("known", "i4", (4, 4, 9)), ("playing", PILE), ("action", PILE)]
)


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    if sys.platform != "linux" or not shutil.which("gcc"):
        pytest.skip("the trainer needs Linux and gcc")
    return Engine(tmp_path_factory.mktemp("simulator"))


def counts(cards, kinds):
    return [cards.count(card) for card in kinds]


def mirrored(state):
    game, setup = np.zeros(1, GAME), state.setup
    deck = counts(setup.action_deck, ACTION)
    game["head"] = [
        setup.players,
        setup.exact_payment,
        state.turn,
        *setup.prices,
        *deck,
        setup.draw,
        setup.hand_limit,
    ]
    for at, seat in enumerate(state.seats):
        built = sum(1 << piece - 1 for piece in seat.built)
        game["seats"][0, at] = (counts(seat.playing, PLAYING), counts(seat.action, ACTION), built)
    for seen in state.sightings:
        game["known"][0, seen.observer, seen.holder, ACTION.index(seen.card)] += 1
    for name, kinds in (("playing", PLAYING), ("action", ACTION)):
        piles = getattr(state, name)
        game[name]["size"] = len(piles.draw)
        game[name]["cards"][0, : len(piles.draw)] = [kinds.index(card) for card in reversed(piles.draw)]
        game[name]["discards"][0, : len(kinds)] = counts(piles.discard, kinds)
    return game


def agrees(game, state):
    real = mirrored(state)
    for one in (game, real):
        for name in ("playing", "action"):
            one[name]["cards"][0, one[name]["size"][0] :] = 0
    return game.tobytes() == real.tobytes()


def simulated(library, state, move):
    game = mirrored(state)
    match move:
        case Draw():
            for _ in range(state.setup.draw):
                library.draw(address(game["playing"]), address(game["seats"][0, state.turn :]))
        case Exchange(cards):
            library.exchange(
                address(game), address(np.int32([*counts(cards, PLAYING), 0, reward(cards).worth]))
            )
        case Buy(piece, money):
            for card in money:
                library.spend(address(game), state.turn, ACTION.index(card), 1)
            game["seats"]["built"][0, state.turn] |= 1 << piece - 1
        case Block() | Allow():
            piece = getattr(state.attack, "piece", 0) - 1
            library.settle_attack(address(game), state.to_move, piece, move == Block())
    return game


def test_the_simulators_moves_lead_where_the_rules_do(engine):
    met = Counter()
    for state in varied_states():
        for move in bldr.legal_moves(state):
            after, events = bldr.apply(state, move)
            robbery = move == Allow() and isinstance(state.attack, Rob)
            reshuffled = after.counter != state.counter and not robbery
            if reshuffled or after.free_pieces or not isinstance(move, Draw | Exchange | Buy | Block | Allow):
                continue
            # The two have different dice, so a robbery is repeated until it takes the same cards.
            tries = 500 if robbery else 1
            assert any(agrees(simulated(engine.library, state, move), after) for _ in range(tries)), move
            met.update(type(event).__name__ for event in events)
    assert {"Drew", "Exchanged", "Built", "Blocked", "Robbed", "Wrecked"} <= set(met)


def test_the_simulator_knows_exactly_the_exchanges_of_the_rules():
    deck = tuple(card for card in PLAYING for _ in range(MAKE_UP[card]))
    assert hands.exchanges() == {
        tuple(counts(cards, PLAYING)): (reward(cards).pieces, reward(cards).action_cards)
        for cards in exchanges_in(deck)
    }


def test_the_shipped_hand_table_pays_what_the_rules_do():
    for hand in {seat.playing for state in varied_states() for seat in state.seats}:
        worth, exchanges = cash_in(hand)
        if not any(reward(cards).pieces for cards in exchanges):
            assert (
                len(hand) > hand_table.LARGEST_HAND
                or hand_table.load()[0][hand_table.rows(np.array(counts(hand, PLAYING)))] == worth
            )


def test_the_app_and_the_trainer_find_the_same_plans_and_rate_them_alike(engine):
    learner = Learner(np.random.default_rng(0))
    learner.start_from(network.weights())
    weights = packed(learner.weights(learner.flat))
    measures, worth = np.zeros((1024, len(RAMPS)), np.float32), np.zeros(1024, np.float32)
    for state in varied_states():
        if state.phase not in ("play", "answer"):
            continue
        piece = getattr(state.attack, "piece", 0) - 1 if state.attack else -2
        count = engine.library.measure_plans(
            address(weights),
            address(mirrored(state)),
            state.to_move,
            piece,
            address(measures),
            address(worth),
        )
        view = movers_view(state)
        rated = rated_plans(view)
        assert len(rated) == count
        for rating, plan in rated:
            apart = abs(measures[:count] - PlanMeasurer(view).measures(plan)).max(1)
            assert apart.min() < 1e-3
            assert worth[apart.argmin()] == pytest.approx(rating, abs=1e-3)


def test_the_same_seed_trains_the_same_weights(engine, tmp_path, monkeypatch):
    monkeypatch.setattr("training.train.POSITIONS_A_ROUND", 1024)
    monkeypatch.setattr(engine, "spar", lambda *_: 0)
    trained = []
    for seed in (1, 1, 2):
        train(engine, 2, seed, tmp_path / "weights.npz")
        with np.load(tmp_path / "weights.npz") as stored:
            trained.append(stored["first"].tobytes())
    assert trained[0] == trained[1] != trained[2]
