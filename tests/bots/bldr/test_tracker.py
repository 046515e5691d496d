from collections import Counter

import pytest

from bldr_desktop.bots.bldr.hand_values import cash_in, reward
from bldr_desktop.bots.bldr.tracker import tracker
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import MAKE_UP, Card, without
from bldr_desktop.rules.bldr.exchange import exchanges_in
from tests.bots.bldr.tables import movers_view, seat, table, varied_states


def test_the_odds_count_the_unseen_cards_that_make_the_hand_pay_more():
    found = tracker(movers_view(table(seat("7 8"), seat("9 9"), playing_discard=["6", "W"])))
    assert [str(card) for card in found.helpful] == ["6", "7", "8", "9", "W"]
    assert (found.outs, found.candidates, found.odds) == (14, 50, pytest.approx(0.28))


def test_a_card_that_would_only_break_up_a_run_is_no_help():
    assert Card.EIGHT not in tracker(movers_view(table(seat("7 8 9")))).helpful


def test_with_the_pile_empty_the_next_card_is_a_discard():
    rest = Counter({str(card): n for card, n in MAKE_UP.items() if card <= Card.WILD}) - Counter("7777")
    found = tracker(movers_view(table(seat("7"), seat("7 7 7"), playing_discard=list(rest.elements()))))
    assert (found.unseen[Card.SEVEN], found.helpful, found.outs, found.candidates) == (3, (Card.WILD,), 2, 50)


@pytest.mark.parametrize("viewer", [0, None])
def test_the_unseen_cards_are_those_really_hidden(viewer):
    for state in varied_states()[::7]:
        view = bldr.view(state, viewer)
        hidden = Counter(state.playing.draw + state.action.draw)
        for real, seen in zip(state.seats, view.seats, strict=True):
            hidden += Counter(real.playing + real.action) - Counter(seen.playing + seen.action)
        assert +Counter(tracker(view).unseen) == hidden


def test_cash_is_the_best_of_all_ways_to_exchange_a_hand():
    def slowly(hand):
        return max(
            (reward(cards).worth + slowly(without(hand, cards)) for cards in exchanges_in(hand)), default=0
        )

    for hand in {one.playing for state in varied_states() for one in state.seats}:
        assert cash_in(hand)[0] == slowly(hand)


def test_no_card_is_lit_of_which_none_is_shown_as_left():
    for state in varied_states():
        counts = tracker(bldr.view(state, state.turn))
        assert all(counts.to_come[card] for card in counts.helpful)


def test_the_odds_count_every_card_that_a_turn_draws():
    one, two = (tracker(bldr.view(table(seat("7"), draw=draw), 0)) for draw in (1, 2))
    misses = one.candidates - one.outs
    assert two.odds == pytest.approx(1 - misses / one.candidates * (misses - 1) / (one.candidates - 1))
