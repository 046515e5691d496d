"""Whole games through each way of playing. A bot picks the moves; the table must make exactly those."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QApplication

from bldr_desktop import bots
from bldr_desktop.model.bldr import words
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr import moves
from bldr_desktop.views.bldr.tutorial import BldrTutorial
from tests.views.bldr.driver import TableDriver, accessible_tree

Key = Qt.Key
SEED = 225
"""A short game in which the first seat robs, wrecks and blocks."""


def play_out(user, make, reveal):
    session, made = user.session, set()
    while user.wait_for_turn() or not session.match.winners:
        if session.hand_over is not None:
            reveal()
        state = session.match.state
        move = bots.create("greedy").choose(bldr.view(state, state.to_move))
        count = len(user.moves)
        make(move)
        assert user.moves[count : count + 1] == [str(move)], user.message
        made.add(type(move))
    assert {moves.Draw, moves.Exchange, moves.Buy, moves.Rob, moves.Wreck, moves.Block, moves.End} <= made


@pytest.mark.parametrize("levels", [(None, "greedy"), (None, "greedy", None, None)], ids=["solo", "hot-seat"])
def test_a_whole_game_by_mouse(sit, levels):
    user = sit(bldr.new_game(len(levels), seed=SEED), *levels)
    play_out(user, user.make, lambda: user.click(user.table.question.buttons[0]))


def test_a_whole_game_by_keyboard(sit):
    user = sit(bldr.new_game(2, seed=SEED), None, None)
    board = user.board

    def press(widget, key=Key.Key_Space):
        for _ in range(80):
            if QApplication.focusWidget() is widget:
                return user.key(key)
            user.key(Key.Key_Right)
        pytest.fail(f"the arrow keys never reach {widget.accessibleName()}")

    def select(cards):
        for card in cards:
            press(user.table.cards.buttons[user.held(card)])

    def make(move):
        match move:
            case moves.Draw() | moves.End():
                user.key(str(move)[0])
            case moves.Exchange(cards):
                select(cards)
                user.key("2")
                user.key("x")
            case moves.Buy(piece, money):
                select(money)
                press(board.home.pieces[piece - 1])
                user.key("b")
            case moves.Take(piece):
                press(board.home.pieces[piece - 1])
            case moves.Rob(target):
                select([move.card])
                press(board.panel_of(target), Key.Key_Return)
            case moves.Wreck(target, piece):
                select([move.card])
                press(board.panel_of(target).pieces[piece - 1])
            case moves.Discard(card):
                press(user.table.cards.buttons[user.held(card)], Key.Key_Delete)
            case _:
                press(user.table.question.buttons[move == moves.Allow()], Key.Key_Return)

    play_out(user, make, lambda: press(user.table.question.buttons[0]))


def test_a_whole_game_by_screen_reader(sit, qtbot):
    user = sit(bldr.new_game(2, seed=SEED), None, "greedy")
    names, said = user.model.names, []
    user.model.said.connect(said.append)

    def press(name, exactly=True):
        for node in accessible_tree(user.table):
            heard, state = node.text(QAccessible.Text.Name), node.state()
            matches = heard in (name, f"{name}, new") if exactly else heard.startswith(name)
            if matches and node.actionInterface() and not (state.checked or state.disabled):
                actions = node.actionInterface()
                with qtbot.waitSignal(node.object().clicked):
                    actions.doAction(QAccessibleActionInterface.pressAction())
                return
        pytest.fail(f"nothing called {name!r} can be pressed")

    def select(cards):
        for card in cards:
            press(words.card_name(card))

    def make(move):
        match move:
            case moves.Exchange(cards):
                select(cards)
                press("Exchange zone 1", exactly=False)
                assert words.exchange_text(move) in said[-1]
                press("Exchange")
            case moves.Buy(piece, money):
                select(money)
                press(f"Your piece {piece}", exactly=False)
                press("Buy anyway" if "too much" in said[-1] else f"Buy piece {piece}")
            case moves.Take(piece):
                press(f"Your piece {piece}", exactly=False)
            case moves.Rob(target):
                select([move.card])
                press(f"{names[target]},", exactly=False)
            case moves.Wreck(target, piece):
                select([move.card])
                press(f"Piece {piece} of {names[target]}, built")
            case moves.Discard(card):
                select([card])
                press("Playing discards", exactly=False)
            case _:
                press(words.move_text(move, names))

    play_out(user, make, None)
    assert any("Bob drew 1 card" in each for each in said)
    assert "won!" in said[-1]


def test_the_tutorial_is_won_by_doing_as_told_and_not_broken_by_doing_otherwise(qtbot, runner, presentation):
    tutorial = BldrTutorial(runner, presentation)
    qtbot.addWidget(tutorial)
    tutorial.resize(1024, 535)
    with qtbot.waitActive(tutorial):
        tutorial.show()
    user = TableDriver(qtbot, tutorial.table, tutorial.lesson)
    while user.wait_for_turn() or not user.session.match.winners:
        wanted, before = user.model.advice.move, user.moves
        for other in user.model.view.legal_moves:
            if other != wanted:
                user.model.play(other)
                assert user.message.startswith("Not yet.")
        assert user.moves == before
        user.make(wanted)
    qtbot.waitUntil(user.table.question.isVisible)
    with qtbot.waitSignal(tutorial.finished):
        user.click(user.table.question.buttons[0])
