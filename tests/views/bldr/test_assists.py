"""The chores that the table does at the default settings."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bldr_desktop.model.bldr.assists import autopilot
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.table_state import Advice
from bldr_desktop.rules.bldr.cards import Deck
from bldr_desktop.rules.bldr.moves import Exchange
from tests.rules.bldr.positions import cards, match_from, seat, table
from tests.views.bldr.driver import LEFT, NO_KEYS, TableDriver

IDLE = "2 5"
"""A rival's hand that the draws below never complete."""


pytestmark = pytest.mark.usefixtures("default_assists")


def decide(user):
    user.qtbot.waitUntil(lambda: user.model.is_deciding)


def new_cards(user):
    return sorted(held.card for held, button in user.table.cards.buttons.items() if button.is_new)


def test_empty_turns_pass_until_there_is_a_choice_and_their_cards_stay_marked(sit):
    user = sit(table("2", IDLE, phase="draw", playing_pile="K 8 7 J 7"))
    decide(user)
    assert user.moves == ["draw", "end"] * 4 + ["draw"]
    assert new_cards(user) == list(cards("7 7 K"))
    assert [line.text for line in user.model.narrator.whole_log().lines][-2:] == ["Your turn", "You drew: 7"]


def test_a_turn_passes_only_after_time_to_see_the_card_and_not_behind_a_dialog(sit, preferences, monkeypatch):
    monkeypatch.setitem(autopilot.PASS_MS, "instant", 10**6)
    user = sit(table("2", phase="draw", playing_pile="K"))
    user.qtbot.waitUntil(lambda: user.message == "Drawn: Cement mixer (K). Nothing to play yet.")
    user.session.set_paused(True)
    monkeypatch.setitem(autopilot.PASS_MS, "instant", 0)
    QTest.qWait(30)
    assert user.moves == ["draw"]
    user.session.set_paused(False)
    user.qtbot.waitUntil(lambda: "end" in user.moves)


@pytest.mark.parametrize(("off", "made"), [(Assist.AUTO_DRAW, []), (Assist.AUTO_PASS, ["draw"])])
def test_each_chore_has_its_setting(sit, preferences, off, made):
    preferences.change(assists={off.value: False})
    user = sit(table("2", phase="draw", playing_pile="K"))
    decide(user)
    QTest.qWait(30)
    assert user.moves == made


def test_a_card_is_dragged_from_the_pile(sit, preferences):
    preferences.change(assists={Assist.AUTO_DRAW.value: False})
    user = sit(table("7", phase="draw", playing_pile="7"))
    user.hold(user.board.piles[0], user.board.trays[Deck.PLAYING])
    user.key(Qt.Key.Key_Escape)
    user.release()
    assert user.moves == []
    user.drag(user.board.piles[0], user.board.trays[Deck.PLAYING])
    assert user.moves == ["draw"]


def test_a_hot_seat_turn_never_passes_by_itself(sit):
    user = sit(table("2", phase="draw", playing_pile="K"), None, None)
    user.wait_for_turn()
    assert user.moves == []
    user.click(user.table.question.buttons[0])
    decide(user)
    user.key("w")
    QTest.qWait(30)
    assert (user.moves, user.board.prompt.hold.isVisible()) == (["draw"], False)


def test_a_table_without_assists_does_and_offers_nothing(sit):
    user = sit(table(seat("7 7 M100", [1, 2, 4]), phase="draw"), assists=False)
    QTest.qWait(30)
    user.key("d")
    prompt = user.board.prompt
    assert (user.moves, user.model.guidance.offers, user.model.guidance.purchases) == (["draw"], (), {})
    assert (prompt.accept.isVisible(), prompt.hint.isVisible(), user.board.note.isVisible()) == (False,) * 3


def test_a_hold_passes_turns_until_a_better_exchange_and_undo_returns_to_where_it_began(sit):
    user = sit(table("7 7", IDLE, playing_pile="8 K J 7"))
    user.click(user.board.prompt.hold)
    decide(user)
    assert user.moves == ["end", "draw"] * 4
    assert user.board.prompt.message.detail == "You have a better exchange."
    user.double_click("7")
    assert user.board.prompt.message.detail != "You have a better exchange."
    user.session.undo()
    QTest.qWait(30)
    assert user.moves == []


@pytest.mark.parametrize(
    "take_back", [lambda user: user.key("e"), lambda user: user.click(user.board.prompt.end)]
)
def test_any_key_or_click_takes_the_turn_back_and_does_nothing_else(sit, monkeypatch, take_back):
    monkeypatch.setitem(autopilot.PASS_MS, "instant", 10**6)
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 0)
    user = sit(table("7 7", IDLE, playing_pile="8 K"))
    user.key("w")
    user.qtbot.waitUntil(lambda: len(user.moves) == 4)
    take_back(user)
    assert (len(user.moves), user.model.is_deciding) == (4, True)


@pytest.mark.parametrize("clicks", [2, 3])
def test_quick_clicks_take_the_turn_back_and_do_not_end_it(sit, monkeypatch, clicks):
    monkeypatch.setitem(autopilot.PASS_MS, "instant", 10**6)
    user = sit(table("7 7", IDLE, playing_pile="8 K"))
    user.filter_leftovers()
    user.key("w")
    user.qtbot.waitUntil(lambda: len(user.moves) == 4)
    QTest.qWait(QApplication.doubleClickInterval() + 50)
    user.click_quickly(user.board.prompt.end, clicks)
    assert (len(user.moves), user.model.is_deciding) == (4, True)


def test_undo_in_a_reopened_game_passes_over_the_moves_that_left_no_choice(qtbot, runner, presentation):
    match = match_from(table("7 7", IDLE, playing_pile="8 K"), None, "greedy")
    match = match.after(map(match.game.parse_move, ["end", "draw", "end", "draw"]))
    user = TableDriver.at_new_table(qtbot, match, runner, presentation)
    user.session.undo()
    assert user.moves == []


def test_offers_come_best_first_and_each_takes_one_click_or_key(sit):
    user = sit(table("2 2 4 5 6 7 K K", action_pile="M0 M0 M10 M10 M10"))
    assert [offer.cards for offer in user.board.offers] == [cards("4 5 6 7"), cards("K K"), cards("2 2")]
    user.key("c")
    user.click(user.board.offers[0])
    assert user.moves == ["exchange K K", "exchange 4 5 6 7"]


def test_a_double_click_does_not_take_the_offer_that_moves_up(sit):
    user = sit(table("2 2 K K"))
    QTest.mouseDClick(user.window, LEFT, NO_KEYS, user.point(user.board.offers[0]))
    assert user.moves == ["exchange K K"]


def test_a_refusal_to_play_out_of_turn_goes_when_the_turn_comes(sit):
    user = sit(table("7 7", IDLE, playing_pile="8 K"))
    user.session.set_paused(True)
    user.key("e")
    user.key("x")
    assert user.message == "Wait for your turn."
    user.session.set_paused(False)
    decide(user)
    assert user.message.startswith("Drag a group")


def test_cards_being_laid_out_keep_the_exchange_key(sit):
    user = sit(table("4 5 K K"))
    user.click("4")
    user.key("3")
    user.key("x")
    assert (user.moves, user.message) == ([], "Those cards are not a set or a run yet.")


def test_affordable_pieces_name_their_payment_and_take_one_click(sit):
    user = sit(table("7 7 M50 M30"))
    buttons = user.board.home.pay_buttons
    assert {piece: each.text() for piece, each in buttons.items() if each.isVisible()} == dict.fromkeys(
        (1, 2), "Pay $80"
    )
    user.click(buttons[2])
    assert user.moves == ["buy 2 M50 M30"]


def test_a_win_is_the_main_button_and_end_turn_asks_first(sit):
    user = sit(table(seat("M100 M100", [3, 4])))
    prompt = user.board.prompt
    assert (prompt.accept.property("role"), prompt.end.property("role")) == ("primary", "")
    user.click(prompt.end)
    assert (user.moves, user.model.question.title) == ([], "You can win right now!")
    user.click(user.table.question.buttons[0])
    user.qtbot.waitUntil(lambda: user.session.match.winners == (0,))


def test_the_winning_purchase_is_not_warned_against(sit):
    user = sit(table(seat("M100", [2, 3, 4])))
    user.hold("M100", user.board.home.pieces[0])
    assert user.board.home.site_preview.preview.judgement.detail == "This wins the game!"


def test_a_hint_marks_the_game_outlives_a_refusal_and_is_followed_with_one_click(sit):
    user = sit(table("2 2 4 4 6 6 8 8 K"))
    user.key("h")
    user.qtbot.waitUntil(lambda: user.model.advice is not None)
    advice = user.model.advice
    user.key("e")
    assert (user.session.record.assisted, user.board.prompt.message.detail) == (True, advice.text)
    user.click(user.board.prompt.accept)
    assert user.moves[:1] == [str(advice.move)]


def test_a_hint_lights_its_own_cards_while_the_pointer_rests_on_another_offer(sit):
    user = sit(table("2 2 K K"))
    user.board.offers[1].pointed.emit(user.board.offers[1].cards)
    assert user.lit == cards("2 2")
    user.model.advise(Advice("Machines pay more.", cards("K K"), Exchange(cards("K K"))))
    assert user.lit == cards("K K")


def test_the_tracker_gives_no_odds_in_a_puzzle(qtbot, runner, presentation):
    match = match_from(table("7 8"), None, "greedy").amended(challenge={"kind": "puzzle"})
    user = TableDriver.at_new_table(qtbot, match, runner, presentation, assists=False)
    user.key("t")
    assert user.board.tracker.accessibleName() == "Cards not yet seen"


def test_a_hint_that_would_cost_a_challenge_its_stars_is_asked_first(qtbot, runner, presentation):
    match = match_from(table("7 7"), None, "greedy").amended(challenge={"id": "any"})
    user = TableDriver.at_new_table(qtbot, match, runner, presentation)
    for answer, assisted in ((0, False), (1, True)):
        user.key("h")
        user.click(user.table.question.buttons[answer])
        qtbot.waitUntil(lambda assisted=assisted: (user.model.advice is not None) == assisted)
        assert (user.session.record.assisted, user.model.question) == (assisted, None)


def test_the_recap_tells_what_the_others_did_and_why_an_attack_landed(sit):
    user = sit(table(seat("7 7 POLICE", [2]), seat("M100 BALL", [1, 2])))
    said = []
    user.model.said.connect(said.append)
    user.key("e")
    user.key("n")
    decide(user)
    recap = [line.text for line in user.model.recap]
    assert set(recap[:2]) == {"Bob built piece 3.", "Bob wrecked your piece 2."}
    assert recap[2:] == ["A wrecking ball takes two policemen; you had one."]
    assert any(recap[0] in each for each in said)
    assert "One piece to go!" in user.board.rivals[0].accessibleName()


def test_a_resumed_game_waits_with_a_recap_and_its_cards_laid_out(sit, qtbot, runner, presentation):
    user = sit(table("4 5 7 7", IDLE))
    user.click("4")
    user.key("2")
    user.session.set_paused(True)
    user.key("e")
    again = TableDriver.at_new_table(qtbot, user.session.match, runner, presentation, resumed=True)
    QTest.qWait(30)
    assert (again.moves, again.board.zones[1].card_list.cards) == (["end"], cards("4"))
    assert again.model.question.text == "You: 0 of 4 pieces\nBob: 0 of 4 pieces"
    again.click(again.table.question.buttons[0])
    qtbot.waitUntil(lambda: len(again.moves) > 1)


@pytest.mark.parametrize(
    "layout",
    [
        {"seat": 0, "zones": 3},
        {"seat": 0, "zones": [["M50"], ["K"], [None]]},
        {"seat": 0, "zones": [], "money": ["M50"], "piece": 9},
        {"seat": 1, "zones": [["7"]]},
    ],
)
def test_a_damaged_layout_leaves_the_cards_in_the_hand(qtbot, runner, presentation, layout):
    match = match_from(table("7 7 M50"), None, "greedy").amended(layout=layout)
    hands = TableDriver.at_new_table(qtbot, match, runner, presentation).model.arrangement.hands
    assert [hand.cards for hand in hands.values()] == [cards("7 7"), cards("M50")]


@pytest.mark.parametrize(
    ("own", "phrase"),
    [
        (seat("2 2 4 6 8 10 Q A"), "keep 8 cards"),
        (seat("M100"), "no change"),
        (seat("7 7 POLICE", [1]), "takes two"),
        (seat("7 7 7 7"), "free piece"),
        (seat("7 7"), "hint"),
    ],
)
def test_a_tip_is_shown_once_when_it_first_matters(sit, own, phrase):
    assert phrase in sit(table(own)).board.note.accessibleName()
    assert phrase not in sit(table(own)).board.note.accessibleName()


def test_a_click_on_any_part_of_the_table_does_something_or_says_why_not(sit):
    user = sit(table("7 7 K"))
    board, answers = user.board, []
    user.model.noticed.connect(answers.append)
    parts = [board.payouts, board.zones[0], board.piles[2], board.prompt.sort, *board.rivals[0].pieces]
    for part in parts:
        user.click(part)
    user.click(user.point(board.home) - QPoint(0, 40))
    assert len([answer for answer in answers if answer.text]) == len(parts) + 1


def test_a_hidden_button_does_nothing_when_a_screen_reader_presses_it(sit):
    user = sit(table(seat("M100", [2, 3, 4])))
    user.key("e")
    for button in (user.board.home.pay_buttons[2], user.table.question.buttons[2]):
        button.click()
    assert user.moves == []
