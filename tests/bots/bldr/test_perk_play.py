from collections import Counter

import pytest

from bldr_desktop import bots
from bldr_desktop.bots.bldr.hand_values import cash_in
from bldr_desktop.bots.bldr.hand_worth import hand_worth
from bldr_desktop.bots.bldr.hint import hint
from bldr_desktop.bots.bldr.tracker import tracker
from bldr_desktop.rules.bldr.exchange import Kind, Reward
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.rules.bldr.perks.perk import Lay, Sale
from tests.bots.bldr.tables import finished_game, movers_view, redealt, seat, table
from tests.rules.bldr.positions import cards
from tests.rules.bldr.test_random_perks import game, random_perks


def holder(perks, playing="", action="", built=()):
    return seat(playing, action, built) | {"perks": perks.split()}


def choice(own, rival=None, name="expert", **position):
    state = table(own, rival or seat("2 5 9 J K"), draw=2, **position)
    return str(bots.create(name).choose(movers_view(state)))


@pytest.mark.parametrize(("seed", "name"), list(enumerate(bots.names())))
def test_every_bot_plays_a_game_with_random_perks_to_its_end(seed, name):
    assert finished_game(name, "expert", seed=seed, draw=2, perks=random_perks(seed, 2)).winners


@pytest.mark.parametrize("seed", range(8))
def test_moves_hints_and_odds_go_by_the_view_alone(seed):
    for state in game(seed).states[:-1][::17]:
        own, other = movers_view(state), movers_view(redealt(state, state.to_move, seed))
        given = hint(own)
        assert (given, tracker(own)) == (hint(other), tracker(other))
        assert given.move in own.legal_moves
        assert not Counter(given.cards) - Counter(own.own.playing + own.own.action)


@pytest.mark.parametrize("name", ["expert", "hoist", "sage"])
@pytest.mark.parametrize(
    ("own", "move"),
    [
        (holder("step-ladder", "3 4 6 7 8 9"), "use step-ladder"),
        (holder("coin-toss", action="M0 M100"), "use coin-toss M0"),
        (holder("whistle", action="POLICE POLICE POLICE"), "use whistle POLICE"),
        (holder("hotline whistle", action="M20"), "use hotline M20"),
        (holder("magnet hat-trick", "2 7 7 K"), "use magnet"),
        (holder("big-day", "2 5 6 7 8 9 10 K K"), "use big-day 2"),
    ],
)
def test_an_active_perk_is_used_when_it_gains(own, move, name):
    assert choice(own, name=name).startswith(move)


@pytest.mark.parametrize(
    "own",
    [
        holder("coin-toss", action="M50 M100"),
        holder("overtime", action="M100"),
        holder("big-day", "2 5 5 9"),
        holder("delivery", "2 4 6 8 10 Q A"),
    ],
)
def test_an_active_perk_is_kept_when_it_would_lose_or_can_do_better_later(own):
    assert not choice(own).startswith("use")


def test_a_perk_for_once_a_game_is_spent_before_the_game_ends():
    about_to_win = seat("K K A A", "M50 M30", built=[2, 3, 4])
    assert choice(holder("big-day", "2 K K", built=[1, 2, 4]), about_to_win) == "use big-day 2"


def test_nothing_is_exchanged_for_nothing():
    assert choice(holder("no-pairs", "2 6 6 9 K K")) == "end"


def test_a_sure_win_counts_the_seats_own_prices_and_free_pieces():
    assert choice(holder("discount", action="M30 M10", built=[2, 3, 4]), name="puddle") == "buy 1 M30 M10"
    prefab = seat("7 7 7 W", built=[1, 2, 3]) | {"perks": [{"id": "prefab", "length": 4}]}
    assert choice(prefab, name="puddle") == "exchange 7 7 7 W"


def test_a_wrecking_ball_goes_for_the_piece_that_costs_its_owner_most():
    rival = seat(built=[1, 3, 4]) | {"perks": [{"id": "reputation", "less": 90}]}
    assert choice(seat(action="BALL"), rival, name="greedy") == "wreck 1 3"
    assert choice(seat(action="BALL", built=[2, 3, 4]), rival) in ("wreck 1 3", "end")


def test_perks_raise_the_worth_of_the_cards_that_they_suit():
    def worth(perks, hand):
        return hand_worth(table(holder(perks)).setup.rules(0)).worth(cards(hand))

    assert worth("long-haul", "5 6 7 8") > worth("discount", "5 6 7 8") + 1
    assert worth("roundabout tall-order", "2 A") > worth("tall-order", "2 A")
    assert worth("no-pairs", "K K") < worth("discount", "K K") < worth("twins", "K K")


def test_a_hand_is_cashed_by_the_seats_rules():
    assert cash_in(cards("2 5 5 K A"), table(holder("roundabout twins")).setup.rules(0))[0] == 4


@pytest.mark.parametrize("perk", PERKS.values(), ids=PERKS)
def test_a_perk_says_whether_its_reward_depends_on_the_moment(perk):
    from_the_turn = [Sale(2, 0, ()), Sale(12, 0, ()), Sale(7, 1, ()), Sale(7, 0, (perk.id,))]
    lay = Lay(Kind.FACES, cards("K K"))
    assert perk.timed == (len({perk.reward(Reward(2), lay, sale) for sale in from_the_turn}) > 1)
