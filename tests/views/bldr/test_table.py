import pytest
from attrs import evolve
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QInputDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from bldr_desktop.model.bldr.judgement import Tone
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import Deck
from bldr_desktop.views.bldr.options import BldrOptions
from bldr_desktop.views.bldr.table import question_panel
from tests.rules.bldr.positions import cards, match_from, play, seat, table
from tests.views.bldr.hands_on import Hands, accessible_tree

Key = Qt.Key


def in_hand(hands, deck=Deck.PLAYING):
    return hands.desk.spread.hands[deck].cards


def poses(hands):
    return {held: button.goal for held, button in hands.table.cards.buttons.items()}


def everything_said(hands):
    kinds = (QAccessible.Text.Name, QAccessible.Text.Description)
    heard = [node.text(kind) for node in accessible_tree(hands.table, hidden_too=True) for kind in kinds]
    return "\n".join([*heard, *(widget.toolTip() for widget in hands.table.findChildren(QWidget))])


def test_a_zone_judges_a_card_while_it_hovers_and_nothing_is_spent_until_confirmed(sit):
    hands = sit(table("9 10 Q W"))
    zone = hands.board.zones[0]
    for card in ("9", "10", "Q"):
        hands.drag(card, zone)
    assert str(zone.judgement) == "To make a run, add: Forklift"
    hands.hold("W", zone)
    assert str(zone.judgement) == "Run 9 to Bulldozer: 3 action cards\nWild = Forklift"
    hands.release()
    assert (zone.model.cards, hands.moves) == (cards("9 10 W Q"), [])
    hands.click(zone.confirm)
    assert hands.moves == ["exchange 9 10 Q W"]


def test_the_foreman_says_how_to_finish_what_is_laid_out(sit):
    hands = sit(table("7 7 9 M50 M10"))
    board = hands.board
    assert board.prompt.end.property("role") == "primary"
    hands.drag("M50", board.home.pieces[0])
    assert hands.message == "Add more money, or take it back."
    hands.drag("M10", board.home.pieces[0])
    assert hands.message == "That is enough! Press Buy to build the piece."
    assert board.prompt.end.property("role") == ""
    hands.click(board.home.till.confirm)
    hands.drag("7", board.zones[0])
    assert hands.message.startswith("Drag a set or a run")
    hands.drag("7", board.zones[0])
    assert hands.message == "Press Exchange to get your reward."


def test_a_selection_is_dragged_together_between_zones_and_back(sit):
    hands = sit(table("4 5 6 K"))
    first, second, _ = hands.board.zones
    grip = hands.point("4")
    for card in ("4", "5", "6"):
        hands.click(card)
    hands.drag(grip, first)
    hands.drag("6", second)
    assert (first.model.cards, second.model.cards) == (cards("4 5"), cards("6"))
    hands.drag("4", hands.board.trays[Deck.PLAYING])
    assert in_hand(hands) == cards("4 K")


def test_double_clicks_lay_out_several_exchanges_and_take_a_card_back(sit):
    hands = sit(table("4 4 K K"))
    for card in ("4", "K", "4", "K"):
        hands.double_click(card)
    assert [zone.model.cards for zone in hands.board.zones] == [cards("4 4"), cards("K K"), ()]
    hands.click(hands.board.zones[1].confirm)
    hands.double_click("4")
    assert (hands.moves, in_hand(hands)) == (["exchange K K"], cards("4"))


def test_clicking_cards_and_then_a_place_moves_them(sit):
    hands = sit(table("7 7"))
    hands.click("7")
    hands.click(hands.board.zones[2])
    hands.click("7")
    hands.click(hands.board.zones[2])
    assert hands.board.zones[2].model.cards == cards("7 7")


@pytest.mark.parametrize(
    ("card", "place", "reason"),
    [
        ("K", lambda board: board.zones[0], "too far apart"),
        ("M10", lambda board: board.zones[1], "Only playing cards"),
        ("K", lambda board: board.discards[Deck.PLAYING], "more than eight"),
        ("M10", lambda board: board.rivals[0], "your own pieces"),
        ("M10", lambda board: board.home.pieces[0], "already built"),
        ("ROBBER", lambda board: board.rivals[0], "no action cards"),
        ("BALL", lambda board: board.rivals[0], "Only a built piece"),
        ("POLICE", lambda board: board.rivals[0], "Keep your policeman"),
    ],
)
def test_an_illegal_drop_slides_back_with_its_reason_and_changes_nothing(sit, card, place, reason):
    hands = sit(table(seat("2 K M10 ROBBER BALL POLICE", [1])))
    hands.drag("2", hands.board.zones[0])
    before = poses(hands)
    hands.drag(card, place(hands.board))
    assert reason in hands.message
    assert (hands.moves, poses(hands)) == ([], before)


def test_money_shows_a_running_total_and_warns_before_overpaying(sit):
    hands = sit(table("M50 M50"))
    till, piece = hands.board.home.till, hands.board.home.pieces[1]
    hands.drag("M50", piece)
    assert (str(till.judgement), till.confirm.isEnabled()) == (
        "$50 of $80 million\nAdd $30 million more.",
        False,
    )
    hands.drag("M50", till)
    assert (till.judgement.tone, till.confirm.text(), hands.moves) == (Tone.WARNING, "Buy anyway", [])


def test_clicking_a_piece_lays_out_the_payment_that_wastes_least(sit):
    hands = sit(table("M10 M30 M50 M100"))
    hands.click(hands.board.home.pieces[1])
    hands.click(hands.board.home.till.confirm)
    assert hands.moves == ["buy 2 M50 M30"]


def test_a_free_piece_is_taken_with_a_click(sit):
    hands = sit(table(phase="take", pending=1))
    hands.click(hands.board.home.pieces[3])
    assert hands.moves == ["take 4"]


def test_the_table_warns_when_the_pile_cannot_pay_in_full(sit):
    deck = [str(card) for card in bldr.new_game().setup.action_deck]
    others = [{"action": deck[start : start + 8]} for start in (0, 8, 16)]
    hands = sit(table({"playing": ["K", "K"], "action": deck[24:37]}, *others))
    hands.double_click("K")
    hands.double_click("K")
    assert "only 1 card." in str(hands.board.zones[0].judgement)


def test_wrecking_your_own_piece_is_asked_first(sit):
    hands = sit(table(seat("BALL", [2])))
    for answer, made in ((0, []), (1, ["wreck 0 2"])):
        hands.drag("BALL", hands.board.home.pieces[1])
        hands.click(hands.table.question.buttons[answer])
        assert hands.moves == made


def test_a_card_over_the_limit_is_dragged_to_the_discards_which_can_be_looked_through(sit):
    hands = sit(table("2 2 4 4 6 6 8 8 K", playing_discard="A"))
    hands.drag("K", hands.board.discards[Deck.PLAYING])
    hands.click(hands.board.discards[Deck.PLAYING])
    assert hands.table.viewer.model.cards == cards("K A")
    hands.key(Key.Key_Escape)
    assert not hands.table.viewer.isVisible()


def test_a_hand_is_arranged_by_dragging_and_sorted_again(sit):
    hands = sit(table("2 5 K"))
    hands.drag("K", hands.point("2") - QPoint(45, 0))
    assert in_hand(hands) == cards("K 2 5")
    hands.click(hands.board.prompt.sort)
    assert in_hand(hands) == cards("2 5 K")


def test_a_card_is_dragged_by_touch(sit):
    hands = sit(table("7"))
    screen = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    start, end = hands.point("7"), hands.point(hands.board.zones[0])
    QTest.touchEvent(hands.window, screen).press(0, start, hands.window).commit()
    QTest.touchEvent(hands.window, screen).move(0, end, hands.window).commit()
    QTest.touchEvent(hands.window, screen).release(0, end, hands.window).commit()
    assert hands.board.zones[0].model.cards == cards("7")


@pytest.mark.parametrize(("phase", "move"), [("draw", "draw"), ("play", "end")])
def test_a_triple_click_during_an_animation_makes_one_move(sit, preferences, phase, move):
    preferences.change(reduced_motion=False, bot_pace="slow")
    hands = sit(table("2 5 K", phase=phase))
    point = hands.point(hands.board.piles[0] if move == "draw" else hands.board.prompt.end)
    assert hands.table.sprites.is_playing
    for _ in range(3):
        hands.click(point)
    assert hands.moves == [move]
    assert len(hands.table.cards.buttons) == len(hands.session.match.state.seats[0].playing)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda hands: hands.key(Key.Key_Escape),
        lambda hands: hands.session.undo(),
        lambda hands: hands.table.cancel_drag(),
        lambda hands: QApplication.sendEvent(hands.table, QEvent(QEvent.Type.WindowDeactivate)),
    ],
    ids=["escape", "undo", "leaving", "another window"],
)
def test_an_interrupted_drag_puts_the_cards_back(sit, interrupt):
    hands = sit(table("7 M100"))
    hands.make(bldr.parse_move("buy 3 M100"))
    hands.hold("7", hands.board.zones[0])
    interrupt(hands)
    hands.release()
    assert (in_hand(hands), hands.board.zones[0].judgement.tone) == (cards("7"), Tone.PLAIN)


def test_a_drag_outlives_the_bots_moves(sit):
    hands = sit(table("7", turn=1, phase="draw"))
    hands.hold("7", hands.board.zones[0])
    hands.wait_for_turn()
    hands.release()
    assert hands.board.zones[0].model.cards == cards("7")


@pytest.mark.parametrize("moving", [False, True])
def test_no_picture_of_a_hand_over_depends_on_a_hidden_card(sit, preferences, moving):
    preferences.change(reduced_motion=not moving, show_tracker=True)

    def pictures(first, second):
        hands = sit(table(first, second), None, None)
        hands.table.sprites.finish()
        taken = [hands.table.grab().toImage()]
        hands.wait_for_turn()
        taken.append(hands.table.grab().toImage())
        hands.click(hands.table.question.buttons[0])
        own = hands.table.grab().toImage()
        for card in first.split()[::-2]:
            hands.desk.send(hands.held(card))
        hands.key("e")
        taken.append(hands.table.grab().toImage())
        hands.wait_for_turn()
        return [*taken, hands.table.grab().toImage(), everything_said(hands)], own

    (public, own), (same_public, other_own) = pictures("2 3 M10", "4 BALL"), pictures("K A M50", "W POLICE")
    assert public == same_public
    assert own != other_own


def test_a_third_seat_is_never_told_what_a_robber_took(sit, qtbot):
    hands = sit(table("", "ROBBER", "M20 M30", turn=1))
    hands.wait_for_turn()
    heard = everything_said(hands)
    assert "Bob took 2 cards from Cy." in heard
    assert "$20 m" not in heard
    assert "$30 m" not in heard


def test_an_open_answer_offers_both_choices_whatever_the_hand_holds(sit):
    hands = sit(play(table("ROBBER", "M10"), "rob 1"), None, None)
    assert [button.isEnabled() for button in hands.table.question.buttons] == [True, True]
    assert hands.table.cards.buttons == {}


@pytest.mark.parametrize("size", [(1024, 535), (1093, 550), (1920, 1050), (1200, 1000)])
def test_every_card_of_a_full_hand_shows_its_index(sit, size):
    action = "M0 M10 M10 M20 M20 M30 M30 M50 M50 M100 ROBBER BALL POLICE POLICE POLICE"
    hands = sit(table(f"2 3 4 6 8 10 Q K A {action}", "", "", ""), size=size)
    for held, pose in poses(hands).items():
        assert pose.width >= 60
        assert hands.table.rect().contains(pose.bounds.toRect())
        assert hands.table.cards.card_at(pose.transform.map(pose.own_rect.topLeft() * 0.6)) is held


def test_every_event_can_be_acted_out_and_skipped(sit, preferences, qtbot):
    preferences.change(reduced_motion=False, bot_pace="fast", animation_speed=3.0)
    attacker = seat("7 7 M100 ROBBER ROBBER BALL")
    hands = sit(table("", attacker, seat("M10 M20 POLICE", [1]), turn=1, action_pile="M0"))
    qtbot.waitUntil(lambda: any(move.startswith("buy") for move in hands.moves), timeout=30_000)
    assert hands.table.sprites.is_playing
    hands.click(hands.board.prompt.skip)
    assert not hands.table.sprites.is_playing
    hands.wait_for_turn()
    assert hands.board.panel_of(1).standing == hands.session.match.state.seats[1].built


def test_a_hint_lights_its_cards_and_the_tracker_gives_the_odds(sit, qtbot):
    hands = sit(table(seat("7 8 M100", [1, 2, 4])))
    hands.key("h")
    qtbot.waitUntil(lambda: hands.desk.advice is not None)
    assert [held.card for held, button in hands.table.cards.buttons.items() if button.lit] == list(
        cards("M100")
    )
    hands.key("t")
    assert hands.board.tracker.accessibleName() == "Next card helps: 31%"


def test_a_card_explains_itself_on_focus(sit):
    hands = sit(table("ROBBER"))
    hands.key(Key.Key_Tab)
    hands.key(Key.Key_Tab)
    assert "take two of their action cards" in hands.board.prompt.message.detail


def test_a_name_stays_text(qtbot, runner, presentation):
    played = match_from(table(phase="draw"), None, "greedy")
    name = "<b>{0} & {name}</b>"
    played = played.amended(players=tuple(evolve(player, name=name) for player in played.record.players))
    hands = Hands.at_new_table(qtbot, played, runner, presentation)
    assert hands.message == f"Your turn, {name}! Draw a card."
    assert "&lt;b&gt;" in hands.board.rivals[0].toolTip()


def test_each_seat_keeps_a_different_structure(presentation, qtbot):
    form = BldrOptions({"structures": ["bridge", {}, "bridge"], "speed": True}, presentation)
    qtbot.addWidget(form)
    form.set_players(match_from(table(), None, None).record.players)
    form.seat_widget(1).setCurrentIndex(form.seat_widget(0).currentIndex())
    assert form.options() == {"speed": False, "exact_payment": False, "structures": ["skyscraper", "bridge"]}


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space])
@pytest.mark.parametrize(("guard_ms", "viewer"), [(0, 1), (10**9, None)], ids=["later", "at once"])
def test_a_key_shows_the_next_hand_unless_it_follows_hard_on_the_last_turn(
    sit, monkeypatch, key, guard_ms, viewer
):
    monkeypatch.setattr(question_panel, "SECOND_STROKE_MS", guard_ms)
    hands = sit(table("7", "8"), None, None)
    hands.wait_for_turn()
    hands.click(hands.table.question.buttons[0])
    hands.key("e")
    hands.wait_for_turn()
    hands.key(key)
    assert hands.session.viewer == viewer


@pytest.mark.parametrize(("held", "role"), [("2", "primary"), ("2 2 4 4 6 6 8 8 K", "")])
def test_end_turn_stands_out_only_when_the_turn_can_end(sit, held, role):
    assert sit(table(held)).board.prompt.end.property("role") == role


def test_end_turn_is_repainted_when_it_stops_standing_out(sit):
    hands = sit(table("7 7"))
    end = hands.board.prompt.end

    def is_orange():
        face = end.grab().toImage().pixelColor(end.width() // 2, end.height() // 6)
        return face.red() - face.blue() > 100

    assert is_orange()
    for _ in range(2):
        hands.drag("7", hands.board.zones[0])
    assert not is_orange()


def test_the_log_wraps_to_the_width_that_it_really_has(sit, qtbot):
    log = sit(bldr.new_game(2, seed=1), None, None, size=(1920, 1050)).board.log
    roomy = log.sizeHintForRow(0)
    log.resize(log.width() // 3, log.height())
    assert log.sizeHintForRow(0) > roomy
