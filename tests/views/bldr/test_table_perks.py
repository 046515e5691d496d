"""The table shows each seat's perks, and follows them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bldr_desktop.model.bldr.card_list import faces
from bldr_desktop.rules.bldr.cards import Deck
from tests.rules.bldr.positions import cards, seat, table

pytestmark = pytest.mark.usefixtures("default_assists")
Key = Qt.Key


def having(hand, *perks, built=()):
    return seat(hand, built) | {"perks": list(perks)}


def test_every_seats_perks_have_their_name_and_sentence(sit):
    user = sit(table(having("7 7", "twins"), having("", "guard-dog", "magic-hat")))
    own, others = user.board.home.perks, user.board.rivals[0].perks
    assert [slot.accessibleName() for slot in (*own, *others) if slot.isVisible()] == [
        "Twins",
        "Guard Dog",
        "Magic Hat",
    ]
    assert "One policeman stops a wrecking ball" in others[0].accessibleDescription()
    assert " left." in others[1].toolTip()


def test_groups_offers_and_zones_follow_the_perks(sit):
    user = sit(table(having("2 7 7 K A", "twins", "roundabout")))
    assert [(faces(group.held), group.reading.reward.action_cards) for group in user.model.groups] == [
        (cards("K A 2"), 2),
        (cards("7 7"), 2),
    ]
    assert {offer.cards for offer in user.board.offers if offer.isVisible()} == {cards("2 K A"), cards("7 7")}
    user.hold("K", user.board.zones[0])
    assert user.board.zones[0].judgement.text == "Run Cement mixer (K) to 2: 2 action cards"


def test_prices_limits_and_payouts_are_each_seats_own(sit):
    user = sit(table(having("7 7 M30 M10", "discount", "big-pockets", "twins")))
    board = user.board
    assert (board.home.pieces[0].price, board.rivals[0].pieces[0].price) == (40, 60)
    assert "2 / 10" in board.trays[Deck.PLAYING].accessibleName()
    assert "Same number: 2 cards pay 2 action cards" in board.payouts.accessibleDescription()
    user.drag("M10", board.home.pieces[0])
    assert user.moves == ["buy 1 M30 M10"]


def test_an_exchange_that_pays_nothing_is_not_offered_and_asks_first(sit):
    user = sit(table(having("7 7 M100", "no-pairs")))
    assert (user.model.groups, user.model.guidance.offers) == ([], ())
    user.click("7")
    user.drag("7", user.board.zones[0])
    assert (user.moves, user.board.zones[0].confirm.accessibleName()) == ([], "Exchange anyway")


def test_a_turn_whose_only_exchange_pays_nothing_passes_by_itself(sit):
    user = sit(table(having("7 7", "no-pairs"), "2", playing_pile="9 7"))
    user.qtbot.waitUntil(lambda: "end" in user.moves)


def test_a_turn_with_a_usable_perk_is_not_empty(sit):
    user = sit(table(having("2 9", "lucky-dip")))
    QTest.qWait(30)
    assert (user.moves, user.message) == ([], "Drag a card onto a lit perk, or end your turn.")


def test_a_card_dropped_on_an_active_perk_uses_it_without_its_group(sit):
    user = sit(table(having("7 7 7", "lucky-dip"), playing_pile="K"))
    slot = user.board.home.perks[0]
    user.hold("7", user.board.prompt)
    assert slot.invites
    user.move_to(slot)
    user.release()
    assert user.moves == ["use lucky-dip 7"]
    user.drag("K", slot)
    assert user.message == "That perk is not ready again yet."


def test_a_swap_asks_which_card_and_marks_the_one_that_pays(sit):
    user = sit(table(having("4 5 7", "step-ladder")))
    user.drag("4", user.board.home.perks[0])
    user.key(Key.Key_Escape)
    assert (user.moves, user.model.question) == ([], None)
    user.drag("7", user.board.home.perks[0])
    six, eight = user.table.question.cards
    assert (six.accessibleDescription(), eight.accessibleDescription()) == ("+2 action cards", "")
    user.drag(six, user.board.trays[Deck.PLAYING])
    assert (user.moves, user.hand) == (["use step-ladder 7 6"], cards("4 5 6"))


def test_a_perk_is_used_by_keyboard(sit):
    user = sit(table(having("4 9", "twins", "step-ladder")))
    for key in (Key.Key_Tab, Key.Key_P, Key.Key_Space, Key.Key_Return, Key.Key_Right, Key.Key_Space):
        user.key(key)
    assert user.moves[:1] == ["use step-ladder 4 5"]


@pytest.mark.parametrize(
    ("card", "place", "reason"),
    [
        ("7", lambda board: board.home.perks[0], "works by itself"),
        ("7", lambda board: board.home.perks[1], "does not take that card"),
        ("K", lambda board: board.rivals[0].perks[0], "only your own"),
    ],
)
def test_a_perk_says_why_it_refuses_a_card(sit, card, place, reason):
    user = sit(table(having("7 K", "twins", "pawnshop"), having("", "lucky-dip")))
    user.drag(card, place(user.board))
    assert (user.moves, reason in user.message) == ([], True)


def test_the_top_of_the_pile_shows_only_to_the_seat_whose_perk_sees_it(sit):
    seeing = table(having("2", "periscope"), playing_pile="K 4 9")
    assert "on top: Cement mixer (K), 4" in sit(seeing).board.piles[0].accessibleName()
    blind = table("7 7", having("2", "periscope"), playing_pile="K 4 9")
    assert "on top" not in sit(blind).board.piles[0].accessibleName()


@pytest.mark.parametrize("seats", [2, 4])
def test_ten_perks_a_seat_lie_apart_and_inside_their_panel(sit, seats):
    perks = [
        "twins",
        "roundabout",
        "discount",
        "guard-dog",
        "lucky-dip",
        "rust",
        "toll",
        "gang",
        "bounty",
        "sieve",
    ]
    user = sit(table(having("7 7", *perks), *[having("", *perks)] * (seats - 1)))
    for panel in user.board.seats:
        places = [slot.geometry() for slot in panel.perks]
        assert all(panel.rect().contains(place) and place.width() >= 15 for place in places)
        assert not any(one.intersects(other) for index, one in enumerate(places) for other in places[:index])
