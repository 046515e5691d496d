"""One drag makes a whole exchange or purchase."""

import pytest
from PySide6.QtCore import QPoint, Qt

from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.card_list import faces
from bldr_desktop.model.bldr.groups import Growth
from bldr_desktop.rules.bldr.cards import Deck
from tests.rules.bldr.positions import cards, play, seat, table

pytestmark = pytest.mark.usefixtures("default_assists")
Key = Qt.Key


def test_cards_that_belong_together_lie_side_by_side(sit):
    user = sit(table("2 4 5 5 7 9 9 W"))
    assert user.hand == cards("2 4 5 W 7 5 9 9")
    assert [faces(group.held) for group in user.model.groups] == [cards("4 5 W 7"), cards("9 9")]


def test_a_drag_lifts_the_whole_group_shows_its_verdict_and_the_drop_exchanges_it(sit):
    user = sit(table("3 4 5 6 7 K K"))
    user.hold("5", user.board.zones[0])
    assert user.carried == cards("3 4 5 6 7")
    assert (user.board.zones[0].judgement.text, user.moves) == ("Run 3 to 7: 4 action cards", [])
    user.release()
    assert user.moves == ["exchange 3 4 5 6 7"]


def test_selected_cards_lift_instead_of_the_group(sit):
    user = sit(table("3 4 5 6 7"))
    user.click("3")
    user.click("4")
    user.drag("5", user.board.zones[0])
    assert user.moves == ["exchange 3 4 5"]


@pytest.mark.parametrize("place", ["prompt", "payouts", "rival", "hand", "escape"])
def test_a_group_that_is_let_go_anywhere_else_goes_back(sit, place):
    user = sit(table("2 7 7 K"))
    board = user.board
    user.hold("7", board.zones[0])
    if place == "escape":
        user.key(Key.Key_Escape)
    else:
        user.move_to(
            {"prompt": board.prompt, "payouts": board.payouts, "rival": board.rivals[0], "hand": "2"}[place]
        )
    user.release()
    assert (user.moves, user.hand) == ([], cards("2 7 7 K"))


def test_a_loose_card_lifts_alone_and_once_a_zone_holds_cards_every_card_does(sit):
    user = sit(table("5 K K K W"))
    zone = user.board.zones[0]
    user.drag("5", zone)
    user.drag("W", zone)
    assert (zone.card_list.cards, user.moves) == (cards("5 W"), [])
    user.click(zone.confirm)
    assert user.moves == ["exchange 5 W"]


def test_only_the_card_under_the_pointer_is_discarded(sit):
    user = sit(table("2 2 4 4 6 6 8 8 K"))
    user.drag("4", user.board.discards[Deck.PLAYING])
    assert user.moves == ["discard 4"]


def test_a_group_dropped_out_of_turn_waits_in_its_zone(sit):
    user = sit(table("7 7", "2"))
    user.session.set_paused(True)
    user.key("e")
    user.drag("7", user.board.zones[0])
    assert (user.moves, user.board.zones[0].card_list.cards) == (["end"], cards("7 7"))


def test_money_lifts_the_payment_that_wastes_least_for_the_piece_under_the_pointer(sit):
    user = sit(table("M20 M50 M50 M100"))
    home = user.board.home
    user.hold("M50", home.pieces[0])
    assert (user.carried, home.site_preview.preview.judgement.detail) == (
        cards("M50 M20"),
        "$10 million too much, and you get no change.",
    )
    user.move_to(home.pieces[2])
    assert (user.carried, home.site_preview.preview.judgement.detail) == (cards("M50 M50"), "Just right!")
    user.release()
    assert user.moves == ["buy 3 M50 M50"]


def test_money_dropped_on_a_piece_of_the_picture_that_is_too_dear_buys_the_best_bargain(sit):
    user = sit(table("M30 M50"))
    home = user.board.home
    user.drag("M30", home.mapTo(user.top, QPoint(home.width() // 2, round(home.piece_height(4)))))
    assert user.moves == ["buy 2 M50 M30"]


def test_one_drag_makes_the_whole_of_a_sure_win(sit):
    user = sit(table(seat("M30 M50 M100", [1, 4])))
    user.drag("M30", user.board.home.pieces[1])
    user.qtbot.waitUntil(lambda: user.session.match.winners == (0,))
    assert user.moves == ["buy 2 M50 M30", "buy 3 M100"]


def test_too_little_money_is_laid_out_on_the_stage_and_never_over_the_building(sit):
    user = sit(table("7 7 M50"))
    user.drag("M50", user.board.home.pieces[0])
    assert (user.moves, user.board.payment.card_list.cards) == ([], cards("M50"))
    assert not user.board.payment.geometry().intersects(user.board.home.geometry())


def test_a_setting_brings_the_confirmation_back(sit, preferences):
    preferences.change(assists={Assist.AT_ONCE.value: False})
    user = sit(table("7 7 M30 M50"))
    user.drag("7", user.board.zones[0])
    user.drag("M30", user.board.home.pieces[1])
    assert user.moves == []
    user.click(user.board.payment.confirm)
    user.click(user.board.zones[0].confirm)
    assert user.moves == ["buy 2 M50 M30", "exchange 7 7"]


def test_a_puzzle_groups_nothing_and_plays_nothing_on_the_drop(sit):
    user = sit(table("7 7 M100"), assists=False)
    user.drag("7", user.board.zones[0])
    user.drag("M100", user.board.home.pieces[2])
    assert (user.moves, user.hand, user.model.groups) == ([], cards("7"), [])


def test_a_free_piece_is_dragged_onto_the_building(sit):
    user = sit(table(phase="take", pending=1))
    user.drag(user.board.home.pieces[3], user.board.home)
    assert user.moves == ["take 4"]


def test_both_policemen_are_dragged_to_stop_a_wrecking_ball(sit):
    user = sit(play(table(seat("POLICE POLICE", [1]), "BALL", turn=1), "wreck 0 1"))
    user.hold("POLICE", user.board.zones[0])
    assert user.carried == cards("POLICE POLICE")
    user.release()
    assert user.moves[:1] == ["block"]


@pytest.mark.parametrize(
    ("drawn", "growth"),
    [("K", Growth.COMPLETED), ("7", Growth.IMPROVED), ("5", Growth.NONE), ("9", Growth.NONE)],
)
def test_a_draw_that_completes_or_improves_an_exchange_is_marked_on_its_card(sit, drawn, growth):
    user = sit(table("4 5 6 K", phase="draw", playing_pile=drawn))
    user.qtbot.waitUntil(lambda: user.model.is_deciding)
    assert [button.growth for button in user.table.cards.buttons.values() if button.is_new] == [growth]


@pytest.mark.parametrize("size", [(1024, 535), (900, 470), (1920, 1050)])
def test_every_card_of_a_hand_in_many_groups_shows_its_index(sit, size):
    user = sit(table("2 2 3 5 5 7 9 9 J J K K A M10 M10 M20 M20 M30 M30 M50 M50 BALL"), size=size)
    for held, button in user.table.cards.buttons.items():
        pose = button.goal
        assert user.table.rect().contains(pose.bounds.toRect())
        assert user.table.cards.card_at(pose.transform.map(pose.own_rect.topLeft() * 0.6)) is held


def test_a_lone_player_is_you(sit):
    user = sit(table("7 7"))
    assert user.board.home.accessibleName().startswith("You, ")
    assert user.board.home.pieces[0].accessibleName() == "Your piece 1, costs $60 million"
