from hypothesis import given
from hypothesis import strategies as st

from bldr_desktop.bots.bldr.hand_values import reward
from bldr_desktop.model.bldr.assists.offers import offered_exchanges
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import in_order
from bldr_desktop.rules.bldr.exchange import exchanges_in
from bldr_desktop.rules.bldr.seat_rules import PRINTED_RULES
from tests.rules.bldr.positions import cards


@given(st.permutations(bldr.new_game().setup.playing_deck), st.integers(0, 15))
def test_offers_are_exchanges_of_the_hand_and_the_one_that_pays_most_comes_first(deck, size):
    hand = in_order(deck[:size])
    offers, every = offered_exchanges(hand, PRINTED_RULES, 3), exchanges_in(hand)
    worths = [reward(offer).worth for offer in offers]
    assert set(offers) <= set(every)
    assert worths == sorted(worths, reverse=True)
    assert worths[:1] == sorted(reward(each).worth for each in every)[-1:]


def test_part_of_a_longer_exchange_is_not_offered():
    assert offered_exchanges(cards("4 5 6 7 K"), PRINTED_RULES, 3) == (cards("4 5 6 7"),)
