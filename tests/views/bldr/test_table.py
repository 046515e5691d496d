import pytest
from attrs import evolve
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QInputDevice, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from bldr_desktop.model.bldr import card_handling
from bldr_desktop.model.bldr.judgement import Tone
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import Deck
from bldr_desktop.views.bldr.panels import question_panel
from bldr_desktop.views.platform import keys
from tests.rules.bldr.positions import cards, match_from, play, seat, table
from tests.views.bldr.driver import NO_KEYS, TableDriver, accessible_tree

Key = Qt.Key


def in_hand(user, deck=Deck.PLAYING):
    return user.model.arrangement.hands[deck].cards


def poses(user):
    return {held: button.goal for held, button in user.table.cards.buttons.items()}


def everything_said(user):
    kinds = (QAccessible.Text.Name, QAccessible.Text.Description)
    heard = [node.text(kind) for node in accessible_tree(user.table, hidden_too=True) for kind in kinds]
    return "\n".join([*heard, *(widget.toolTip() for widget in user.table.findChildren(QWidget))])


def test_a_zone_judges_a_card_while_it_hovers_and_nothing_is_spent_until_confirmed(sit):
    user = sit(table("9 10 Q W"))
    zone = user.board.zones[0]
    for card in ("9", "10", "Q"):
        user.drag(card, zone)
    assert str(zone.judgement) == "To make a run, add: Forklift (J)"
    user.hold("W", zone)
    assert str(zone.judgement) == "Run 9 to Bulldozer (Q): 3 action cards\nWild = Forklift (J)"
    user.release()
    assert (zone.card_list.cards, user.moves) == (cards("9 10 W Q"), [])
    user.click(zone.confirm)
    assert user.moves == ["exchange 9 10 Q W"]


def test_the_foreman_says_how_to_finish_what_is_laid_out(sit):
    user = sit(table("7 7 9 M50 M10"))
    board = user.board
    user.drag("M50", board.home.pieces[0])
    assert user.message == "Add more money, or take it back."
    user.drag("M10", board.home.pieces[0])
    assert user.message == "That is enough! Press Buy to build the piece."
    assert board.prompt.end.property("role") == ""
    user.click(board.payment.confirm)
    user.drag("7", board.zones[0])
    assert user.message.startswith("Drag a set or a run")
    user.drag("7", board.zones[0])
    assert user.message == "Press Exchange to get your reward."


def test_a_selection_is_dragged_together_between_zones_and_back(sit):
    user = sit(table("4 5 6 K"))
    first, second, _ = user.board.zones
    corner = user.point("4")
    for card in ("4", "5", "6"):
        user.click(card)
    user.drag(corner, first)
    user.drag("6", second)
    assert (first.card_list.cards, second.card_list.cards) == (cards("4 5"), cards("6"))
    user.drag("4", user.board.trays[Deck.PLAYING])
    assert in_hand(user) == cards("4 K")


def test_double_clicks_lay_out_several_exchanges_and_take_a_card_back(sit):
    user = sit(table("4 4 K K"))
    for card in ("4", "K", "4", "K"):
        user.double_click(card)
    assert [zone.card_list.cards for zone in user.board.zones] == [cards("4 4"), cards("K K"), ()]
    user.click(user.board.zones[1].confirm)
    user.double_click("4")
    assert (user.moves, in_hand(user)) == (["exchange K K"], cards("4"))


def test_clicking_cards_and_then_a_place_moves_them(sit):
    user = sit(table("7 7"))
    user.click("7")
    user.click(user.board.zones[0])
    user.click("7")
    user.click(user.board.zones[0])
    assert user.board.zones[0].card_list.cards == cards("7 7")


@pytest.mark.parametrize(
    ("card", "place", "reason"),
    [
        ("K", lambda board: board.zones[0], "too far apart"),
        ("M10", lambda board: board.zones[1], "Only playing cards"),
        ("K", lambda board: board.discards[Deck.PLAYING], "more than 8"),
        ("M10", lambda board: board.rivals[0], "your own pieces"),
        ("M10", lambda board: board.home.pieces[0], "already built"),
        ("ROBBER", lambda board: board.rivals[0], "no action cards"),
        ("BALL", lambda board: board.rivals[0], "Only a built piece"),
        ("POLICE", lambda board: board.rivals[0], "Keep your policeman"),
    ],
)
def test_an_illegal_drop_slides_back_with_its_reason_and_changes_nothing(sit, card, place, reason):
    user = sit(table(seat("2 K M10 ROBBER BALL POLICE", [1])))
    user.drag("2", user.board.zones[0])
    before = poses(user)
    user.drag(card, place(user.board))
    assert reason in user.message
    assert (user.moves, poses(user)) == ([], before)


def test_money_shows_a_running_total_and_warns_before_overpaying(sit):
    user = sit(table("M50 M50"))
    payment, piece = user.board.payment, user.board.home.pieces[1]
    user.drag("M50", piece)
    assert (str(payment.judgement), payment.confirm.isEnabled()) == (
        "$50 of $80 million\nAdd $30 million more.",
        False,
    )
    user.drag("M50", payment)
    assert (payment.judgement.tone, payment.confirm.text(), user.moves) == (Tone.WARNING, "Buy anyway", [])


def test_clicking_a_piece_lays_out_the_payment_that_wastes_least(sit):
    user = sit(table("M10 M30 M50 M100"))
    user.click(user.board.home.pieces[1])
    user.click(user.board.payment.confirm)
    assert user.moves == ["buy 2 M50 M30"]


def test_a_free_piece_is_taken_with_a_click(sit):
    user = sit(table(phase="take", pending=1))
    user.click(user.board.home.pieces[3])
    assert user.moves == ["take 4"]


def test_the_table_warns_when_the_pile_cannot_pay_in_full(sit):
    deck = [str(card) for card in bldr.new_game().setup.action_deck]
    others = [{"action": deck[start : start + 8]} for start in (0, 8, 16)]
    user = sit(table({"playing": ["K", "K"], "action": deck[24:37]}, *others))
    user.double_click("K")
    user.double_click("K")
    assert "only 1 card." in str(user.board.zones[0].judgement)


def test_wrecking_your_own_piece_is_asked_first(sit):
    user = sit(table(seat("BALL", [2])))
    for answer, made in ((0, []), (1, ["wreck 0 2"])):
        user.drag("BALL", user.board.home.pieces[1])
        user.click(user.table.question.buttons[answer])
        assert user.moves == made


def test_a_card_over_the_limit_is_dragged_to_the_discards_which_can_be_looked_through(sit):
    user = sit(table("2 2 4 4 6 6 8 8 K", playing_discard="A"))
    user.drag("K", user.board.discards[Deck.PLAYING])
    user.click(user.board.discards[Deck.PLAYING])
    assert user.table.browser.overlay.items.card_list.cards == cards("K A")
    user.key(Key.Key_Escape)
    assert user.table.browser.overlay is None


def test_a_hand_is_arranged_by_dragging_and_sorted_again(sit):
    user = sit(table("2 5 K"))
    user.drag("K", user.point("2") - QPoint(45, 0))
    assert in_hand(user) == cards("K 2 5")
    user.click(user.board.prompt.sort)
    assert in_hand(user) == cards("2 5 K")


def test_a_card_is_dragged_by_touch(sit):
    user = sit(table("7"))
    screen = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    start, end = user.point("7"), user.point(user.board.zones[0])
    QTest.touchEvent(user.window, screen).press(0, start, user.window).commit()
    QTest.touchEvent(user.window, screen).move(0, end, user.window).commit()
    QTest.touchEvent(user.window, screen).release(0, end, user.window).commit()
    assert user.board.zones[0].card_list.cards == cards("7")


@pytest.mark.parametrize(("phase", "move"), [("draw", "draw"), ("play", "end")])
def test_a_triple_click_during_an_animation_makes_one_move(sit, preferences, phase, move):
    preferences.change(reduced_motion=False, bot_pace="slow")
    user = sit(table("2 5 K", phase=phase))
    point = user.point(user.board.piles[0] if move == "draw" else user.board.prompt.end)
    assert user.table.sprites.is_playing
    for _ in range(3):
        user.click(point)
    assert user.moves == [move]
    assert len(user.table.cards.buttons) == len(user.session.match.state.seats[0].playing)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda user: user.key(Key.Key_Escape),
        lambda user: user.session.undo(),
        lambda user: user.table.cancel_drag(),
        lambda user: QApplication.sendEvent(user.table, QEvent(QEvent.Type.WindowDeactivate)),
    ],
    ids=["escape", "undo", "leaving", "another window"],
)
def test_an_interrupted_drag_puts_the_cards_back(sit, interrupt):
    user = sit(table("7 M100"))
    user.make(bldr.parse_move("buy 3 M100"))
    user.hold("7", user.board.zones[0])
    interrupt(user)
    user.release()
    assert (in_hand(user), user.board.zones[0].judgement.tone) == (cards("7"), Tone.PLAIN)


def test_a_drag_outlives_the_bots_moves(sit):
    user = sit(table("7", turn=1, phase="draw"))
    user.hold("7", user.board.zones[0])
    user.wait_for_turn()
    user.release()
    assert user.board.zones[0].card_list.cards == cards("7")


@pytest.mark.parametrize("moving", [False, True])
def test_no_picture_of_a_hand_over_depends_on_a_hidden_card(sit, preferences, moving):
    preferences.change(reduced_motion=not moving, show_tracker=True)

    def pictures(first, second):
        user = sit(table(first, second), None, None)
        user.table.sprites.finish()
        taken = [user.table.grab().toImage()]
        user.wait_for_turn()
        taken.append(user.table.grab().toImage())
        user.click(user.table.question.buttons[0])
        own = user.table.grab().toImage()
        for card in first.split()[::-2]:
            card_handling.send(user.model, user.held(card))
        user.key("e")
        taken.append(user.table.grab().toImage())
        user.wait_for_turn()
        return [*taken, user.table.grab().toImage(), everything_said(user)], own

    (public, own), (same_public, other_own) = pictures("2 3 M10", "4 BALL"), pictures("K A M50", "W POLICE")
    assert public == same_public
    assert own != other_own


def test_a_third_seat_is_never_told_what_a_robber_took(sit, qtbot):
    user = sit(table("", "ROBBER", "M20 M30", turn=1))
    user.wait_for_turn()
    user.key("l")
    heard = everything_said(user)
    assert "Bob took 2 cards from Cy." in heard
    assert "$20 m" not in heard
    assert "$30 m" not in heard


def test_an_open_answer_offers_both_choices_whatever_the_hand_holds(sit):
    user = sit(play(table("ROBBER", "M10"), "rob 1"), None, None)
    assert [button.isEnabled() for button in user.table.question.buttons if button.isVisible()] == [
        True,
        True,
    ]
    assert user.table.cards.buttons == {}


@pytest.mark.parametrize("size", [(1024, 535), (1093, 550), (1920, 1050), (1200, 1000)])
def test_every_card_of_a_full_hand_shows_its_index(sit, size):
    action = "M0 M10 M10 M20 M20 M30 M30 M50 M50 M100 ROBBER BALL POLICE POLICE POLICE"
    user = sit(table(f"2 3 4 6 8 10 Q K A {action}", "", "", ""), size=size)
    for held, pose in poses(user).items():
        assert pose.width >= 60
        assert user.table.rect().contains(pose.bounds.toRect())
        assert user.table.cards.card_at(pose.transform.map(pose.own_rect.topLeft() * 0.6)) is held


def test_every_event_can_be_acted_out_and_skipped(sit, preferences, qtbot):
    preferences.change(reduced_motion=False, bot_pace="fast", animation_speed=3.0)
    attacker = seat("7 7 M100 ROBBER ROBBER BALL")
    user = sit(table("", attacker, seat("M10 M20 POLICE", [1]), turn=1, action_pile="M0"))
    qtbot.waitUntil(lambda: any(move.startswith("buy") for move in user.moves), timeout=30_000)
    assert user.table.sprites.is_playing
    user.click(user.board.prompt.skip)
    assert not user.table.sprites.is_playing
    user.wait_for_turn()
    assert user.board.panel_of(1).standing == user.session.match.state.seats[1].built


def test_a_hint_lights_its_cards_and_the_tracker_gives_the_odds(sit, qtbot):
    user = sit(table(seat("7 8 M100", [1, 2, 4])))
    user.key("h")
    qtbot.waitUntil(lambda: user.model.advice is not None)
    assert [held.card for held, button in user.table.cards.buttons.items() if button.lit] == list(
        cards("M100")
    )
    user.key("t")
    assert user.board.tracker.accessibleName() == "Next draw helps: 31%"


def test_a_card_explains_itself_on_focus(sit):
    user = sit(table("ROBBER"))
    user.key(Key.Key_Tab)
    user.key(Key.Key_Tab)
    assert "take two of their action cards" in user.board.prompt.message.detail


def test_a_name_stays_text(qtbot, runner, presentation):
    played = match_from(table(phase="draw"), None, None).amended(open_hands=True)
    name = "<b>{0} & {name}</b>"
    played = played.amended(players=tuple(evolve(player, name=name) for player in played.record.players))
    user = TableDriver.at_new_table(qtbot, played, runner, presentation)
    assert user.message == f"Your turn, {name}! Draw a card."
    assert "&lt;b&gt;" in user.board.rivals[0].toolTip()


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space])
@pytest.mark.parametrize(("guard_ms", "viewer"), [(0, 1), (10**9, None)], ids=["later", "at once"])
def test_a_key_shows_the_next_hand_unless_it_follows_hard_on_the_last_turn(
    sit, monkeypatch, key, guard_ms, viewer
):
    monkeypatch.setattr(question_panel, "SECOND_STROKE_MS", guard_ms)
    user = sit(table("7", "8"), None, None)
    user.wait_for_turn()
    user.click(user.table.question.buttons[0])
    user.key("e")
    user.wait_for_turn()
    user.key(key)
    assert user.session.viewer == viewer


@pytest.mark.parametrize(("held", "role"), [("2", "primary"), ("2 2 4 4 6 6 8 8 K", ""), ("M100", "")])
def test_end_turn_stands_out_only_when_the_turn_can_end_and_no_piece_can_be_bought(sit, held, role):
    assert sit(table(held)).board.prompt.end.property("role") == role


def test_end_turn_is_repainted_when_it_stops_standing_out(sit):
    user = sit(table("7 7"))
    end = user.board.prompt.end

    def is_orange():
        face = end.grab().toImage().pixelColor(end.width() // 2, end.height() // 6)
        return face.red() - face.blue() > 100

    assert is_orange()
    for _ in range(2):
        user.drag("7", user.board.zones[0])
    assert not is_orange()


def test_the_log_wraps_to_the_width_that_it_really_has(sit, qtbot):
    user = sit(table("4 5 6"), size=(1920, 1050))
    user.make(bldr.parse_move("exchange 4 5 6"))
    user.key("l")
    log = user.table.browser.overlay.items
    roomy = log.sizeHintForRow(0)
    log.resize(log.width() // 8, log.height())
    assert log.sizeHintForRow(0) > roomy


@pytest.mark.parametrize(
    ("key", "text", "place", "moves", "zone"),
    [(0x0423, "у", "E", ["end"], ""), (Key.Key_Eacute, "é", "2", [], "7")],
    ids=["Russian", "AZERTY"],
)
def test_a_key_works_by_its_place_under_another_layout(sit, monkeypatch, key, text, place, moves, zone):
    monkeypatch.setattr(keys, "us_label", lambda event: place)
    user = sit(table("7"))
    user.click("7")
    QApplication.sendEvent(user.table, QKeyEvent(QEvent.Type.KeyPress, key, NO_KEYS, text))
    assert (user.moves[:1], user.board.zones[1].card_list.cards) == (moves, cards(zone))


def test_the_whole_log_opens_and_closes_with_the_hand_that_it_names(sit):
    user = sit(table("7", phase="draw", playing_pile="9"), None, None)
    user.wait_for_turn()
    user.click(user.table.question.buttons[0])
    user.key("d")
    user.key("l")
    assert user.table.browser.overlay.items.model().lines[-1].text == "Ann drew: 9"
    user.session.conceal()
    assert (user.table.browser.overlay, "drew: 9" in everything_said(user)) == (None, False)


def test_the_table_speaks_of_the_rules_in_force(sit):
    user = sit(table("2 2 4 4 6 6 8", draw=2, hand_limit=6))
    user.key("e")
    assert user.message.startswith("You may keep 6 cards")
    assert "7 / 6" in user.board.trays[Deck.PLAYING].accessibleName()
    assert "Draw 2" in user.board.home.accessibleName()
