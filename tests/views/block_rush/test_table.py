from random import Random

import pytest
from attrs import evolve
from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bldr_desktop.bots.block_rush import create
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help, Player
from bldr_desktop.model.block_rush.scene import tray_place
from bldr_desktop.model.play.replay import Replay
from bldr_desktop.model.play.session import Session
from bldr_desktop.rules import block_rush as rush
from bldr_desktop.rules.block_rush.blocks import Colour
from bldr_desktop.rules.block_rush.state import Phase
from bldr_desktop.views.block_rush.table.table_view import RushTable
from tests.views.block_rush.player import LEFT, Person, put_on_screen

ADA, BO, BOT = Player("Ada"), Player("<b>Bo & {name}</b>"), Player("Bolt", "normal")
SPACE = Qt.Key.Key_Space


def deal(*players, moves=(), **options):
    return Match.new("block-rush", players, options, 4).after(map(rush.parse_move, moves))


@pytest.fixture
def sit(qtbot, runner, presentation):
    def sit(source):
        if isinstance(source, Match):
            source = Session(source, runner, presentation.preferences)
        table = RushTable(source, presentation)
        source.setParent(table)
        put_on_screen(qtbot, table)
        return source, table, Person(table.board, table.controller.clock)

    return sit


@pytest.fixture
def building(sit):
    session, table, person = sit(deal(ADA, BO))
    begin_turn(person)
    return session, table, person


def begin_turn(person):
    person.press(SPACE)
    person.wait(1)
    person.press(SPACE)


def test_cards_are_built_with_the_mouse(sit):
    session, table, person = sit(deal(ADA, BO))
    person.click(table.board.sign.button)
    person.wait(1)
    person.click(table.board.sign.button)
    cards = []
    for _ in range(4):
        cards.append(table.board.stand.card)
        person.build(cards[-1], person.drag)
        person.wait(1)
    assert session.match.state.finished == tuple(cards)


def test_a_whole_game_is_played_with_the_keys(sit, qtbot):
    session, table, person = sit(deal(ADA))
    points = 0
    with qtbot.waitSignal(session.finished):
        for _ in range(4):
            begin_turn(person)
            points += table.board.stand.card.points
            person.build(table.board.stand.card, person.key_in)
            while table.controller.shown.view.phase is Phase.BUILD:
                person.wait(0.5, step=0.5)
    assert session.match.state.scores == (points,)


def test_a_button_that_cannot_act_says_why(building):
    _, table, person = building
    board, before = table.board, table.board.prompt.text()
    person.click(board.buttons[board.turn])
    assert "Pick up a block first" in board.prompt.text()
    person.click(board.buttons[board.clear])
    assert "already clear" in board.prompt.text()
    person.press("1", Qt.Key.Key_Escape)
    assert board.prompt.text() == before


def test_one_click_picks_a_block_up_the_wheel_turns_it_and_another_sets_it_down(building):
    _, table, person = building
    QTest.mouseClick(person.area, LEFT, pos=person.point(*tray_place(Colour.RED)[:2]))
    person.scroll(60)
    person.scroll(60)
    person.scroll(120)  # the same swipe
    QTest.mouseClick(person.area, LEFT, pos=person.point(2.1, 6))
    assert [str(pose) for pose in table.controller.build.poses()] == ["R:200,150,900"]


def test_a_double_click_picks_a_block_up_and_keeps_it(building):
    _, table, person = building
    at = person.point(*tray_place(Colour.RED)[:2])
    QTest.mouseClick(person.area, LEFT, pos=at)
    QTest.mouseDClick(person.area, LEFT, pos=at)
    QTest.mouseRelease(person.area, LEFT, pos=at)
    assert table.controller.build.held is Colour.RED


@pytest.mark.parametrize("seed", range(2))
def test_any_fumbling_still_leads_to_the_end_of_the_game(sit, preferences, seed):
    preferences.change(reduced_motion=False, bot_pace="fast")
    players = (ADA, BOT, BO)[: 2 + seed % 2]
    session, table, person = sit(deal(*players, variant="expert", die_seconds=[4, 9, 20]))
    luck, keys = Random(seed), Qt.Key

    def somewhere():
        return luck.uniform(-10, 10), luck.uniform(-1, 14)

    fumbles = [
        lambda: person.press(
            luck.choice([*"1234567890rcdxps", keys.Key_Left, keys.Key_Down, keys.Key_Escape])
        ),
        lambda: person.press(SPACE),
        lambda: person.grab(luck.choice(list(Colour))),
        lambda: person.move(*somewhere()),
        lambda: person.release(*somewhere()),
        lambda: QTest.mouseClick(person.area, LEFT, pos=person.point(*somewhere())),
        lambda: person.wait(1, step=0.25),
        lambda: person.wait(0.25),
    ]
    upsets = [
        lambda: (table.cancel_drag(), session.undo()),
        session.redo,
        lambda: (session.set_paused(True), session.set_paused(False)),
        lambda: session.set_stand_in(0, luck.choice([None, None, "easy"])),
    ]
    for step in range(20_000):
        luck.choice(upsets if step % 25 == 24 and step < 500 else fumbles)()
        QApplication.processEvents()
        if table.controller.shown.view.winners:
            break
    assert table.controller.shown.view.winners == session.match.winners != ()


def test_a_wrong_block_is_marked_until_it_is_put_right(building):
    session, table, person = building
    card = table.board.stand.card
    *base, last = card.solution()
    for pose in (*base, evolve(last, x=last.x + 50)):
        person.key_in(pose)
    person.wait(1)
    assert (table.controller.shown.scene.wrong, session.match.state.finished) == ({last.colour}, ())
    assert "further to the left" in table.board.prompt.text()
    person.key_in(evolve(last, angle=0))  # picked up again the way round that it stood
    person.wait(0.5)
    assert session.match.state.finished == (card,)


def test_nothing_is_judged_while_a_block_is_held(building):
    session, table, person = building
    for pose in table.board.stand.card.solution():
        person.key_in(pose)
    person.press("1")
    person.wait(1)
    assert not session.match.state.finished
    person.press(Qt.Key.Key_Escape)
    person.wait(0.375)
    assert session.match.state.finished


def test_the_match_and_the_next_card_are_off_the_clock(building):
    session, table, person = building
    person.build(table.board.stand.card, person.drag)
    used = session.match.state.used_ms
    while table.controller.shown.event_shown:
        person.wait(1 / 32)
    assert (table.controller.shown.used_ms, table.controller.shown.scene.places) == (used, {})


def lose_focus(table, person):
    QApplication.sendEvent(table, QEvent(QEvent.Type.WindowDeactivate))


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda table, person: person.press("p"),
        lambda table, person: person.wait(3600, step=3600),
        lambda table, person: person.sleep(3600),
        lambda table, person: table.controller.source.set_paused(True),
        lambda table, person: table.cancel_drag(),
        lose_focus,
    ],
    ids=["pause", "freeze", "sleep", "dialog", "leaving", "focus"],
)
def test_an_interruption_with_ten_seconds_left_leaves_ten_and_shows_nothing(building, interrupt):
    session, table, person = building
    person.wait(session.match.state.limit_ms / 1000 - 10.25, step=0.25)
    empty = table.controller.shown.scene
    person.grab(Colour.RED)
    person.wait(0.25)
    interrupt(table, person)
    person.release(0, 3)
    person.wait(20, step=0.5)
    state = session.match.state
    assert (state.limit_ms - state.used_ms, table.board.stand.card) == (10_000, None)
    assert table.board.stand.accessibleDescription() == ""
    assert not table.controller.clock.running
    session.set_paused(False)
    person.press(SPACE)
    assert (table.board.dial.seconds, table.board.stand.card, table.controller.shown.scene) == (
        10,
        state.card,
        empty,
    )


def test_a_paused_table_looks_the_same_whatever_is_built(building):
    _, table, person = building
    pictures = []
    for pose in table.board.stand.card.solution()[:2]:
        person.key_in(pose)
        person.press("p")
        pictures.append(table.grab().toImage())
        person.press("p")
    assert pictures[0] == pictures[1]


def test_after_a_crash_the_turn_resumes_with_its_card_its_seconds_and_its_blocks(building, sit):
    session, table, person = building
    card = table.board.stand.card
    first, *rest = card.solution()
    person.drag(first)
    person.wait(3)
    session, table, person = sit(deal(ADA, BO, moves=map(str, session.match.moves)))
    assert (table.controller.paused, table.board.stand.card, table.controller.shown.used_ms) == (
        True,
        None,
        3000,
    )
    person.press(SPACE)
    for pose in rest:
        person.drag(pose)
    person.wait(0.5)
    assert session.match.state.finished == (card,)


def test_running_out_of_time_ends_the_drag(building):
    session, table, person = building
    person.wait(session.match.state.limit_ms / 1000 - 0.5, step=0.5)
    person.grab(Colour.RED)
    person.wait(0.5)
    assert (table.controller.build.held, session.match.state.to_move) == (None, 1)
    person.release(0, 3)
    person.wait(2)
    assert (table.controller.shown.scene.places, table.board.sign.header.text()) == ({}, f"{BO.name}’s turn")


def test_a_triple_click_on_roll_does_not_start_the_clock(sit):
    session, table, person = sit(deal(ADA))
    for _ in range(3):
        person.click(table.board.sign.button)
    person.wait(1)
    assert [str(move) for move in session.match.moves] == ["roll"]
    assert not table.controller.clock.running


def test_a_move_answers_the_frame_on_show_and_not_a_later_one(sit):
    session, table, person = sit(deal(ADA, BO))
    with QSignalBlocker(session):
        for move in ("roll", "start", "timeup"):
            session.play(rush.parse_move(move), session.frame)
    person.click(table.board.sign.button)
    assert (session.match.state.to_move, session.match.state.phase) == (1, Phase.ROLL)


def test_an_expert_rejects_with_a_key_but_not_a_passed_card(sit):
    session, table, person = sit(deal(ADA, BO, variant="expert"))
    begin_turn(person)
    person.press("x", "x")
    assert session.match.state.scores == (0, 1)
    person.wait(45, step=0.5)
    begin_turn(person)
    assert (table.controller.shown.view.card_is_owed, table.reject.isEnabled()) == (True, False)


def test_a_bot_builds_in_sight_on_the_clock_and_can_be_skipped(sit, qtbot, preferences):
    preferences.change(bot_pace="fast")
    session, table, person = sit(deal(BOT, ADA, moves=["roll", "start"]))
    qtbot.waitUntil(lambda: table.controller.shown.animation is not None)
    person.wait(3)
    assert 0 < len(table.controller.shown.scene.places) < len(table.board.stand.card.slots)
    assert table.controller.shown.used_ms == pytest.approx(9000)
    person.press("s")
    qtbot.waitUntil(lambda: session.can_act)
    assert table.board.sign.button.hasFocus()
    assert table.plaques[0].score == session.match.state.scores[0] > 0


def test_undo_while_holding_a_block_ends_the_drag(sit):
    session, table, person = sit(deal(ADA))
    begin_turn(person)
    person.grab(Colour.RED)
    table.cancel_drag()
    session.undo()
    person.release(0, 2)
    assert (table.controller.shown.view.phase, table.controller.shown.scene.places) == (Phase.READY, {})
    assert not table.controller.paused


def test_a_bot_can_take_over_in_mid_card_and_give_the_seat_back(building, qtbot):
    session, table, person = building
    person.grab(Colour.RED)
    session.set_stand_in(0, "expert")
    assert not table.controller.may_build
    session.set_stand_in(0, None)
    person.press(SPACE)
    assert (table.controller.may_build, table.controller.build.held) == (True, None)


def test_a_replay_acts_out_every_move_and_takes_no_input(sit):
    game = deal(BOT, variant="novice")
    while not game.winners:
        game = game.after([create("normal").choose(rush.view(game.state, 0))])
    replay, table, person = sit(Replay(game, None))
    for position in range(1, replay.length + 1):
        replay.seek(position)
        person.wait(1, step=0.5)
        person.grab(Colour.RED)
        person.release(0, 2)
        assert not table.board.sign.button.isVisible()
    person.wait(20, step=0.5)
    assert (table.controller.build, table.plaques[0].score) == (None, game.state.scores[0])


def test_a_replay_of_the_game_so_far_keeps_the_card_in_hand_hidden(sit):
    game = deal(ADA, moves=["roll", "start", "timeup", "roll", "start", "tick 1000"])
    replay, table, _ = sit(Replay(game, 0))
    shown = []
    for position in (2, 5, 6):
        replay.seek(position)
        shown.append(table.board.stand.card)
    assert shown == [game.states[2].card, None, None]


def test_a_screen_reader_gets_the_card_the_seats_and_the_timer(building):
    _, table, _ = building
    card = QAccessible.queryAccessibleInterface(table.board.stand)
    assert card.text(QAccessible.Text.Name).startswith("Skyline")
    assert card.text(QAccessible.Text.Description).startswith(
        "Turquoise ring: upright, position 5.5, height 0."
    )
    assert (
        QAccessible.queryAccessibleInterface(table.plaques[1]).text(QAccessible.Text.Name).startswith(BO.name)
    )
    assert "40" in QAccessible.queryAccessibleInterface(table.board.dial).text(QAccessible.Text.Description)


def test_the_fullest_table_fits_the_smallest_window(sit):
    _, table, person = sit(deal(ADA, BO, ADA, BO, variant="expert"))
    begin_turn(person)
    assert table.minimumSizeHint().boundedTo(table.size()) == table.minimumSizeHint()
    assert (table.width(), table.height()) == (1024, 535)


@pytest.mark.parametrize("level", Help)
def test_only_a_lot_of_help_outlines_the_next_block_and_points_a_wrong_one_home(sit, level):
    _, table, person = sit(deal(evolve(ADA, help=level), BO))
    begin_turn(person)
    first, second = table.board.stand.card.solution()[:2]
    assert (table.controller.shown.scene.guide is not None) == (level is Help.LOT)
    person.drag(first)
    person.drag(evolve(second, x=650))
    person.wait(0.5)
    arrow = table.controller.shown.scene.arrow
    assert (arrow and arrow.colour) == (second.colour if level is Help.LOT else None)


def test_with_a_lot_of_help_a_card_is_built_by_letting_each_block_go_near_its_outline(sit):
    session, table, person = sit(deal(evolve(ADA, help=Help.LOT), BO))
    begin_turn(person)
    card = table.board.stand.card
    person.build(card, lambda pose: person.drag(evolve(pose, x=pose.x + 80, angle=0)))
    assert session.match.state.finished == (card,)


def test_the_team_score_moves_with_each_card(sit):
    _, table, person = sit(deal(ADA, BO, BOT, team=[0, 1]))
    begin_turn(person)
    card = table.board.stand.card
    person.build(card, person.drag)
    assert table.team_score.accessibleName() == f"Team {card.points}, rivals 0"
