"""What must hold under any set of perks."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import FACES, RANKS, Card
from bldr_desktop.rules.bldr.events import PerkFired
from bldr_desktop.rules.bldr.faults import fault
from bldr_desktop.rules.bldr.moves import Allow, Block, Buy, Discard, End, Exchange, Use
from bldr_desktop.rules.bldr.perks import MOST_A_SEAT
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.rules.chance import below, shuffled
from bldr_desktop.storage.saves.save_file import read_save, write_save
from tests.bots.bldr.tables import redealt

SEEDS = range(24)
MOVES = 300


def random_perks(seed, players):
    deck = shuffled(PERKS, seed, 0)
    return [list(deck[seat::players][: below(MOST_A_SEAT + 1, seed, seat)]) for seat in range(players)]


def never_ending_by_choice(begun, seed, most_moves):
    """Random play in which a turn ends only when nothing else is left."""
    state, moves = begun.state, []
    while len(moves) < most_moves and (legal := bldr.legal_moves(state)):
        others = [move for move in legal if move != End()] or legal
        moves.append(others[below(len(others), seed, len(moves))])
        state, _ = bldr.apply(state, moves[-1])
    return begun.after(moves)


@cache
def game(seed):
    players = 2 + seed % 3
    options = {"draw": 1 + seed % 4 % 3, "prices": [100, 150, 200, 250], "perks": random_perks(seed, players)}
    begun = Match.new("bldr", [Player(f"P{seat}") for seat in range(players)], options, seed)
    return never_ending_by_choice(begun, seed, MOVES)


def test_the_games_show_nearly_every_perk_at_work():
    events = (event for seed in SEEDS for step in game(seed).events(0, MOVES) for event in step)
    assert len({event.perk for event in events if isinstance(event, PerkFired)}) >= 0.8 * len(PERKS)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_or_made(seed):
    for state in game(seed).states:
        held = [card for seat in state.seats for card in seat.playing + seat.action]
        piled = state.playing.draw + state.playing.discard + state.action.draw + state.action.discard
        assert Counter([*held, *piled]) == Counter(state.setup.playing_deck + state.setup.action_deck)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_listed_moves_are_exactly_the_legal_ones(seed):
    for state in game(seed).states[:-1][::13]:
        own, listed = bldr.view(state, state.to_move), bldr.legal_moves(state)
        hand, perks = own.own.playing, [perk.id for perk in own.rules.perks]
        tried = {
            *(Exchange(laid) for size in range(1, 8) for laid in set(combinations(hand, size))),
            *(Use(*use) for use in product([*perks, "whistle"], {*hand, *own.own.action}, (None, *Card))),
            *map(Discard, Card),
            *(Block(), Allow(), End()),
            *listed,
        }
        assert len(set(listed)) == len(listed)
        assert {move for move in tried if fault(state, move) is None} == set(listed)
        assert all(fault(own, move) is None and bldr.parse_move(str(move)) == move for move in listed)
        money = [card for card in own.own.action if card <= Card.M100]
        for piece in own.own.unbuilt if money else ():
            is_listed = any(isinstance(move, Buy) and move.piece == piece for move in listed)
            assert is_listed == (fault(state, Buy(piece, money)) is None)


def is_exchange(laid, perks):
    """By trying every rank for every wild."""
    wild = {Card.WILD, Card.TWO if "deuces" in perks else Card.WILD}
    for ranks in product(*(RANKS if card in wild else (card,) for card in laid)):
        mixed = "motor-pool" in perks and set(ranks) <= set(FACES)
        if len(set(ranks)) == 1 or mixed:
            return True
        if len(set(ranks)) == len(ranks) >= (2 if "shortcut" in perks else 3):
            starts = ranks if "roundabout" in perks else [min(ranks)]
            span = min(max((rank - first) % len(RANKS) for rank in ranks) + 1 for first in starts)
            if span - len(ranks) <= ("stepping-stone" in perks):
                return True
    return False


@pytest.mark.parametrize("number", range(32))
def test_the_exchanges_in_a_hand_are_those_that_a_slow_reading_of_the_perks_finds(number):
    shapes = ("roundabout", "stepping-stone", "shortcut", "motor-pool", "deuces")
    perks = [perk for bit, perk in enumerate(shapes) if number >> bit & 1]
    setup = bldr.new_game(perks=[perks, []]).setup
    for deal in range(3):
        hand = tuple(sorted(shuffled(setup.playing_deck, number, deal)[:8]))
        lays = {laid for size in range(2, 7) for laid in combinations(hand, size)}
        assert list(setup.rules(0).exchanges_in(hand)) == sorted(
            one for one in lays if is_exchange(one, perks)
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_view_gives_nothing_away(seed):
    for state in game(seed).states[::11]:
        for viewer in (None, *range(len(state.seats))):
            assert bldr.view(redealt(state, viewer, 1), viewer) == bldr.view(state, viewer)
            for believed, real in zip(bldr.view(state, viewer).seats, state.seats, strict=True):
                assert not Counter(believed.action) - Counter(real.action)


@pytest.mark.parametrize("seed", range(8))
def test_no_turn_goes_on_for_ever_even_with_the_perks_that_bring_cards_back(seed):
    engine = ["shortcut", "twins", "conveyor", "boomerang", "topping-out", "cashback", "overtime", "odd-jobs"]
    perks = [[*engine, "deuces", "scrapyard"], [*engine, "bounty", "hideout"]]
    options = {"draw": 3, "prices": [10, 20, 300, 300], "action_deck": {"BALL": 12}, "perks": perks}
    played = never_ending_by_choice(Match.new("bldr", [Player("A"), Player("B")], options, seed), seed, 600)
    assert max(Counter(state.turns_played for state in played.states).values()) < 100


@pytest.mark.parametrize("seed", SEEDS)
def test_every_save_replays_and_every_position_reads_back(seed, tmp_path):
    played = game(seed)
    write_save(tmp_path / "game.bldr", played)
    assert read_save(tmp_path / "game.bldr").state == played.state
    for state in played.states[::9]:
        position = bldr.to_position(state)
        assert bldr.to_position(bldr.from_position(position)) == position
        restored = played.game.restore(played.record.setup, seed, played.game.snapshot(state))
        assert bldr.legal_moves(restored) == bldr.legal_moves(state)
