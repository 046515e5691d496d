from collections import Counter
from hashlib import sha256

import pytest

from bldr_desktop.physics.fresh import deck
from bldr_desktop.physics.fresh.likeness import arches, has_counterweight
from bldr_desktop.physics.standing import find_collapse
from bldr_desktop.rules.block_rush.cards import Badge, parse_card
from bldr_desktop.rules.block_rush.deck import classic_cards
from bldr_desktop.rules.block_rush.structure import grade, is_connected, is_symmetric, layout_of


@pytest.fixture(scope="module")
def cards():
    return deck.fresh_deck(7)


def test_a_fresh_deck_is_made_up_like_the_classic_one(cards):
    def make_up(cards):
        return Counter((c.badge, c.points) for c in cards), Counter((c.badge, c.grey) for c in cards)

    assert make_up(cards) == make_up(classic_cards())


def test_every_fresh_card_keeps_the_rulings(cards):
    for card in cards:
        assert parse_card(card.line()) == card
        assert grade(card.slots) == (card.badge, card.points)
        assert is_connected(card.slots)
    everything = cards + classic_cards()
    assert (
        len({card.name for card in everything}) == len({layout_of(card.slots) for card in everything}) == 160
    )


def test_fresh_cards_stand_in_more_trials_than_they_were_dealt_after(cards):
    assert not any(find_collapse(card) for card in cards if card.badge is Badge.RED)


def test_a_card_that_falls_in_the_physics_is_not_dealt(monkeypatch, cards):
    monkeypatch.setattr(deck, "find_collapse", lambda card, trials: layout_of(card.slots) == first)
    first = layout_of(cards[0].slots)
    assert layout_of(deck.fresh_deck(7, 1)[0].slots) != first


def test_a_deck_has_symmetry_arches_and_counterweights(cards):
    assert sum(is_symmetric(card.slots) for card in cards) >= 40
    assert sum(bool(arches(card.slots)) for card in cards) >= 25
    assert sum(has_counterweight(card.slots) for card in cards) >= 5


def test_a_seed_gives_the_same_deck_on_every_system(cards):
    assert sha256("\n".join(card.line() for card in cards).encode()).hexdigest()[:12] == "4ae9d37f9f77"
    assert deck.fresh_deck(7, 6) == cards[:6] != deck.fresh_deck(8, 6)
