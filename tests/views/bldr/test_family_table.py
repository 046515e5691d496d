"""Several people at one table: open hands, help, and answers given in the open."""

import pytest
from attrs import evolve
from PySide6.QtCore import Qt

from bldr_desktop.match.record import Help
from bldr_desktop.rules import bldr
from tests.rules.bldr.positions import cards, match_from, play, seat, table
from tests.views.bldr.driver import TableDriver

pytestmark = pytest.mark.usefixtures("default_assists")
Key = Qt.Key


@pytest.fixture
def gather(qtbot, runner, presentation, english):
    def gather(state, *levels, helps=(), **changes):
        match = match_from(state, *(levels or [None] * len(state.seats)))
        players = list(match.record.players)
        for index, level in enumerate(helps):
            players[index] = evolve(players[index], help=level)
        return TableDriver.at_new_table(
            qtbot, match.amended(players=tuple(players), **changes), runner, presentation
        )

    return gather


def test_open_hands_lie_face_up_in_seats_that_keep_their_places_and_a_bots_hand_does_not(gather):
    user = gather(table("7 7", "8 8 M50", "9 9", playing_pile="2 K"), None, None, "greedy", open_hands=True)
    panels = user.board.rivals
    assert [(panel.seat, panel.is_open) for panel in panels] == [(0, True), (1, True), (2, False)]
    assert "8, 8, $50 million" in panels[1].accessibleName()
    assert "9, 9" not in panels[2].accessibleName()
    user.key("e")
    user.qtbot.waitUntil(lambda: user.model.is_deciding)
    assert [panel.seat for panel in panels] == [0, 1, 2]
    assert (user.board.home.seat, user.hand, user.model.question) == (1, cards("2 8 8"), None)
    assert "7, 7" in panels[0].accessibleName()


def test_with_open_hands_empty_turns_pass_by_themselves(gather):
    user = gather(table("2", "5", "9", phase="draw", playing_pile="K J 9"), open_hands=True)
    user.qtbot.waitUntil(lambda: user.model.is_deciding)
    assert (user.moves, user.model.home) == (["draw", "end", "draw", "end", "draw"], 2)


def test_with_open_hands_one_person_holds_while_the_other_plays_on(gather):
    user = gather(table("7 7", "8 8", playing_pile="2 K 4 7"), open_hands=True)

    def next_to_decide():
        user.qtbot.waitUntil(lambda: user.model.is_deciding)
        return user.model.home, user.model.guidance.prompt_detail

    user.click(user.board.prompt.hold)
    assert next_to_decide() == (1, "")
    user.key("e")
    assert next_to_decide() == (1, "")
    user.key("e")
    assert next_to_decide() == (0, "You have a better exchange.")


def test_a_person_with_no_policeman_is_told_so_under_their_own_building(gather):
    user = gather(table("ROBBER", "M10"))
    user.wait_for_turn()
    user.click(user.table.question.buttons[0])
    user.drag("ROBBER", user.board.rivals[0])
    user.qtbot.waitUntil(user.table.question.isVisible)
    user.click(user.table.question.buttons[0])
    assert (user.message, user.board.home.seat) == ("You have no policeman.", 1)


def test_a_failed_call_against_a_wrecking_ball_does_not_tell_the_table_what_the_hand_holds(gather):
    def answer(hand):
        user = gather(play(table("BALL", seat(hand, [1])), "wreck 1 1"))
        user.click(user.table.question.buttons[0])
        return str(user.board.prompt.message)

    assert (
        answer("M10 M10")
        == answer("M10 POLICE")
        == "You have too few policemen.\nIt takes 2 policemen to stop a wrecking ball."
    )


@pytest.mark.parametrize(
    ("hand", "lit"), [("7 7 M30 M50 ROBBER", "M30 M50"), ("2 7 7 ROBBER", "7 7"), ("2 ROBBER", "ROBBER")]
)
def test_help_lights_the_cards_of_the_next_useful_move(gather, hand, lit):
    user = gather(table(hand, "M10"), helps=[Help.SOME], open_hands=True)
    assert (user.lit, user.board.prompt.end.property("role")) == (cards(lit), "")
    assert not user.session.record.is_assisted_for(0)


def test_help_is_for_one_person_and_a_lot_of_it_draws_the_drag(gather):
    user = gather(table("7 7", "8 8", playing_pile="2"), helps=[Help.LOT, Help.NONE], open_hands=True)
    assert user.board.zones[0].geometry().contains(user.board.arrow.line.p2().toPoint())
    user.key("e")
    user.qtbot.waitUntil(lambda: user.model.is_deciding)
    assert (user.lit, user.board.arrow.isVisible()) == ((), False)


def test_a_game_is_won_by_dragging_only_what_help_lights(gather):
    user = gather(bldr.new_game(2, seed=225), helps=[Help.LOT, Help.LOT], open_hands=True)
    model, session = user.model, user.session
    while (
        user.qtbot.waitUntil(lambda: model.is_deciding or session.match.is_over) or not session.match.is_over
    ):
        count, move = len(user.moves), model.guidance.advised_move
        if lit := user.table.cards.lit():
            pose = user.table.cards.buttons[lit[0]].goal
            corner = pose.transform.map(pose.own_rect.topLeft() * 0.75).toPoint()
            user.drag(corner, user.board.place_of(move).toPoint())
        else:
            user.key("e")
        assert len(user.moves) > count, (move, user.message)
    assert session.match.winners


def test_the_tracker_stays_out_of_a_family_game_until_it_is_asked_for(gather, preferences):
    preferences.change(show_tracker=True)
    user = gather(table("7 7"), open_hands=True, family=True)
    assert (user.board.tracker.isVisible(), user.board.prompt.tracker.isVisible()) == (False, False)
    user.key("t")
    assert user.board.tracker.isVisible()
