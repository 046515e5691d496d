import json
from string import Formatter

import pytest
from attrs import evolve

from bldr_desktop.perk_words import perk_words
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.events import Exchanged, PerkFired, Recovered
from bldr_desktop.rules.bldr.exchange import Kind, Reward
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.perks import read_perk
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.game import Undo
from tests.rules.bldr.positions import cards, hand, legal, play, seat, table


def holder(perks, hands="", built=(), **numbers):
    """Tests give the numbers that they count on, so that retuning a perk changes none of them."""
    first, *rest = perks.split()
    return seat(hands, built) | {"perks": [{"id": first, **numbers}, *rest]}


def events_of(state, move):
    return bldr.apply(state, bldr.parse_move(move))[1]


def fired(state, move):
    return [event for event in events_of(state, move) if isinstance(event, PerkFired)]


def pays(state, laid):
    return next(e.reading.reward for e in events_of(state, f"exchange {laid}") if isinstance(e, Exchanged))


def refusal(state, move):
    with pytest.raises(bldr.IllegalMoveError) as caught:
        play(state, move)
    return caught.value.reason


@pytest.mark.parametrize(
    ("perks", "numbers", "laid", "action_cards"),
    [
        *[("twins", {}, "7 7", 2), ("twins", {}, "K K", 3), ("twins", {}, "7 7 7", 2)],
        *[("roundabout", {}, "K A 2", 2), ("roundabout", {}, "Q K A 2 3 W", 5)],
        *[("stepping-stone", {}, "4 5 7", 2), ("stepping-stone roundabout", {}, "Q A 2", 2)],
        *[("shortcut", {}, "4 5", 1), ("shortcut twins", {}, "4 5", 2), ("deuces", {}, "2 K K", 3)],
        *[("motor-pool", {}, "J J A Q", 4), ("motor-pool", {}, "J Q K", 3)],
        *[("long-haul", {"length": 5}, "3 4 5 6 7", 8), ("long-haul", {"length": 5}, "3 4 5 6", 3)],
        *[("hat-trick", {"cards": 2}, "5 5 W", 4), ("hat-trick", {"cards": 2}, "4 5 6", 2)],
        *[("lucky-seven", {"cards": 1}, "7 7 7", 5), ("lucky-seven", {"cards": 1}, "8 9 W", 3)],
        *[("tall-order", {"cards": 3}, "Q K A", 5), ("tall-order", {"cards": 3}, "A A", 2)],
        ("surveyor long-haul", {"length": 5, "cards": 1}, "2 3 4 5 6 7", 12),
        *[("no-pairs twins", {}, "K K", 0), ("roadworks", {"cards": 1}, "4 5 6", 1)],
        *[("rust", {"cards": 1}, "9 10 J", 1), ("rust", {"cards": 1}, "9 10 W", 2)],
        ("pay-cap long-haul", {"most": 3}, "2 3 4 5 6 7", 3),
    ],
)
def test_what_an_exchange_pays(perks, numbers, laid, action_cards):
    state = table(holder(perks, laid, **numbers))
    assert pays(state, laid) == Reward(action_cards)
    assert len(play(state, f"exchange {laid}").seats[0].action) == action_cards


@pytest.mark.parametrize(
    ("perks", "laid"),
    [("roundabout", "Q A 2"), ("stepping-stone", "4 6 8"), ("stepping-stone", "K A 2"), ("shortcut", "4 6")],
)
def test_a_perk_allows_no_more_than_it_says(perks, laid):
    assert legal(table(holder(perks, laid)), f"exchange {' '.join(map(str, sorted(cards(laid))))}") == []


def test_a_perk_belongs_to_one_seat():
    state = table("K A 2 M50", holder("roundabout discount"))
    assert legal(state) == ["end"]


def test_perks_that_go_by_the_moment():
    line = table(holder("assembly-line", "3 3 5 5", cards=1))
    assert [pays(line, "3 3"), pays(play(line, "exchange 3 3"), "5 5")] == [Reward(1), Reward(2)]
    assert pays(play(table(holder("red-tape", "3 3 5 5")), "exchange 3 3"), "5 5") == Reward(0)
    sweep = {"left": 2, "cards": 2}
    assert pays(table(holder("clean-sweep", "3 3 9", **sweep)), "3 3") == Reward(3)
    assert pays(table(holder("clean-sweep", "3 3 9 K", **sweep)), "3 3") == Reward(1)
    assert pays(table(holder("full-load", "3 3 9 K", held=4, cards=1)), "3 3") == Reward(2)
    assert pays(table(holder("full-load", "3 3 9", held=4, cards=1)), "3 3") == Reward(1)


def test_a_view_tells_what_an_exchange_pays_at_this_point_of_the_turn():
    state = play(table(holder("big-day twins", "3 K K")), "use big-day 3")
    assert bldr.view(state, 0).judge(cards("K K")).reward == pays(state, "K K") == Reward(6)
    assert state.setup.rules(0).payouts[2][Kind.FACES] == Reward(3)
    assert pays(play(state, "end", "draw", "end", "draw"), "K K") == Reward(3)


def test_five_of_a_kind_can_win_a_piece():
    assert legal(
        play(table(holder("prefab", "7 7 7 7 W", built=[1, 2], length=5)), "exchange 7 7 7 7 W")
    ) == [*("take 3", "take 4")]


def test_each_perk_reports_its_part_between_the_exchange_and_its_cards():
    state = table(holder("long-haul roundabout tall-order", "Q K A 2 3", length=5))
    more = PERKS["tall-order"].cards
    exchanged, *parts, drew = events_of(state, "exchange Q K A 2 3")
    assert [(part.perk, part.action_cards) for part in parts] == [
        *[("roundabout", 4), ("tall-order", more), ("long-haul", 4 + more)]
    ]
    assert exchanged.reading.reward.action_cards == drew.count == 2 * (4 + more)


def test_a_discount_stops_at_ten_million():
    state = table(holder("discount", "M10"), prices=[10, 25, 30, 120])
    assert state.setup.rules(0).prices == (10, 10, 10, 100)
    assert fired(state, "buy 3 M10") == [PerkFired(0, "discount", millions=20)]


def test_perks_change_prices_draws_and_limits():
    def rules(perk, **numbers):
        return table(holder(perk, **numbers)).setup.rules(0)

    assert rules("reputation", less=30).prices == (60, 80, 100, 90)
    assert rules("inflation", more=10).prices == (70, 90, 110, 130)
    assert (rules("double-shift", more=20).draw, rules("double-shift", more=20).price(1)) == (2, 80)
    assert (rules("big-pockets").hand_limit, rules("tight-pockets", cards=2).hand_limit) == (10, 6)


@pytest.mark.parametrize(
    ("perk", "attack", "police"),
    [
        ("guard-dog", "wreck 1 1", 1),
        ("guard-dog", "rob 1", 1),
        ("open-gate", "rob 1", 2),
        ("open-gate", "wreck 1 1", 3),
    ],
)
def test_the_policemen_that_stop_an_attack(perk, attack, police):
    def attacked(count):
        return play(table("ROBBER BALL", holder(perk, "M0" + " POLICE" * count, built=[1])), attack)

    assert legal(attacked(police - 1)) == ["allow"]
    assert hand(play(attacked(police), "block"), 1) == "M0"


def test_a_master_thief_takes_the_largest_money():
    state = table(holder("master-thief", "ROBBER"), "M0 M10 M30 M100 BALL BALL")
    assert hand(play(state, "rob 1", "allow"), 0) == "M30 M100"


def test_a_bounty_is_paid_out_of_turn():
    state = table("ROBBER", holder("bounty", "POLICE", cards=2), action_pile="M10 M20")
    assert hand(play(state, "rob 1", "block"), 1) == "M10 M20"


@pytest.mark.parametrize(
    ("perk", "numbers", "held", "moves", "left"),
    [
        ("conveyor", {"cards": 1}, "3 4 5 7 8 9", ["exchange 3 4 5", "exchange 7 8 9"], "A M0 M20 M50 M100"),
        ("boomerang", {}, "3 8 W", ["exchange 3 W", "exchange 8 W"], "M0 M50"),
        ("sieve", {"least": 30}, "K K", ["exchange K K"], "M20 M50"),
        ("topping-out", {"cards": 2}, "M100 M100", ["buy 1 M100", "buy 2 M100"], "Q A"),
        ("cashback", {"cards": 1}, "M100 M100", ["buy 3 M100", "buy 2 M100"], "M0"),
        ("lucky-dip", {}, "3", ["use lucky-dip 3"], "A"),
        ("step-ladder", {}, "3", ["use step-ladder 3 4"], "4"),
        ("magnet", {}, "3 9", ["use magnet 3 9"], "9 9"),
        ("periscope", {"depth": 2}, "3", ["use periscope 3 Q"], "Q"),
        ("scrapyard", {"depth": 2}, "3 7 W", ["exchange 7 W", "use scrapyard 3 W"], "W M0"),
        ("odd-jobs", {"highest": 4, "cards": 2}, "4", ["use odd-jobs 4"], "Q A"),
        ("overtime", {"least": 10, "cards": 2}, "M10", ["use overtime M10"], "Q A"),
        ("pawnshop", {}, "J", ["use pawnshop J"], "M0"),
        ("coin-toss", {}, "BALL", ["use coin-toss BALL"], "M0"),
        ("money-changer", {"most": 50}, "M30", ["use money-changer M30"], "M50"),
        ("whistle", {"cards": 2}, "POLICE", ["use whistle POLICE"], "M0 M50"),
        ("hotline", {}, "M10", ["use hotline M10"], "POLICE"),
        ("hideout", {}, "J", ["use hideout J"], "ROBBER"),
        ("magic-hat", {}, "3", ["use magic-hat 3"], "W"),
        ("lost-and-found", {}, "M10 M100", ["buy 3 M100", "use lost-and-found M10 M100"], "M100"),
        ("delivery", {"held": 3}, "3 9", ["use delivery 3"], "9 Q A"),
    ],
)
def test_the_hand_that_a_perk_leaves(perk, numbers, held, moves, left):
    state = table(holder(perk, held, **numbers), playing_pile="A Q", action_pile="M0 M50 M20 M100")
    assert hand(play(state, *moves), 0) == left


@pytest.mark.parametrize(
    ("perk", "numbers", "held", "after"),
    [
        *[("restock", {"held": 2}, "3", "3 Q A"), ("restock", {"held": 2}, "3 9", "3 9 A")],
        *[("interest", {"least": 50}, "M50", "A M20 M50"), ("interest", {"least": 50}, "M30", "A M30")],
        *[("toll", {"least": 50}, "M10 M50", "A M50"), ("toll", {"least": 50}, "M10 M30", "A M10 M30")],
        *[("gang", {"rounds": 1}, "", "A ROBBER"), ("wrecking-crew", {"rounds": 1}, "", "A BALL")],
        *[("gang", {"rounds": 2}, "", "A"), ("seed-money", {"cards": 1}, "", "A M20")],
        ("master-thief", {}, "", "A ROBBER"),
    ],
)
def test_what_a_turn_begins_with(perk, numbers, held, after):
    state = table(holder(perk, held, **numbers), phase="draw", playing_pile="A Q", action_pile="M20")
    assert hand(play(state, "draw"), 0) == after


def test_perks_that_earn_coins():
    assert fired(table(holder("bookkeeper", "M100")), "buy 3 M100")[0].coins == 1
    assert fired(table(holder("bookkeeper", "M100")), "buy 2 M100") == []
    assert fired(table(holder("piggy-bank", "M30", least=30)), "use piggy-bank M30")[0].coins == 1


def test_a_card_comes_from_the_discards_first_and_any_card_if_the_piles_have_none():
    state = table(holder("magic-hat", "3"), playing_discard="5 W")
    assert Recovered(0, cards("W")[0]) in events_of(state, "use magic-hat 3")
    assert hand(play(table(holder("magic-hat", "3"), "W W", playing_pile="9"), "use magic-hat 3"), 0) == "9"


def test_an_active_perk_works_once_a_turn_and_only_so_often_in_a_game():
    state, next_turn = table(holder("hideout", "J J J", times=2)), ("end", "draw", "end", "draw")
    once = play(state, "use hideout J")
    assert refusal(once, "use hideout J") is Reason.PERK_SPENT
    twice = play(once, *next_turn, "use hideout J", *next_turn)
    assert refusal(twice, "use hideout J") is Reason.PERK_SPENT
    assert legal(bldr.from_position(bldr.to_position(twice)), "use") == []


def test_a_power_cut_leaves_every_second_round():
    state = table(holder("lucky-dip power-cut", "3"))
    assert refusal(state, "use lucky-dip 3") is Reason.PERK_SPENT
    assert "use lucky-dip 3" in legal(play(state, "end", "draw", "end", "draw"))


def test_why_a_use_is_refused():
    state = table(holder("pawnshop twins", "3 J"), holder("lucky-dip"))
    assert refusal(state, "use pawnshop 3") is refusal(state, "use pawnshop J 4") is Reason.PERK_REFUSES
    assert refusal(state, "use twins 3") is refusal(state, "use lucky-dip 3") is Reason.NO_SUCH_PERK
    assert refusal(state, "use pawnshop K") is Reason.NOT_IN_HAND


def test_only_a_periscope_shows_the_top_of_the_pile():
    state = table(holder("periscope", depth=2), playing_pile="A Q 9")
    assert [bldr.view(state, viewer).playing_top for viewer in (0, 1, None)] == [cards("A Q"), (), ()]


def test_a_purchase_that_draws_cards_cannot_be_taken_back_freely():
    buy = bldr.parse_move("buy 3 M100")
    assert BLDR.undo_kind(table(holder("topping-out", "M100")), buy) is Undo.ASSISTED
    assert BLDR.undo_kind(table(holder("bookkeeper", "M100")), buy) is Undo.FREE


def test_perks_grow_over_a_season():
    def grown(data, **game):
        return read_perk(data).grown(**{"won": True, "boss": False, "fired": 0} | game)

    assert grown({"id": "reputation", "less": 30, "growth": 10}).less == 40
    assert grown({"id": "reputation", "less": 30}, won=False).less == 30
    assert [grown({"id": "seed-money", "cards": 2}, boss=boss).cards for boss in (False, True)] == [2, 3]
    assert [grown({"id": "surveyor", "cards": 1}, fired=times).cards for times in (0, 2)] == [1, 2]


def test_retuning_a_perk_changes_no_stored_game(monkeypatch):
    stored = json.dumps(BLDR.setup(2, {"perks": [["discount"], []]}))
    monkeypatch.setitem(PERKS, "discount", evolve(PERKS["discount"], less=50))
    old = BLDR.start(json.loads(stored), 0)
    assert old.setup.rules(0).price(1) == 40
    assert bldr.from_position(bldr.to_position(old)).setup.rules(0).price(1) == 40
    assert bldr.new_game(perks=[["discount"], []]).setup.rules(0).price(1) == 10


def test_a_position_names_perks_only_where_there_are_any():
    seats = bldr.to_position(bldr.new_game(perks=[["Twins ", "discount"], []]))["seats"]
    assert [each.get("perks") for each in seats] == [["twins", "discount"], None]
    assert BLDR.setup(2, {"perks": [[], []]}) == BLDR.setup(2, {})


@pytest.mark.parametrize(
    ("perks", "cause"),
    [
        ([["jetpack"], []], "'jetpack' is not a perk"),
        ([[{"id": "jetpack"}], []], "'jetpack' is not a perk"),
        ([["twins", "twins"], []], "twins twice"),
        ([["twins"]], "one list for each of the 2 seats"),
        (["twins", "discount"], "must be a list"),
        ([[{"id": "gang", "rounds": 0}], []], "rounds of gang must be from 1"),
        ([[{"id": "twins", "cards": 2}], []], "'cards' does not belong in the perk twins"),
        ([list(PERKS), []], "from 0 to 10"),
        ([[{"id": "inflation", "more": 900}], []], "nobody could win"),
    ],
)
def test_bad_perks_are_refused_by_name(perks, cause):
    with pytest.raises(ValueError, match=cause):
        bldr.new_game(perks=perks)


def test_an_unknown_perk_is_refused_by_name_in_a_position_a_move_and_a_set_up():
    stored = BLDR.setup(2, {}) | {"perks": [[{"id": "jetpack"}], []]}
    for read in (
        lambda: table(holder("jetpack")),
        lambda: play(table(), "use jetpack 3"),
        lambda: BLDR.start(stored, 0),
    ):
        with pytest.raises(ValueError, match="'jetpack' is not a perk"):
            read()


def test_every_perk_has_words_that_show_the_numbers_that_can_be_tuned():
    assert set(perk_words()) == set(PERKS)
    for name, perk in PERKS.items():
        shown = {field for _, field, _, _ in Formatter().parse(perk_words()[name].sentence) if field}
        assert shown == {key for key, number in perk.numbers.items() if (key, number) != ("times", 1)}, name
